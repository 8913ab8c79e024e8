"""Names the likely slip behind a function's wrong answers."""

from collections.abc import Sequence

from cardlab.judging.task import Attempt, Function, Task, answer_of
from cardlab.judging.values import same

KEEPS_STATE = (
    "It remembers something from earlier calls: this case is right when it is the first. "
    "Look for a global variable, or a default such as `seen=set()`."
)

# Some words of an exception, and the slip that they show in any task.
SLIPS_THAT_RAISE = {
    "raised NotImplementedError": "It is not written yet.",
    "not yet implemented": "It is not written yet.",  # The starter programs say this.
    "raised BorrowedAnswer": "Calling cardlab's answer earns no mark. Work the answer out.",
    "only 0-dimensional arrays can be converted": (
        "`int` is given an array, as in `int(np.argwhere(...))`. That worked before numpy 2.4. "
        "Take the number out first, with `.item()`."
    ),
}


def slip_that_raises(attempt: Attempt) -> str | None:
    for words, hint in SLIPS_THAT_RAISE.items():
        if attempt.raised and words in attempt.raised.text:
            return hint
    return None


def slip_that_fits(task: Task, attempts: Sequence[Attempt]) -> str | None:
    """The first of the task's hints that fits all the attempts."""
    for hint, wrong_function in task.slips.items():
        if _answers_like(wrong_function, attempts):
            return hint
    for hint, fits in task.patterns.items():
        if fits(attempts):
            return hint
    return None


def _answers_like(wrong_function: Function, attempts: Sequence[Attempt]) -> bool:
    """Do the attempts give its answers, and raise where it raises?"""
    has_matched = False
    for attempt in attempts:
        try:
            predicted = answer_of(wrong_function, attempt.case.arguments)
        except Exception as error:  # noqa: BLE001 (a wrong function may raise anything)
            matches = attempt.outcome.startswith(f"raised {type(error).__name__}")
        else:
            if predicted is None:
                continue
            matches = not attempt.raised and same(attempt.answer, predicted)
        if not matches:
            return False
        has_matched = True
    return has_matched
