"""Changes the package `cardlab` as a learner's file sees it.

The judge imported what it needs earlier, and so is not affected.
"""

from dataclasses import dataclass
from typing import NoReturn

import cardlab
from cardlab import _native
from cardlab.judging.task import Function
from cardlab.tasks import TASKS

WHERE_A_CARD_ENDS = ("run", "mrun", "table", "diagnose", "final_position")
# A task's answer is the function of its name. These tasks have others too.
ANSWERS = {
    "run": WHERE_A_CARD_ENDS,
    "mrun": WHERE_A_CARD_ENDS,
    "isvalid": ("isvalid", "why_invalid"),
}


class LeftOut(BaseException):
    """Ends a statement that would only check or race, which a lab's own cells do."""


class BorrowedAnswer(BaseException):
    """A function called cardlab's answer to its own task."""


@dataclass(eq=False)
class Guarded:
    """One of cardlab's functions, which can be withheld."""

    function: Function
    is_withheld: bool = False

    def __call__(self, *arguments: object, **named: object) -> object:
        if self.is_withheld:
            raise BorrowedAnswer(f"it calls cardlab's own {self.function.__name__}")
        return self.function(*arguments, **named)


def leave_out(*names: str) -> None:
    """A statement that calls one of these functions of cardlab ends there, with no note."""

    def left_out(*arguments: object, **named: object) -> NoReturn:
        raise LeftOut

    for name in names:
        setattr(cardlab, name, left_out)


def guard_the_answers() -> dict[str, Guarded]:
    """Call this before the file runs, so that whatever it imports is guarded."""
    guards = {}
    for name in {answer for task in TASKS for answer in _answers_to(task)}:
        if hasattr(_native, name):
            guard = guards[name] = Guarded(getattr(_native, name))
            setattr(_native, name, guard)
            if getattr(cardlab, name, None) is guard.function:
                setattr(cardlab, name, guard)
    return guards


def withhold_the_answer(task: str, guards: dict[str, Guarded]) -> None:
    """The others stay, so that `run` may use cardlab's `make_heaps`."""
    for name, guard in guards.items():
        guard.is_withheld = name in _answers_to(task)


def is_ours(function: Function) -> bool:
    return isinstance(function, Guarded) or any(function is task.ours for task in TASKS.values())


def _answers_to(task: str) -> tuple[str, ...]:
    return ANSWERS.get(task, (task,))
