"""The task `make_heaps`."""

from collections.abc import Iterator

from cardlab._native import make_heaps
from cardlab.judging.task import Case, Function
from cardlab.tasks.building import add_task
from cardlab.tasks.decks import RACE_SIZES, STYLES, deck_of_about, decks

Heaps = list[list[str]]


def cases() -> Iterator[Case]:
    for deck, n_heaps in decks():
        yield Case((deck, n_heaps))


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
    inputs=lambda cards, rng: (deck_of_about(cards), 3),
    slips=SLIPS,
    sizes=RACE_SIZES,
    unit="cards",
    cases=cases,
    styles=STYLES,
)
