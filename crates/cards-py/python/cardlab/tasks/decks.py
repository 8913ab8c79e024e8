"""The decks on which the heap trick's tasks are tried."""

from collections.abc import Iterator

import numpy as np

from cardlab._native import create_deck
from cardlab.judging.task import Style

STYLES = (Style("numpy arrays", np.array), Style("lists", list))
RACE_SIZES = (21, 75, 225, 675, 2_025, 6_075, 18_225, 54_675, 164_025)

# Heaps, and cards in each. A deck of over heaps³ cards tells three rounds from four, and one with
# an even number in each heap never settles. The exercise's own decks end at 675 cards.
SHAPES = [
    *((3, each) for each in (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 17, 30, 81, 225)),
    *((5, each) for each in (1, 2, 3, 4, 5, 7, 10, 27, 52, 135)),
    *((7, each) for each in (1, 2, 3, 4, 7, 12, 51, 96)),
    (9, 2),
    (9, 9),
    (11, 5),
    (15, 44),
]


def deck_of(n_heaps: int, each: int, *, shuffle: bool = False) -> list[str]:
    names: list[str] = create_deck(n_heaps, each, shuffle, seed=n_heaps * each).tolist()
    return names


def deck_of_about(cards: int) -> list[str]:
    """A deck in order that deals into three equal heaps."""
    return deck_of(3, max(cards // 3, 1))


def decks() -> Iterator[tuple[list[str], int]]:
    """Each deck with its number of heaps, from small to large: in order, and then shuffled."""
    for n_heaps, each in sorted(SHAPES, key=lambda shape: shape[0] * shape[1]):
        in_order = deck_of(n_heaps, each)
        shuffled = deck_of(n_heaps, each, shuffle=True)
        yield in_order, n_heaps
        yield (in_order[::-1] if shuffled == in_order else shuffled), n_heaps
