"""The Python contenders. Each prepares a case, and returns its job and the right answer."""

import os
import random
import struct
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import combinations, count, islice, product
from string import ascii_uppercase

from harness import Case, Prepared, contender

# The harness leaves out the contenders whose packages are missing.
with suppress(ImportError):
    import numpy as np

# Past this many cards, one call of a contender that works on lists takes too long.
MOST_IN_LISTS = 100_000 if "BENCH_QUICK" in os.environ else 1_000_000


@cache
def card_names(cards: int) -> list[str]:
    names = ("".join(name) for size in count(2) for name in product(ascii_uppercase, repeat=size))
    return list(islice(names, cards))


def with_lists(case: Case, one_round: Callable[[list[str], str, int], list[str]]) -> Prepared:
    start, n_heaps = card_names(case.length), case.facts["heaps"]
    card = start[case.facts["start"]]

    def job() -> int:
        deck = start
        for _ in range(3):
            deck = one_round(deck, card, n_heaps)
        return deck.index(card)

    return job, case.facts["position"]


@contender("heap", "numpy")
def heap_numpy(case: Case) -> Prepared:
    start, n_heaps = np.fromfile(case.file, "<u4"), case.facts["heaps"]
    card = start[case.facts["start"]]
    buffers, matches = [np.empty_like(start), np.empty_like(start)], np.empty(len(start), bool)

    def job() -> int:
        deck = start
        for turn in range(3):
            chosen = int(np.equal(deck, card, out=matches).argmax()) % n_heaps
            heaps = list(deck.reshape(-1, n_heaps).T)
            heaps.insert(n_heaps // 2, heaps.pop(chosen))
            deck = np.concatenate(heaps, out=buffers[turn % 2])
        return int(np.equal(deck, card, out=matches).argmax())

    return job, case.facts["position"]


@contender("heap", "numpy-fresh")
def heap_numpy_fresh(case: Case) -> Prepared:
    """The same with no buffers kept, as a function that is called once."""
    start, n_heaps = np.fromfile(case.file, "<u4"), case.facts["heaps"]
    card = start[case.facts["start"]]

    def job() -> int:
        deck = start
        for _ in range(3):
            chosen = int((deck == card).argmax()) % n_heaps
            heaps = list(deck.reshape(-1, n_heaps).T)
            heaps.insert(n_heaps // 2, heaps.pop(chosen))
            deck = np.concatenate(heaps)
        return int((deck == card).argmax())

    return job, case.facts["position"]


@contender("heap", "python-run", needs=(), most=MOST_IN_LISTS)
def heap_classroom(case: Case) -> Prepared:
    """The exercise as it is set: one card at a time, and the other heaps in random order."""

    def one_round(deck: list[str], card: str, n_heaps: int) -> list[str]:
        heaps: list[list[str]] = [[] for _ in range(n_heaps)]
        for turn, dealt in enumerate(deck):
            heaps[turn % n_heaps].append(dealt)
        chosen = heaps.pop(next(index for index, heap in enumerate(heaps) if card in heap))
        random.shuffle(heaps)
        heaps.insert(n_heaps // 2, chosen)
        return [gathered for heap in heaps for gathered in heap]

    return with_lists(case, one_round)


@contender("heap", "python-slices", needs=(), most=MOST_IN_LISTS)
def heap_slices(case: Case) -> Prepared:
    """The same, as an expert would write it."""

    def one_round(deck: list[str], card: str, n_heaps: int) -> list[str]:
        order = list(range(n_heaps))
        order.insert(n_heaps // 2, order.pop(deck.index(card) % n_heaps))
        gathered: list[str] = []
        for heap in order:
            gathered += deck[heap::n_heaps]
        return gathered

    return with_lists(case, one_round)


@contender("heap", "python-mrun", most=MOST_IN_LISTS)
def heap_formula(case: Case) -> Prepared:
    deck, n_heaps = np.array(card_names(case.length)), case.facts["heaps"]
    card = deck[case.facts["start"]]

    def job() -> int:
        position = int(np.argwhere(deck == card)[0, 0])
        for _ in range(3):
            position = len(deck) // n_heaps * (n_heaps // 2) + position // n_heaps
        return position

    return job, case.facts["position"]


@contender("hand", "numpy-visible")
def hand_visible(case: Case) -> Prepared:
    hand = np.fromfile(case.file, "<u4").reshape(-1, 2)
    return lambda: int(hand[:, 0].sum(dtype=np.uint64)), case.facts["visible"]


@contender("hand", "numpy-maximum")
def hand_maximum(case: Case) -> Prepared:
    hand = np.fromfile(case.file, "<u4").reshape(-1, 2)
    larger = np.empty(len(hand), hand.dtype)

    def job() -> int:
        return int(np.maximum(hand[:, 0], hand[:, 1], out=larger).sum(dtype=np.uint64))

    return job, case.facts["maximum"]


@contender("pairs", "numpy")
def pairs_numpy(case: Case) -> Prepared:
    players = case.facts["players"]
    games = np.fromfile(case.file, "<u4").reshape(-1, players).astype(np.intp)

    def job() -> int:
        bits, side = np.zeros(players, np.uint32), np.empty(players + 1, np.uint8)
        for game in games:
            if game.min() < 1 or game.max() > players:
                raise ValueError("a player is out of range")
            side.fill(2)
            side[game[: players // 2]] = 0
            side[game[players // 2 :]] = 1
            if side[1:].max() == 2:
                raise ValueError("a player is missing")
            bits <<= 1
            bits |= side[1:]
        _, alike = np.unique(bits, return_counts=True)
        return int((alike * (alike - 1) // 2).sum())

    return job, case.facts["missing"]


@contender("pairs", "python-pairs", needs=(), most=500 * 30)
def pairs_dictionary(case: Case) -> Prepared:
    """As a learner would write it: a dictionary with an entry for every pair."""
    players = case.facts["players"]
    games = [list(game) for game in struct.iter_unpack(f"<{players}I", case.file.read_bytes())]

    def job() -> int:
        everyone = list(range(1, players + 1))
        met = {pair: False for pair in combinations(everyone, 2)}
        for game in games:
            if sorted(game) != everyone:
                raise ValueError("a game must have each player once")
            for a in game[: players // 2]:
                for b in game[players // 2 :]:
                    met[(a, b) if a < b else (b, a)] = True
        return list(met.values()).count(False)

    return job, case.facts["missing"]


@contender("reading", "pandas", needs=("numpy", "pandas"))
def reading_pandas(case: Case) -> Prepared:
    """It is told where the sides are, and splits each different team only once."""
    # Importing it takes a while, and the other groups need not wait.
    import pandas as pd

    def job() -> int:
        table = pd.read_csv(case.file, usecols=["Team A", "Team B"])
        team_in_cell, teams = pd.factorize(pd.concat([table["Team A"], table["Team B"]]))
        player_in_team, names = pd.factorize(pd.Series(teams).str.split(" & ").explode())
        first, second = player_in_team.reshape(-1, 2)[team_in_cell].reshape(2, -1, 2)
        met = np.eye(len(names), dtype=bool)
        for one, other in product(first.T, second.T):
            met[one, other] = True
        return int((~(met | met.T)).sum()) // 2

    return job, case.facts["missing"]
