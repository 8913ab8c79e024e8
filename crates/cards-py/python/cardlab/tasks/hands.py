"""The tasks `visible` and `maximum`, and the hands on which all two-sided tasks are tried."""

import random
from collections.abc import Callable, Iterator
from itertools import permutations

from cardlab._native import generate_cards, maximum, visible
from cardlab.judging.answers import answers_as, same
from cardlab.judging.task import Arguments, Attempt, Case, Function, Mistake
from cardlab.tasks.building import add_task
from cardlab_worker.values import shown

Hand = list[tuple[int, int]]

EMPTY = "an empty hand"
RACE_SIZES = (10, 30, 100, 300, 1_000, 3_000, 10_000, 30_000, 100_000)
OF_HANDS = {"sizes": RACE_SIZES, "unit": "cards", "judges_changes": True}


def random_hand(cards: int, rng: random.Random) -> Arguments:
    return (generate_cards(cards, seed=rng.getrandbits(64)),)


def case_of(hand: Hand, *other_arguments: object) -> Case:
    return Case((hand, *other_arguments), beyond=None if hand else EMPTY)


def paired(numbers: list[int]) -> Hand:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def numbers_on(hand: Hand) -> list[int]:
    return [number for card in hand for number in card]


def valid_hands() -> Iterator[Hand]:
    """Every hand of up to two cards, and then some of each size."""
    for cards in (0, 1, 2):
        for numbers in permutations(range(1, 2 * cards + 1)):
            yield paired(list(numbers))
    for cards in (3, 4, 5, 6, 7, 10, 25, 50, 200):
        for seed in range(3):
            yield generate_cards(cards, seed=seed)


def cases() -> Iterator[Case]:
    return map(case_of, valid_hands())


def looks_as(ours: Function) -> Callable[[Attempt], Mistake | None]:
    """Judges a function that must answer as ours does, and leave the hand as it was."""

    def mistake_in(attempt: Attempt) -> Mistake | None:
        (hand,) = attempt.case.arguments
        mistake = answers_as(ours)(attempt)
        if mistake or same(attempt.left, hand):
            return mistake
        return Mistake(
            f"{ours(hand)}, and the cards unchanged",
            f"{attempt.outcome}, and the cards are now {shown(attempt.left)}",
            "It changes the list that it is given. Work on a copy.",
        )

    return mistake_in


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

for ours, slips in ((visible, SLIPS | VISIBLE_SLIPS), (maximum, SLIPS | MAXIMUM_SLIPS)):
    add_task(ours, cases, inputs=random_hand, slips=slips, mistake_in=looks_as(ours), **OF_HANDS)
