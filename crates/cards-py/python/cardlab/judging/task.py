"""The judge's vocabulary: a task has cases, and a function's attempt at one may be a mistake."""

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from cardlab.judging.textform import TextForm
from cardlab.judging.values import copied, plain, shown

Function: TypeAlias = Callable[..., Any]
Arguments: TypeAlias = tuple[Any, ...]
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
    left: Any
    """The first argument as the last call left it."""
    seconds: float = 0
    """Of the processor's time, which a busy machine does not lengthen."""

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


@dataclass(frozen=True)
class Style:
    """One form of a task's input, such as arrays or lists. A function need take only one."""

    name: str
    convert: Callable[[Any], Any]
    """From the first argument of a case."""


Pattern: TypeAlias = Callable[[Sequence[Attempt]], bool]
Remark: TypeAlias = Callable[[Function, Sequence[Attempt]], str | None]


@dataclass(frozen=True)
class Task:
    """An exercise. `cardlab.tasks.building.add_task` makes one, and fills in what is left out."""

    ours: Function
    """The right function."""
    inputs: Inputs
    """Makes the arguments for a size, from 1 up."""
    slips: Mapping[str, Function]
    """Each hint, with a wrong function that earns it. That returns None where any answer fits."""
    cases: Callable[[], Iterable[Case]]
    """From small to large."""
    mistake_in: Callable[[Attempt], Mistake | None]
    text_form: Callable[[], TextForm]
    """Gives what a program reads and prints, or raises ValueError if no program can."""
    sizes: Sequence[int]
    """The sizes of a race."""
    largest: int = 10**6
    """A race goes on up to this size while a program's time does not show."""
    unit: str = "size"
    patterns: Mapping[str, Pattern] = field(default_factory=dict)
    """Hints that no one wrong function earns, each with a test of all the attempts."""
    styles: Sequence[Style] = (Style("lists", lambda given: given),)
    remarks: Sequence[Remark] = ()
    """Each may find something worth saying about a function that passed."""
    if_too_slow: str = ""
    """What to add when a function is too slow for a large case."""

    @property
    def name(self) -> str:
        return self.ours.__name__


TASKS: dict[str, Task] = {}
"""Every task, by its name. Importing `cardlab.tasks` adds our own."""


def answer_of(function: Function, arguments: Arguments) -> object:
    """What a trusted function returns, as plain data. It gets a copy, which it may change."""
    return plain(function(*copied(arguments)))
