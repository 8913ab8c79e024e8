"""Judging a task that has one right answer."""

from collections.abc import Callable, Sequence

from cardlab.judging.task import Attempt, Function, Mistake, Remark, answer_of
from cardlab.judging.values import same, shown

RETURNED_NOTHING = "It returns nothing. Is a `return` missing, or is the answer only printed?"


def answers_as(ours: Function) -> Callable[[Attempt], Mistake | None]:
    """Finds a mistake wherever the answer differs from ours."""

    def mistake_in(attempt: Attempt) -> Mistake | None:
        right = answer_of(ours, attempt.case.arguments)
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
    if isinstance(answer, str) and answer.lower() == str(right).lower():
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

    def remark(function: Function, attempts: Sequence[Attempt]) -> str | None:
        for attempt in attempts:
            if not attempt.case.is_large:
                right = answer_of(ours, attempt.case.arguments)
                if difference := other_type_in(attempt.answer, right):
                    return difference
        return None

    return remark


def other_type_in(answer: object, right: object) -> str | None:
    """Words for the first float that should be an int, or list that should be a tuple."""
    if isinstance(answer, float) and type(right) is int:
        return f"It gives the float {answer}, where the exercise asks for an int."
    if isinstance(answer, list) and isinstance(right, tuple):
        return f"It gives the list {shown(answer)}, where the exercise asks for a tuple."
    if isinstance(answer, list | tuple) and isinstance(right, list | tuple):
        return next(filter(None, map(other_type_in, answer, right)), None)
    return None
