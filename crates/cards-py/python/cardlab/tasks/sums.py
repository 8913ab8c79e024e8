"""The tasks `visible` and `maximum`."""

from collections.abc import Iterator

from cardlab._native import maximum, visible
from cardlab.judging.task import Case, Function
from cardlab.tasks.building import add_task
from cardlab.tasks.hands import (
    RACE_SIZES,
    Hand,
    case_of,
    looks_as,
    numbers_on,
    random_hand,
    valid_hands,
)


def cases() -> Iterator[Case]:
    for hand in valid_hands():
        yield case_of(hand)


def hidden(hand: Hand) -> int:
    return sum(under for _, under in hand)


SLIPS: dict[str, Function] = {
    "It adds the hidden sides. The visible one is the first of each pair.": hidden,
    "It adds both sides of every card.": lambda hand: sum(numbers_on(hand)),
    "It adds the smaller side of each card.": lambda hand: sum(map(min, hand)),
}

VISIBLE_SLIPS: dict[str, Function] = {
    "It adds the larger side of each card, not the first.": maximum,
    "It returns after the first card.": lambda hand: visible(hand[:1]),
    "It leaves out the last card.": lambda hand: visible(hand[:-1]),
    "It leaves out the first card.": lambda hand: visible(hand[1:]),
}

MAXIMUM_SLIPS: dict[str, Function] = {
    "It adds the visible sides, not the larger of each card.": visible,
    "It keeps all the cards or flips them all. Each card can be flipped alone.": (
        lambda hand: max(visible(hand), hidden(hand))
    ),
    "It adds the largest numbers, but two of them may be on one card.": (
        lambda hand: sum(sorted(numbers_on(hand))[len(hand) :])
    ),
    "It finds the largest number, not the sum of each card's larger side.": (
        lambda hand: max(numbers_on(hand), default=0)
    ),
}

for answer, own_slips in ((visible, VISIBLE_SLIPS), (maximum, MAXIMUM_SLIPS)):
    add_task(
        answer,
        inputs=random_hand,
        slips=SLIPS | own_slips,
        sizes=RACE_SIZES,
        unit="cards",
        cases=cases,
        mistake_in=looks_as(answer),
    )
