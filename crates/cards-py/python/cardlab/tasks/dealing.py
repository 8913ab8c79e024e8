"""The task `make_heaps`, and the decks on which all the heap trick's tasks are tried."""

import random
from collections.abc import Iterator

from cardlab._native import create_deck, make_heaps
from cardlab.judging.task import Case, Function
from cardlab.tasks.building import add_task

Heaps = list[list[str]]

RACE_SIZES = (21, 75, 225, 675, 2_025, 6_075, 18_225, 54_675, 164_025)
OF_DECKS = {"sizes": RACE_SIZES, "unit": "cards", "styles": ("numpy arrays", "lists")}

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


def deck_of(n_heaps: int, each: int, *, seed: int | None = None) -> list[str]:
    """It is in order, unless there is a seed to shuffle it with."""
    names: list[str] = create_deck(n_heaps, each, seed is not None, seed=seed).tolist()
    return names


def deck_of_about(cards: int, rng: random.Random) -> list[str]:
    """A shuffled deck that deals into three equal heaps."""
    return deck_of(3, max(cards // 3, 1), seed=rng.getrandbits(64))


def any_deck(each: int, rng: random.Random) -> tuple[list[str], int]:
    """A shuffled deck with so many cards in each heap, and its number of heaps."""
    n_heaps = rng.choice((3, 5, 7))
    return deck_of(n_heaps, each, seed=rng.getrandbits(64)), n_heaps


def decks() -> Iterator[tuple[list[str], int]]:
    """Each deck with its number of heaps, from small to large: in order, and then shuffled."""
    for n_heaps, each in sorted(SHAPES, key=lambda shape: shape[0] * shape[1]):
        in_order = deck_of(n_heaps, each)
        shuffled = deck_of(n_heaps, each, seed=n_heaps * each)
        yield in_order, n_heaps
        yield (in_order[::-1] if shuffled == in_order else shuffled), n_heaps


def cut(deck: list[str], n_heaps: int) -> Heaps:
    each = len(deck) // n_heaps
    return [deck[start : start + each] for start in range(0, len(deck), each)]


def always_three(deck: list[str], n_heaps: int) -> Heaps | None:
    return make_heaps(deck, 3) if len(deck) % 3 == 0 else None


SLIPS: dict[str, Function] = {
    "The deck is cut into heaps, not dealt. Deal one card to each heap in turn.": cut,
    "Rows and columns are swapped: each list is one pass of the deal, and should be one heap.": (
        lambda deck, n_heaps: cut(deck, len(deck) // n_heaps)
    ),
    "Each heap is upside down. A heap keeps the order in which it was dealt.": (
        lambda deck, n_heaps: [heap[::-1] for heap in make_heaps(deck, n_heaps)]
    ),
    "It deals from the bottom of the deck. The top card is the first in the list.": (
        lambda deck, n_heaps: make_heaps(deck[::-1], n_heaps)
    ),
    "It ignores the order of the deck that it is given, which may be shuffled.": (
        lambda deck, n_heaps: make_heaps(sorted(deck), n_heaps)
    ),
    "Every heap is the same list. `[[]] * n` repeats one list; make a new one for each heap.": (
        lambda deck, n_heaps: [deck] * n_heaps
    ),
    "The heaps are joined into one list. Return a list of lists.": (
        lambda deck, n_heaps: [card for heap in make_heaps(deck, n_heaps) for card in heap]
    ),
    "It always deals 3 heaps, whatever `n_heaps` is.": always_three,
}

add_task(
    make_heaps,
    lambda: map(Case, decks()),
    inputs=lambda cards, rng: (deck_of_about(cards, rng), 3),
    further_inputs=any_deck,
    slips=SLIPS,
    **OF_DECKS,
)
