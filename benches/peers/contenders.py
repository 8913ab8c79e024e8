"""The Python contenders. Each is given one input, and returns the job that is timed."""

import random
import struct
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from itertools import combinations, count, islice, product
from pathlib import Path
from string import ascii_uppercase

with suppress(ImportError):
    import numpy as np

Job = Callable[[], int]
Round = Callable[[list[str], str], list[str]]
WITHOUT_NUMPY = {"heap_python_run", "heap_python_slices", "pairs_python_pairs"}


def heap_numpy(size: int, start: int, n_heaps: int, keeps_buffers: bool = True) -> Job:
    cards = np.arange(size, dtype="<u4")
    card = cards[start]
    first, second, matches = buffers(size) if keeps_buffers else (None, None, None)

    def job() -> int:
        deck = cards
        for buffer in (first, second, first):
            chosen = int(np.equal(deck, card, out=matches).argmax()) % n_heaps
            heaps = list(deck.reshape(-1, n_heaps).T)
            heaps.insert(n_heaps // 2, heaps.pop(chosen))
            deck = np.concatenate(heaps, out=buffer)
        return int(np.equal(deck, card, out=matches).argmax())

    return job


def heap_numpy_fresh(size: int, start: int, n_heaps: int) -> Job:
    return heap_numpy(size, start, n_heaps, keeps_buffers=False)


@lru_cache(maxsize=1)
def buffers(length: int) -> "tuple[np.ndarray, ...]":
    """Two arrays of numbers and one of truth values, which all the inputs of a size share."""
    return np.empty(length, "<u4"), np.empty(length, "<u4"), np.empty(length, bool)


@lru_cache(maxsize=1)
def card_names(cards: int) -> list[str]:
    names = ("".join(name) for size in count(2) for name in product(ascii_uppercase, repeat=size))
    return list(islice(names, cards))


def with_lists(size: int, start: int, one_round: Round) -> Job:
    deck = card_names(size)
    card = deck[start]
    return lambda: one_round(one_round(one_round(deck, card), card), card).index(card)


def heap_python_run(size: int, start: int, n_heaps: int) -> Job:
    """The exercise as it is set: one card at a time, and the other heaps in random order."""

    def one_round(deck: list[str], card: str) -> list[str]:
        heaps: list[list[str]] = [[] for _ in range(n_heaps)]
        for turn, dealt in enumerate(deck):
            heaps[turn % n_heaps].append(dealt)
        chosen = heaps.pop(next(index for index, heap in enumerate(heaps) if card in heap))
        random.shuffle(heaps)
        heaps.insert(n_heaps // 2, chosen)
        return [gathered for heap in heaps for gathered in heap]

    return with_lists(size, start, one_round)


def heap_python_slices(size: int, start: int, n_heaps: int) -> Job:
    """The exercise as an expert would write it."""

    def one_round(deck: list[str], card: str) -> list[str]:
        order = list(range(n_heaps))
        order.insert(n_heaps // 2, order.pop(deck.index(card) % n_heaps))
        gathered: list[str] = []
        for heap in order:
            gathered += deck[heap::n_heaps]
        return gathered

    return with_lists(size, start, one_round)


def heap_python_mrun(size: int, start: int, n_heaps: int) -> Job:
    deck = np.array(card_names(size))
    card = deck[start]

    def job() -> int:
        position = int(np.argwhere(deck == card)[0, 0])
        for _ in range(3):
            position = len(deck) // n_heaps * (n_heaps // 2) + position // n_heaps
        return position

    return job


def hand_numpy_visible(file: str) -> Job:
    hand = np.fromfile(file, "<u4").reshape(-1, 2)
    return lambda: int(hand[:, 0].sum(dtype=np.uint64))


def hand_numpy_maximum(file: str) -> Job:
    hand = np.fromfile(file, "<u4").reshape(-1, 2)
    larger = buffers(len(hand))[0]
    return lambda: int(np.maximum(hand[:, 0], hand[:, 1], out=larger).sum(dtype=np.uint64))


def pairs_numpy(file: str, players: int) -> Job:
    games = np.fromfile(file, "<u4").reshape(-1, players).astype(np.intp)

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

    return job


def pairs_python_pairs(file: str, players: int) -> Job:
    """As a learner would write it: a dictionary with an entry for every pair."""
    games = [list(game) for game in struct.iter_unpack(f"<{players}I", Path(file).read_bytes())]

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

    return job
