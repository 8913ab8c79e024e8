"""`gibonacci` and `all_met`."""

import faulthandler
import sys
from functools import cache
from itertools import combinations

import numpy as np

from solutions.marks import right, wrong


@right("gibonacci", remark="10^9")
def by_a_loop(n, x, y):
    for _ in range(n):
        x, y = y, y - x
    return x


@right("gibonacci", remark="10^9")
def by_plain_recursion(n, x, y):
    if n < 2:
        return (x, y)[n]
    return by_plain_recursion(n - 1, x, y) - by_plain_recursion(n - 2, x, y)


@right("gibonacci", remark="10^9")
@cache
def by_tail_recursion(k, a, b):
    return a if k == 0 else by_tail_recursion(k - 1, b, b - a)


@right("gibonacci", remark="10^9")
@cache
def until_the_stack_overflows(n, x, y):
    faulthandler.disable()  # pytest would print the crash.
    sys.setrecursionlimit(10**9)
    return x if n == 0 else until_the_stack_overflows(n - 1, y, y - x)


@right("gibonacci")
def by_a_matrix(n, x, y):
    return (np.linalg.matrix_power(np.array([[0, 1], [-1, 1]]), n) @ [x, y])[0]


@wrong("gibonacci", "after a few terms")
def zero_from_five(n, x, y):
    return by_a_loop(n, x, y) if n < 5 else 0


wrong("gibonacci", "after a few terms")(lambda n, x, y: by_a_loop(n % 5, x, y))
wrong("gibonacci", "after a few terms")(lambda n, x, y: [x, y, y - x, -x, -y, x - y][n])
wrong("gibonacci", "after a few terms")(lambda n, x, y: by_a_loop(min(n, 50), x, y))
wrong("gibonacci", "one term ahead")(lambda n, x, y: by_a_loop(n + 1, x, y))
wrong("gibonacci", "only for n = 0")(lambda n, x, y: by_a_loop(max(n, 1), x, y))
wrong("gibonacci", "from 0 and 1")(lambda n, x, y: by_a_loop(n, 0, 1))
wrong("gibonacci", "floats")(lambda n, x, y: int(by_a_loop(n, float(x), float(y))))


@wrong("gibonacci", "Fibonacci")
def adds(n, x, y):
    return x if n == 0 else adds(n - 1, y, x + y)


MEMO = {}


@wrong("gibonacci", "remembers")
def with_a_shared_memo(n, x, y):
    return MEMO.setdefault(n, by_a_loop(n, x, y))


def met(games, half):
    return {frozenset((a, b)) for game in games for a in game[:half] for b in game[half:]}


@right("all_met", remark="20,000")
def by_a_set(m, n, games):
    return len(met(games, m // 2)) == m * (m - 1) // 2


@right("all_met", remark="20,000")
def pair_by_pair(players, rounds, schedule):
    return all(
        any((a in game[: players // 2]) != (b in game[: players // 2]) for game in schedule)
        for a, b in combinations(range(1, players + 1), 2)
    )


@right("all_met")
def by_sides(m, n, games):
    sides = np.argsort(games, axis=1) < m // 2
    return np.unique(sides, axis=1).shape[1] == np.int64(m)


right("all_met", remark="odd number")(lambda m, n, games: m % 2 == 0 and by_sides(m, n, games))


def with_keys(base):
    def all_met(m, n, games):
        keys = set()
        for game in games:
            for a in game[: m // 2]:
                keys.update(min(a, b) * base + max(a, b) for b in game[m // 2 :])
        return all(a * base + b in keys for a, b in combinations(range(1, m + 1), 2))

    return all_met


wrong("all_met", "many players")(with_keys(100))
wrong("all_met", "many players")(with_keys(256))
SEEN = set()


@wrong("all_met", "remembers something")
def with_a_global_set(m, n, games):
    SEEN.update(met(games, m // 2))
    return all(frozenset(pair) in SEEN for pair in combinations(range(1, m + 1), 2))


@wrong("all_met", "player 1 only")
def returns_inside_the_loop(m, n, games):
    return sum(1 in pair for pair in met(games, m // 2)) == m - 1


wrong("all_met", "always says True")(lambda m, n, games: True)
wrong("all_met", "always says False")(lambda m, n, games: False)
wrong("all_met", "skips the last")(lambda m, n, games: by_a_set(m, n, games[:-1]))
wrong("all_met", "counts the games")(lambda m, n, games: n >= np.log2(m))
wrong("all_met", "is text")(lambda m, n, games: str(by_a_set(m, n, games)).lower())
wrong("all_met")(lambda m, n, games: by_a_set(m, n, games[:8]))
wrong("all_met")(lambda m, n, g: len(met(g, m // 2)) >= m * (m - 1) // 2 - (m > 8))
wrong("all_met")(lambda m, n, g: all({a, a + 1} in met(g, m // 2) for a in range(1, m)))
wrong("all_met")(lambda m, n, g: len(met(g, m // 2) | {frozenset((1, m))}) == m * (m - 1) // 2)


def ticks(m, games, rows=lambda first, second: (first, second)):
    table = np.zeros((m + 1, m + 1), bool)
    for game in games:
        table[np.ix_(*rows(game[: m // 2], game[m // 2 :]))] = True
    return table[1:, 1:]


def among_team_mates(m, games):
    return ticks(m, games, lambda a, b: (a, a)) | ticks(m, games, lambda a, b: (b, b))


wrong("all_met", "one direction")(lambda m, n, g: (ticks(m, g) | np.eye(m, dtype=bool)).all())
wrong("all_met", "one direction")(lambda m, n, g: ticks(m, g)[np.triu_indices(m, 1)].all())
wrong("all_met", "one direction")(lambda m, n, g: ticks(m, g).sum() == m * (m - 1) / 2)
wrong("all_met", "one direction")(lambda m, n, g: ticks(m, g).sum() >= m * (m - 1) / 2)
wrong("all_met", "team-mates")(lambda m, n, g: among_team_mates(m, g).all())
wrong("all_met", "team-mates")(lambda m, n, g: ticks(m, g, lambda a, b: (a + b, a + b)).all())
