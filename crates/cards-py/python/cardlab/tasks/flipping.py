"""The task `flip`, which is judged by what it does to the hand."""

import random
from collections.abc import Iterator, Sequence
from typing import Any

from cardlab._native import flip
from cardlab.judging.answers import other_type_in, same
from cardlab.judging.task import Arguments, Attempt, Case, Mistake
from cardlab.judging.textform import INVALID, Shape, TextForm, shape_of, value_in
from cardlab.tasks.building import add_task
from cardlab.tasks.hands import OF_HANDS, Hand, case_of, random_hand, valid_hands
from cardlab_worker.values import shown


def cases() -> Iterator[Case]:
    for hand in valid_hands():
        yield case_of(hand)
        for selection in selections(hand):
            yield case_of(hand, selection)


def selections(hand: Hand) -> list[list[int] | tuple[int, ...]]:
    absent = 2 * len(hand) + 1
    if not hand:
        return [[], [absent]]
    tops = [top for top, _ in hand]
    first, last = tops[0], tops[-1]
    under_first, under_last = hand[0][1], hand[-1][1]
    return [
        [first],
        [last],
        [],
        (),
        tops,
        tuple(tops[::-2]),
        [under_first],
        [absent],
        [0],
        [first, absent],
        [absent, last],
        [first, under_first],
        (*tops, under_last),
        [last, last],
    ]


def flipped(hand: Hand, *selection: list[int]) -> Hand | None:
    """The hand after the flip, or None if the selection is invalid."""
    after = hand.copy()
    try:
        flip(after, *selection)
    except AssertionError:
        return None
    return after


def mistake_in(attempt: Attempt) -> Mistake | None:
    after = flipped(*attempt.case.arguments)
    if after is None:
        return mistake_in_refusing(attempt)
    expected = f"the cards become {shown(after)}, and nothing is returned"
    if attempt.raised:
        return Mistake(expected, attempt.outcome)
    if same(attempt.left, after) and attempt.answer is None:
        return None
    got = f"the cards are {shown(attempt.left)}"
    if attempt.answer is not None:
        got += f", and it returned {attempt.outcome}"
    return Mistake(expected, got, slip_in(attempt, after))


def slip_in(attempt: Attempt, after: Hand) -> str | None:
    hand, *rest = attempt.case.arguments
    selection = rest[0] if rest else None
    if attempt.answer is not None:
        return "It returns something. Change the list in place, and return nothing."
    if selection is not None and not selection and same(attempt.left, flipped(hand)):
        return "An empty selection flips every card. Test `selection is None`, not `not selection`."
    if selection and len(set(selection)) < len(selection):
        return "A number that is selected twice should flip its card once."
    if same(attempt.left, hand) and after != hand:
        return (
            "The list has not changed. Is a `...` still to be filled in? "
            "Assign to `cards[i]`: a new list is not in place."
        )
    return None


def mistake_in_refusing(attempt: Attempt) -> Mistake | None:
    hand = attempt.case.arguments[0]
    expected = "AssertionError: invalid selection, and the cards unchanged"
    if not attempt.raised:
        got = f"no error, and the cards are {shown(attempt.left)}"
        hint = "It lets through a number that is not showing. Every selected one must be."
        return Mistake(expected, got, hint)
    if attempt.raised.assertion is None:
        return Mistake(expected, attempt.outcome, "The error must be an AssertionError.")
    if not same(attempt.left, hand):
        got = f"AssertionError, but the cards are now {shown(attempt.left)}"
        hint = "It is flipping before checking. Check the whole selection first."
        return Mistake(expected, got, hint)
    return None


def remark_on_the_message(attempts: Sequence[Attempt]) -> str | None:
    for attempt in attempts:
        if attempt.raised and attempt.raised.assertion != INVALID:
            message = attempt.raised.assertion
            return f"Its error says {shown(message)}, where the exercise asks for {INVALID!r}."
    return None


def remark_on_the_cards(attempts: Sequence[Attempt]) -> str | None:
    remarks = (other_type_in(attempt.left, attempt.case.arguments[0]) for attempt in attempts)
    return next(filter(None, remarks), None)


class FlipAsText(TextForm):
    """A program cannot change a list, so it prints the new hand. It always gets a selection."""

    def input_for(self, arguments: Sequence[Any]) -> str:
        hand, *rest = arguments
        selection = rest[0] if rest else None
        if selection is None:
            selection = [top for top, _ in hand]
        return super().input_for((hand, selection))

    def answer_in(self, printed: str, arguments: Sequence[Any]) -> None:
        if printed.strip().lower() == INVALID:
            raise AssertionError(INVALID)
        arguments[0][:] = value_in(printed, self.result)


def inputs(cards: int, rng: random.Random) -> Arguments:
    (hand,) = random_hand(cards, rng)
    return hand, [top for top, _ in hand[::2]]


HAND = shape_of([[(1, 2)]])
TEXT = FlipAsText({"cards": HAND, "selection": shape_of([[1]])}, Shape("or invalid", (HAND,)))

add_task(
    flip,
    cases,
    inputs=inputs,
    mistake_in=mistake_in,
    text_form=lambda: TEXT,
    remarks=(remark_on_the_message, remark_on_the_cards),
    **OF_HANDS,
)
