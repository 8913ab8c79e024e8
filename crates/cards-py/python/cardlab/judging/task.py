"""The judge's vocabulary: a task has cases, and a function's attempt at one may be a mistake."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from cardlab.judging.textform import TextForm
from cardlab_worker import calling
from cardlab_worker.values import Other, copied, plain, shown

Function: TypeAlias = calling.Function
Arguments: TypeAlias = calling.Arguments
Inputs: TypeAlias = Callable[[int, random.Random], Arguments]


@dataclass(frozen=True)
class Case:
    """One input. A random task is called on it many times."""

    arguments: Arguments
    calls: int = 1
    is_large: bool = False
    """A right function may be too slow for it, or recurse too deeply."""
    is_worth_waiting_for: bool = False
    """Though it is large, a slow function gets its full time, since only this case shows a slip."""
    suits_programs: bool = True
    """It is within the contest's limits, which a program in another language may rely on."""
    beyond: str | None = None
    """What it has that the exercise never asks for. A mistake on it is only a remark."""
    is_watched: bool = False
    """The worker watches whether the function deals the cards."""
    is_further: bool = False
    """It is used only in grading, so a learner has not seen it."""
    size: int = 0
    """The size that it was drawn for, if it was."""
    known: dict[Function, Any] = field(default_factory=dict, compare=False)
    """The answers so far, which a whole class shares."""

    def answer_of(self, function: Function) -> Any:
        """What a trusted function returns, as plain data. If it raises, an `Other` says what."""
        if function not in self.known:
            try:
                self.known[function] = plain(function(*copied(self.arguments)))
            except Exception as error:  # noqa: BLE001 (a wrong function may raise anything)
                self.known[function] = Other(f"raised {type(error).__name__}")
        return self.known[function]


@dataclass(frozen=True)
class Raised:
    """An exception that a function raised."""

    text: str
    assertion: str | None = None
    """The message, if it is an AssertionError."""
    is_out_of_room: bool = False


@dataclass(frozen=True)
class Attempt:
    """What a function did with a case, as plain data."""

    case: Case
    answers: list[Any]
    """What each call returned, up to one that raised."""
    raised: Raised | None
    left: Any = None
    """The first argument as the last call left it, if the task `judges_changes`."""
    seconds: float = 0
    """Of the processor's time, which a busy machine does not lengthen."""
    proof_of_dealing: str | None = None
    sign_of_dealing: str | None = None

    @property
    def answer(self) -> object:
        return self.answers[0] if self.answers else None

    @property
    def outcome(self) -> str:
        return self.raised.text if self.raised else shown(self.answer)


@dataclass(frozen=True)
class Mistake:
    """What was wanted and what came, in words. `hint` is there if this one case shows the slip."""

    expected: str
    got: str
    hint: str | None = None


Pattern: TypeAlias = Callable[[Sequence[Attempt]], bool]
Remark: TypeAlias = Callable[[Sequence[Attempt]], str | None]


@dataclass(frozen=True)
class Task:
    """An exercise. `cardlab.tasks.building.add_task` makes one, and fills in what is left out."""

    ours: Function
    """The right function."""
    cases: Callable[[], Sequence[Case]]
    """The practice cases, from small to large."""
    inputs: Inputs | None
    """Makes the arguments for a size, from 1 up. A task that was handed out as data has none."""
    mistake_in: Callable[[Attempt], Mistake | None]
    text_form: Callable[[], TextForm]
    """Gives what a program reads and prints, or raises ValueError if no program can."""
    sizes: Sequence[int]
    """The sizes of a race."""
    largest: int = 10**6
    """A race goes on up to this size while a program's time does not show."""
    unit: str = "size"
    further_inputs: Inputs | None = None
    """For the cases that only grading uses, if `inputs` vary too little."""
    further_sizes: Sequence[int] = range(3, 13)
    slips: Mapping[str, Function] = field(default_factory=dict)
    """Each hint, with a wrong function that earns it. That returns None where any answer fits."""
    patterns: Mapping[str, Pattern] = field(default_factory=dict)
    """Hints that no one wrong function earns, each with a test of all the attempts."""
    styles: Sequence[str] = ("lists",)
    """The forms in which the first argument is tried. A function need take only one."""
    judges_changes: bool = False
    """What a function does to its first argument matters."""
    remarks: Sequence[Remark] = ()
    """Each may find something worth saying about a function that passed."""
    if_too_slow: str = ""
    """What to add when a function is too slow for a large case."""

    @property
    def name(self) -> str:
        return self.ours.__name__

    @property
    def argument_count(self) -> int:
        return max(len(case.arguments) for case in self.cases())


TASKS: dict[str, Task] = {}
"""Every task, by its name. Importing `cardlab.tasks` adds our own."""
