"""The task `isvalid`."""

import random
from collections.abc import Iterator
from itertools import product

from cardlab._native import isvalid
from cardlab.judging.task import Arguments, Case, Function
from cardlab.tasks import hands
from cardlab.tasks.building import add_task
from cardlab.tasks.hands import OF_HANDS, Hand, looks_as, numbers_on, paired, valid_hands


def cases() -> Iterator[Case]:
    tried: list[Hand] = [[]]
    tried += [paired(list(numbers)) for numbers in product((1, 2, 3, 0, -1, -2), repeat=2)]
    tried += [paired(list(numbers)) for numbers in product(range(1, 5), repeat=4)]
    for index, hand in enumerate(valid_hands()):
        tried.append(hand)
        if len(hand) > 1 and index % 3 == 0:
            tried += spoiled(hand)
    # This one has the sum and the product of the numbers from 1 to 10.
    tried.append(paired([1, 2, 4, 4, 4, 5, 7, 9, 9, 10]))
    return map(hands.case_of, sorted(tried, key=len))


def spoiled(hand: Hand) -> Iterator[Hand]:
    """Hands that are nearly this valid one, each made to pass some test that is too weak."""
    numbers = numbers_on(hand)
    highest = len(numbers)
    changes = [
        {highest: highest + 1},
        {1: 0},
        {1: -1},
        {highest: 0},
        {highest: -1},
        {2: -2},
        {2: 1000},
        {2: 3},
        {numbers[-1]: numbers[0]},
        {numbers[-2]: numbers[0]},
        {numbers[-1]: numbers[1]},
        {numbers[-1]: numbers[-2]},
        {1: 0, highest: highest + 1},
        {2: 1, highest - 1: highest},
    ]
    for change in changes:
        yield paired([change.get(number, number) for number in numbers])
    yield paired([number + 1 for number in numbers])
    yield paired([number - 1 for number in numbers])
    yield hand[1:]
    yield [*hand, hand[0]]


def valid_or_spoiled(cards: int, rng: random.Random) -> Arguments:
    (hand,) = hands.random_hand(cards, rng)
    return (rng.choice([hand, rng.choice(list(spoiled(hand)))]),)


def are_distinct(hand: Hand) -> bool:
    return len(set(numbers_on(hand))) == 2 * len(hand)


def are_in_range(hand: Hand) -> bool:
    return all(1 <= number <= 2 * len(hand) for number in numbers_on(hand))


SLIPS: dict[str, Function] = {
    "It says True of every hand.": lambda hand: True,
    "It says False of every hand.": lambda hand: False,
    "It looks for repeats, but not for numbers outside 1 to 2n.": are_distinct,
    "It checks the range of the numbers, but not for repeats.": are_in_range,
    "It lets 0 and negative numbers through.": (
        lambda hand: are_distinct(hand) and max(numbers_on(hand), default=0) <= 2 * len(hand)
    ),
    "It checks only the sum, which wrong numbers can have too.": (
        lambda hand: sum(numbers_on(hand)) == sum(range(2 * len(hand) + 1))
    ),
}

add_task(
    isvalid,
    cases,
    inputs=hands.random_hand,
    slips=SLIPS,
    mistake_in=looks_as(isvalid),
    further_inputs=valid_or_spoiled,
    **OF_HANDS,
)
