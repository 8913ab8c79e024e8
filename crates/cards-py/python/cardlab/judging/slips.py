"""Names the likely slip behind a function's wrong answers."""

from collections.abc import Sequence

from cardlab.judging.answers import same
from cardlab.judging.task import Attempt, Function, Mistake, Task
from cardlab_worker.values import Other

KEEPS_STATE = (
    "It remembers something from earlier calls: this case is right when it is the first. "
    "Look for a global variable, or a default such as `seen=set()`."
)

ONLY_THE_PRACTICE = "This case is used only in grading. It must work for any input."
UNFILLED = "A `...` is still to be filled in."

# Some words of an exception or an answer, and the slip that they show in any task.
PLAIN_SLIPS = {
    "raised NotImplementedError": "It is not written yet.",
    "not yet implemented": "It is not written yet.",  # The starter programs say this.
    "Ellipsis": UNFILLED,
    "'ellipsis'": UNFILLED,
    "raised PermissionError": "It may use only its own files, and no network.",
    "raised Withheld": "Calling cardlab's answer earns no mark. Work the answer out.",
    "only 0-dimensional arrays can be converted": (
        "`int` is given an array, as in `int(np.argwhere(...))`. That worked before numpy 2.4. "
        "Take the number out first, with `.item()`."
    ),
}


def plain_slip(mistake: Mistake) -> str | None:
    """The hint that this one mistake earns, if it earns one."""
    return next((hint for words, hint in PLAIN_SLIPS.items() if words in mistake.got), mistake.hint)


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
        predicted = attempt.case.answer_of(wrong_function)
        if predicted is None:
            continue
        if isinstance(predicted, Other):
            matches = attempt.outcome.startswith(predicted.text)
        else:
            matches = not attempt.raised and same(attempt.answer, predicted)
        if not matches:
            return False
        has_matched = True
    return has_matched
