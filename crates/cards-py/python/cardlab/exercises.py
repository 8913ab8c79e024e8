"""`exercise`: a lecturer's own task."""

import runpy
from collections.abc import Mapping, Sequence
from pathlib import Path

from cardlab.checking import LARGEST_SIZE, checked_sizes
from cardlab.judging.calling import described
from cardlab.judging.task import Function, Inputs, Task
from cardlab.tasks import TASKS
from cardlab.tasks.building import CASE_SIZES, RACE_SIZES, add_task, drawn_cases

BUILT_IN = frozenset(TASKS)


def exercise(
    answer: Function,
    *,
    inputs: Inputs,
    slips: Mapping[str, Function] | None = None,
    sizes: Sequence[int] | None = None,
) -> None:
    """Adds a task for `check`, `race`, `program` and `grade`, named after the function `answer`.

    `answer` is the right function, and its docstring explains the task in a blank notebook.
    `inputs(size, rng)` returns its arguments as a tuple, for a size from 1 up and a
    `random.Random`. `slips` maps each hint to a wrong function that earns it. Give `sizes` if only
    some sizes make sense; checks and races then use no others.
    """
    name = getattr(answer, "__name__", "")
    if not callable(answer) or not name.isidentifier():
        raise TypeError("the answer must be a function made with def, since it names the task")
    if name in BUILT_IN:
        raise ValueError(f"{name} is one of cardlab's own tasks; give the function another name")
    if not callable(inputs):
        raise TypeError("inputs must be a function of a size and a random.Random")
    if slips is not None and not _are_slips(slips):
        raise TypeError("slips must be a dictionary from each hint to a wrong function")
    chosen = None if sizes is None else checked_sizes(sizes)

    # The cases are drawn now, so that a fault in the exercise is not taken for a learner's.
    cases = drawn_cases(answer, inputs, chosen or CASE_SIZES)
    add_task(
        answer,
        inputs=inputs,
        slips=slips,
        cases=lambda: cases,
        sizes=chosen or RACE_SIZES,
        largest=max(chosen) if chosen else LARGEST_SIZE,
    )


def _are_slips(slips: object) -> bool:
    return isinstance(slips, Mapping) and all(
        isinstance(hint, str) and callable(function) for hint, function in slips.items()
    )


def load_exercises(file: Path) -> None:
    """Runs a lecturer's file. Raises ValueError if it fails, or adds no task."""
    if not file.is_file():
        raise ValueError(f"there is no file {file}")
    try:
        runpy.run_path(str(file))
    except (Exception, SystemExit) as error:  # noqa: BLE001 (the file may raise anything)
        raise ValueError(f"{file} {described(error).text}") from None
    if not lecturers_tasks():
        raise ValueError(f"{file} never calls cardlab.exercise")


def lecturers_tasks() -> list[Task]:
    return [task for name, task in TASKS.items() if name not in BUILT_IN]
