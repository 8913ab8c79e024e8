"""The task `all_met`."""

import random
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from math import comb

from cardlab._native import all_met
from cardlab.judging.answers import answers_as
from cardlab.judging.task import Arguments, Attempt, Case, Function
from cardlab.judging.textform import INTEGER, Shape, TextForm
from cardlab.tasks.building import add_task

Games = list[list[int]]

RACE_SIZES = (8, 20, 50, 120, 300, 800, 2_000, 6_000, 20_000)
MOST_GAMES = 30
# Just past 100, 256 and 1,000 players, where keys overflow; and the contest's most.
LARGE = (126, 262, 1_006, 20_000)


def cases() -> Iterator[Case]:
    for m, games in sorted(schedules(random.Random(0)), key=lambda each: (each[0], len(each[1]))):
        yield Case((m, len(games), games), beyond="an odd number of players" if m % 2 else None)
    for m in LARGE:
        yield from large_cases(m)


def large_cases(m: int) -> Iterator[Case]:
    """A schedule in which 1 never meets m, nor 2 meets m - 1; and one in which everyone meets.

    A key such as `a * 100 + b` takes each of those two pairs for another pair, which did meet.
    """
    middle = random.Random(m).sample(range(3, m - 1), m - 4)
    couples = [(1, 2), (m, m - 1), *zip(middle[::2], middle[1::2], strict=True)]
    all_different = list(range(len(couples)))
    first_two_alike = [0, 0, *all_different[2:]]
    for codes in (first_two_alike, all_different):
        games = games_by_code(couples, codes)
        yield Case((m, len(games), games), is_large=True, is_worth_waiting_for=m < 2_000)


def games_by_code(couples: list[tuple[int, int]], codes: list[int]) -> Games:
    """A couple are always opponents. Bit k of their code says which side each has in game k."""
    games = []
    for bit in range(max(codes).bit_length() + 1):
        facing = [
            couple[::-1] if code >> bit & 1 else couple
            for couple, code in zip(couples, codes, strict=True)
        ]
        games.append([left for left, _ in facing] + [right for _, right in facing])
    return games


def schedules(rng: random.Random) -> Iterator[tuple[int, Games]]:
    """Schedules that are only just complete, and the same one game short."""
    yield 2, [[1, 2]]
    yield 2, [[2, 1]]
    yield 2, [[1, 2], [2, 1]]
    yield 4, [[1, 2, 3, 4], [4, 3, 1, 2]]
    yield 4, [[1, 2, 3, 4], [1, 3, 2, 4]]
    for m in (3, 4, 5, 6, 7, 8, 9, 10, 12, 16, 33, 34, 66):
        drawn = sorted((until_all_meet(m, rng) for _ in range(20)), key=len)
        for games in drawn[::5] if m <= 8 else drawn[:1]:
            short = games[:-1]
            yield m, games
            yield m, short
            # More games, but no new meeting: the first is played again, from the other end.
            yield m, [*short, short[0] if m % 2 else short[0][::-1]]
        yield m, [*drawn[0], drawn[0][0]]
    for pair in ((1, 2), (1, 6), (2, 5), (3, 4), (5, 6)):
        yield 6, keeping_together(pair, 6, rng)
    repeated = until_all_meet(6, rng)
    yield 6, [repeated[0]] * (MOST_GAMES - len(repeated)) + repeated


def random_game(m: int, rng: random.Random) -> list[int]:
    return rng.sample(range(1, m + 1), m)


def until_all_meet(m: int, rng: random.Random) -> Games:
    games: Games = []
    while not all_met(m, len(games), games):
        games.append(random_game(m, rng))
    return games


def just_complete_or_not(half: int, rng: random.Random) -> Arguments:
    games = until_all_meet(2 * half, rng)[:MOST_GAMES]
    games = rng.choice([games, games[:-1]])
    return 2 * half, len(games), games


def keeping_together(pair: tuple[int, int], m: int, rng: random.Random) -> Games:
    """Eight games, in each of which these two are on one side."""
    games: Games = []
    while len(games) < 8:
        game = random_game(m, rng)
        if len(set(pair) & set(game[: m // 2])) != 1:
            games.append(game)
    return games


def only_the_first_player(m: int, n: int, games: Games) -> bool:
    opponents: set[int] = set()
    for game in games:
        first, second = game[: m // 2], game[m // 2 :]
        opponents.update(second if 1 in first else first)
    return len(opponents) == m - 1


def among_team_mates(m: int, n: int, games: Games) -> bool | None:
    if m >= min(LARGE):
        return None
    sides = [sorted(side) for game in games for side in (game[: m // 2], game[m // 2 :])]
    return len({pair for side in sides for pair in combinations(side, 2)}) == comb(m, 2)


SLIPS: dict[str, Function] = {
    "It always says True. Does it count team-mates as having met? Only opponents meet.": (
        lambda m, n, games: True
    ),
    "It counts team-mates as having met. Only opponents meet.": among_team_mates,
    "It always says False. Must players meet themselves?": lambda m, n, games: False,
    "True and False are the wrong way round.": lambda m, n, games: not all_met(m, n, games),
    "It skips the last game.": lambda m, n, games: all_met(m, n - 1, games[:-1]),
    "It skips the first game.": lambda m, n, games: all_met(m, n - 1, games[1:]),
    "It looks at one game only.": lambda m, n, games: all_met(m, 1, games[:1]),
    "It answers after looking at player 1 only.": only_the_first_player,
    "It counts the games, and does not look at who is in them.": lambda m, n, games: 2**n >= m,
}


def fails_only_with_many_players(attempts: Sequence[Attempt]) -> bool:
    first_wrong = next(tried for tried in attempts if answers_as(all_met)(tried))
    return first_wrong.case.is_large


def counts_one_direction(attempts: Sequence[Attempt]) -> bool:
    """Does it note (a, b) when a is on the first side, but not (b, a), and then test those?"""
    agreements = []
    for tried in (tried for tried in attempts if not tried.case.is_large):
        m, _, games = tried.case.arguments
        met = {pair for game in games for pair in product(game[: m // 2], game[m // 2 :])}
        has_each_rising = met.issuperset(combinations(range(1, m + 1), 2))
        counts = (len(met) == m * (m - 1), len(met) == comb(m, 2), len(met) >= comb(m, 2))
        agreements.append([tried.answer == test for test in (has_each_rising, *counts)])
    return any(map(all, zip(*agreements, strict=True)))


PATTERNS = {
    "It counts a pair in one direction only. When a meets b, b also meets a.": counts_one_direction,
    "It goes wrong only with many players, and the contest allows 20,000. Look for a fixed size, "
    "or for a key such as `a * 100 + b` that two pairs can share.": fails_only_with_many_players,
}


def inputs(players: int, rng: random.Random) -> Arguments:
    """Everyone meets, so that no function can stop early."""
    m = players + players % 2
    while True:
        games = [random_game(m, rng) for _ in range(MOST_GAMES)]
        if all_met(m, MOST_GAMES, games):
            return m, MOST_GAMES, games


add_task(
    all_met,
    cases,
    inputs=inputs,
    slips=SLIPS,
    sizes=RACE_SIZES,
    largest=max(RACE_SIZES),
    unit="players",
    further_inputs=just_complete_or_not,
    patterns=PATTERNS,
    text_form=lambda: TextForm(
        {"m": INTEGER, "n": INTEGER, "games": Shape("games")}, Shape("bool")
    ),
    if_too_slow="But the contest allows 20,000 players, and so many were not checked.",
)
