"""Plans a night of doubles with OR-Tools' CP-SAT: cp_sat.py PLAYERS COURTS ROUNDS SECONDS.

It prints the seconds that it took and the night, as JSON.
"""

import json
import sys
import time
from itertools import combinations, permutations, product

from ortools.sat.python import cp_model

Team = tuple[int, int]
Round = list[tuple[Team, Team]]


def solve(players: int, courts: int, rounds: int, seconds: float) -> list[Round] | None:
    """Says who partners and who opposes whom in each round, so courts and seats add no symmetry."""
    model = cp_model.CpModel()
    everyone = range(1, players + 1)
    pairs = list(combinations(everyone, 2))
    plays = {key: model.new_bool_var("") for key in product(range(rounds), everyone)}
    partner: dict[tuple[int, int, int], cp_model.IntVar] = {}
    oppose: dict[tuple[int, int, int], cp_model.IntVar] = {}
    for r in range(rounds):
        for a, b in pairs:
            partner[r, a, b] = partner[r, b, a] = model.new_bool_var("")
            oppose[r, a, b] = oppose[r, b, a] = model.new_bool_var("")
            model.add_at_most_one(partner[r, a, b], oppose[r, a, b])
        # Partners have the same opponents.
        for a, b, c in permutations(everyone, 3):
            model.add_bool_or(~partner[r, a, b], ~oppose[r, a, c], oppose[r, b, c])
        model.add(sum(plays[r, a] for a in everyone) == 4 * courts)
        fair_share, left_over = divmod(4 * courts * (r + 1), players)
        for a in everyone:
            model.add(sum(partner[r, a, b] for b in everyone if b != a) == plays[r, a])
            model.add(sum(oppose[r, a, b] for b in everyone if b != a) == 2 * plays[r, a])
            games = sum(plays[earlier, a] for earlier in range(r + 1))
            model.add_linear_constraint(games, fair_share, fair_share + (left_over > 0))

    unmet = []
    for a, b in pairs:
        # No case is so long that partners must repeat, and it does better if told so.
        model.add_at_most_one(partner[r, a, b] for r in range(rounds))
        unmet.append(model.new_bool_var(""))
        model.add_bool_or([unmet[-1], *(oppose[r, a, b] for r in range(rounds))])
    # The counting bound, so that it can stop when it gets there.
    model.add(sum(unmet) >= len(pairs) - 4 * courts * rounds)
    model.minimize(sum(unmet))

    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = seconds
    solver.parameters.num_workers = 1
    # On this model it finds better nights if all its time goes to the search.
    solver.parameters.cp_model_presolve = False
    solver.parameters.cp_model_probing_level = 0
    solver.parameters.linearization_level = 0
    solver.parameters.symmetry_level = 0
    if solver.solve(model) not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return None

    night = []
    for r in range(rounds):
        teams = [(a, b) for a, b in pairs if solver.value(partner[r, a, b])]
        matches = combinations(teams, 2)
        night.append([(x, y) for x, y in matches if solver.value(oppose[r, x[0], y[0]])])
    return night


if __name__ == "__main__":
    start = time.perf_counter()
    found = solve(*map(int, sys.argv[1:]))
    print(json.dumps([time.perf_counter() - start, found]))
