"""The task `collect_heaps`, which is random, and so is judged by its properties.

Each test of variety waits for something that a fair shuffle does at least one time in three. So a
right function misses it in 64 calls with a chance under (2/3)^64, or 10^-11, and there are fewer
than 1,000 such tests.
"""

import random
from collections.abc import Iterator
from itertools import combinations

from cardlab._native import collect_heaps, make_heaps
from cardlab.judging.answers import RETURNED_NOTHING
from cardlab.judging.task import Arguments, Attempt, Case, Mistake
from cardlab.tasks.building import add_task
from cardlab.tasks.dealing import RACE_SIZES, Heaps, deck_of, deck_of_about
from cardlab_worker.values import shown

CALLS = 64
SHAPES = [(3, 1), (5, 1), (3, 2), (7, 1), (3, 3), (5, 2), (3, 4), (5, 3), (3, 7), (7, 4), (9, 5)]


def cases() -> Iterator[Case]:
    for n_heaps, each in SHAPES:
        for shuffle in (False, True):
            deck = deck_of(n_heaps, each, seed=n_heaps * each if shuffle else None)
            heaps = make_heaps(deck, n_heaps)
            for index, heap in enumerate(heaps):
                # Variety is tested with the card in each heap, on the decks in order.
                card = heap[(index + shuffle) % each]
                yield Case((heaps, card), calls=4 if shuffle else CALLS)


def mistake_in(attempt: Attempt) -> Mistake | None:
    heaps, card = attempt.case.arguments
    example = collect_heaps(heaps, card, seed=0)
    expected = f"{shown(example)}, or the same with the other heaps in another order"
    for answer in attempt.answers:
        if flaw := flaw_in(answer, heaps, card, example):
            return Mistake(expected, shown(answer), flaw)
    if attempt.raised:
        return Mistake(expected, attempt.outcome)
    if attempt.case.calls == CALLS:
        return sameness_in(attempt.answers, heaps, card)
    return None


def flaw_in(answer: object, heaps: Heaps, card: str, example: list[str]) -> str | None:
    if answer is None:
        return RETURNED_NOTHING
    if not isinstance(answer, list | tuple) or not all(isinstance(name, str) for name in answer):
        return "The answer is not one flat list of names. Join the heaps together."
    if sorted(answer) != sorted(example):
        return "Cards are lost or repeated. Each must be in the answer once."
    each = len(heaps[0])
    pieces = [list(answer[start : start + each]) for start in range(0, len(answer), each)]
    if sorted(map(sorted, pieces)) != sorted(map(sorted, heaps)):
        return "The heaps are mixed together. Shuffle the heaps, not their cards."
    if sorted(pieces) != sorted(heaps):
        return "The order within a heap has changed. Shuffle the heaps, not their cards."
    if answer.index(card) != example.index(card):
        return f"The heap that holds {card} is not in the middle."
    return None


def sameness_in(answers: list[list[str]], heaps: Heaps, card: str) -> Mistake | None:
    """Each other heap must be seen on both sides, and each two of them on the same side."""
    expected = "the other heaps in random order"
    if all(answer == answers[0] for answer in answers):
        hint = "The other heaps never vary. Shuffle them, with no fixed seed."
        return Mistake(expected, f"{shown(answers[0])} in all {CALLS} calls", hint)

    hint = "The other heaps vary too little. Shuffle them all, and only then split them in two."
    is_above = {
        heap[0]: [answer.index(heap[0]) < answer.index(card) for answer in answers]
        for heap in heaps
        if card not in heap
    }
    for top, sides in is_above.items():
        if len(set(sides)) == 1:
            side = "above" if sides[0] else "below"
            return Mistake(expected, f"{top}'s heap {side} the card in all {CALLS} calls", hint)
    if len(heaps) > 3:
        for one, other in combinations(is_above, 2):
            if all(a != b for a, b in zip(is_above[one], is_above[other], strict=True)):
                got = f"the heaps of {one} and {other} on opposite sides in all {CALLS} calls"
                return Mistake(expected, got, hint)
    return None


def inputs(cards: int, rng: random.Random) -> Arguments:
    deck = deck_of_about(cards, rng)
    return make_heaps(deck, 3), deck[len(deck) // 2]


add_task(
    collect_heaps,
    cases,
    inputs=inputs,
    sizes=RACE_SIZES,
    unit="cards",
    mistake_in=mistake_in,
    remarks=(),
    styles=("lists", "numpy arrays", "lists of arrays"),
)
