"""The hands on which the tasks of two-sided cards are tried."""

import random
from collections.abc import Callable, Iterator
from itertools import permutations

from cardlab._native import generate_cards
from cardlab.judging.answers import answers_as
from cardlab.judging.task import Arguments, Attempt, Case, Function, Mistake
from cardlab.judging.values import same, shown

Hand = list[tuple[int, int]]

EMPTY = "an empty hand"
RACE_SIZES = (10, 30, 100, 300, 1_000, 3_000, 10_000, 30_000, 100_000)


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
