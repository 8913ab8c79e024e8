"""Judging a task that has one right answer."""

import math
import pickle
from collections.abc import Callable, Sequence

from cardlab.judging.task import Attempt, Function, Mistake, Remark
from cardlab_worker.values import Other, shown

RETURNED_NOTHING = (
    "It returns nothing. Is a `return` missing, is the answer only printed, "
    "or is a `...` still to be filled in?"
)


def answers_as(ours: Function) -> Callable[[Attempt], Mistake | None]:
    """Finds a mistake wherever the answer differs from ours."""

    def mistake_in(attempt: Attempt) -> Mistake | None:
        right = attempt.case.answer_of(ours)
        if attempt.raised:
            return Mistake(shown(right), attempt.outcome)
        if _is_right(attempt.answer, right):
            return None
        return Mistake(shown(right), attempt.outcome, _wrong_form(attempt.answer, right))

    return mistake_in


def _is_right(answer: object, right: object) -> bool:
    if isinstance(right, bool):
        return answer == right  # So 1 and 0 will do.
    return same(answer, right)


def _wrong_form(answer: object, right: object) -> str | None:
    """Names the slip, if it is in the form of the answer and not in its value."""
    if answer is None:
        return RETURNED_NOTHING
    if isinstance(answer, str) and answer.lower() == shown(right).lower():
        return f"The answer is text. Return {shown(right)} itself, with no quotes."
    inner = answer
    indices = ""
    while isinstance(inner, list | tuple) and len(inner) == 1:
        inner = inner[0]
        indices += "[0]"
        if same(inner, right):
            return f"The right answer is inside a list or an array. Take it out with {indices}."
    return None


def remark_on_types(ours: Function) -> Remark:
    """Remarks on answers that equal ours, but are of another type."""

    def remark(attempts: Sequence[Attempt]) -> str | None:
        for attempt in attempts:
            if not attempt.case.is_large:
                right = attempt.case.answer_of(ours)
                if difference := other_type_in(attempt.answer, right):
                    return difference
        return None

    return remark


def other_type_in(answer: object, right: object) -> str | None:
    """Words for the first float that should be an int, or list that should be a tuple."""
    if _are_identical(answer, right):
        return None
    if isinstance(answer, float) and type(right) is int:
        return f"It gives the float {answer}, where the exercise asks for an int."
    if isinstance(answer, list) and isinstance(right, tuple):
        return f"It gives the list {shown(answer)}, where the exercise asks for a tuple."
    if isinstance(answer, list | tuple) and isinstance(right, list | tuple):
        return next(filter(None, map(other_type_in, answer, right)), None)
    return None


def same(answer: object, right: object) -> bool:
    """Is a plain answer the right one? A tuple equals a list and 2.0 equals 2, but True is not 1.

    Where the right answer is a float, an answer may be off by rounding.
    """
    if _are_identical(answer, right):
        return True
    if isinstance(answer, list | tuple) and isinstance(right, list | tuple):
        return len(answer) == len(right) and all(map(same, answer, right))
    if isinstance(answer, dict) and isinstance(right, dict):
        return answer.keys() == right.keys() and all(same(answer[key], right[key]) for key in right)
    if isinstance(answer, bool) != isinstance(right, bool):
        return False
    if isinstance(right, float) and isinstance(answer, int | float) and abs(answer) < 1e300:
        return math.isclose(answer, right, rel_tol=1e-9, abs_tol=1e-12)
    return answer == right


def _are_identical(answer: object, right: object) -> bool:
    """A quick test for the usual case, in which even the types are the same."""
    return answer == right and pickle.dumps(answer) == pickle.dumps(right)


def holds_other(value: object) -> bool:
    """Is any part of this plain value an `Other`?"""
    if isinstance(value, dict):
        value = list(value.items())
    if isinstance(value, list | tuple | set | frozenset):
        return any(map(holds_other, value))
    return isinstance(value, Other)
