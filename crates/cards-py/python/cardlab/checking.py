"""`check`, `check_all` and `program`: which function or program is for which task."""

import operator
import os
import shlex
import shutil
from collections.abc import Iterable, Mapping, Sequence
from types import ModuleType
from typing import TypeAlias

from cardlab.judging.judge import Judge
from cardlab.judging.programs import Program
from cardlab.judging.task import Function, Task
from cardlab.judging.verdict import Verdict, Verdicts
from cardlab.running.starting import Solution
from cardlab.tasks import TASKS
from cardlab_worker.calling import function_named

Word: TypeAlias = str | os.PathLike[str]

SECONDS = 5.0
MOST_SECONDS = 86_400
LARGEST_SIZE = 10**9


def check(fn: Function, task: str | None = None, *, seconds: float = SECONDS) -> Verdict:
    """Judges your function, and shows the smallest case that it gets wrong.

    The task is the function's name, unless you give one. A call that takes over `seconds` counts
    as an endless loop. What the function prints is not shown.
    """
    check_seconds(seconds)
    found = task_for(fn, task)
    verdict, _ = Judge(Solution.of(fn, found.name), found, seconds).decide()
    return verdict


def check_all(
    namespace: Mapping[str, object] | ModuleType, *, seconds: float = SECONDS
) -> Verdicts:
    """Judges each function that has the name of a task: call `check_all(globals())`."""
    if isinstance(namespace, ModuleType):
        namespace = vars(namespace)
    if not isinstance(namespace, Mapping):
        raise TypeError(f"check_all takes globals() or a module, not {type(namespace).__name__}")
    functions = {task: function_named(task, namespace) for task in TASKS}
    found = {task: fn for task, fn in functions.items() if fn is not None}
    return Verdicts({task: check(fn, task, seconds=seconds) for task, fn in found.items()})


def program(argv: Word | Sequence[Word], task: str) -> Program:
    """Wraps a command, such as `["java", "Main"]` or `"./a.out"`, for `check` and `race`.

    The program reads the task's arguments, a line each, and prints the answer. A list is written as
    its length and then its items. `python -m cardlab lab` writes starters that do both.
    """
    text_form = task_named(task).text_form
    try:
        text_form()
    except ValueError as error:
        raise ValueError(f"{task} has no standard input and output: {error}") from None
    if isinstance(argv, str) and not os.path.exists(argv):
        words = shlex.split(argv, posix=os.name == "posix")
    elif isinstance(argv, str | os.PathLike):
        words = [os.path.abspath(argv)]
    else:
        words = [os.fspath(word) for word in argv]
    if not words or not shutil.which(words[0]):
        raise ValueError(f"cannot run {argv!r}: there is no such program, or it is not executable")
    return Program(words, task, " ".join(os.path.basename(word) for word in words))


def task_name(fn: Function) -> str | None:
    """The task that a function or a program says it is for."""
    name = fn.task if isinstance(fn, Program) else getattr(fn, "__name__", None)
    return name if name in TASKS else None


def task_for(fn: Function, task: str | None) -> Task:
    if not callable(fn):
        raise TypeError(
            f"a function is needed, not {type(fn).__name__}; give its name, with no brackets"
        )
    if task is None:
        task = task_name(fn)
    if task is None:
        name = getattr(fn, "__name__", "this function")
        raise ValueError(f"{name} is not named after a task; give task=, one of {', '.join(TASKS)}")
    found = task_named(task)
    if isinstance(fn, Program) and fn.task != task:
        raise ValueError(f"this program is for {fn.task}, not {task}")
    return found


def task_named(name: str) -> Task:
    if not isinstance(name, str) or name not in TASKS:
        raise ValueError(f"there is no task {name!r}; the tasks are {', '.join(TASKS)}")
    return TASKS[name]


def checked_sizes(sizes: Iterable[int]) -> list[int]:
    """The sizes from small to large, each once."""
    try:
        checked = sorted({operator.index(size) for size in sizes})
    except TypeError:
        raise TypeError("sizes must be a list of integers, such as [10, 100, 1000]") from None
    if not checked or checked[0] < 1 or checked[-1] > LARGEST_SIZE:
        raise ValueError("sizes must hold at least one size, each from 1 to the limit of 10^9")
    return checked


def check_seconds(seconds: float) -> None:
    if not 0 < seconds <= MOST_SECONDS:
        raise ValueError(f"a time must be over 0 and at most {MOST_SECONDS} seconds, not {seconds}")
