"""`exercise`: a lecturer's own task."""

import random
import re
import runpy
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from cardlab.checking import LARGEST_SIZE, checked_sizes
from cardlab.judging.task import Function, Inputs, Task
from cardlab.tasks import TASKS
from cardlab.tasks.building import add_task, drawn_cases
from cardlab_worker.calling import described

BUILT_IN = frozenset(TASKS)
ADDS_AN_EXERCISE = re.compile(rb"cardlab\.exercise\s*\(|from cardlab import .*\bexercise\b")
"""A script that has this is a lecturer's, with the answers in it."""
RACE_SIZES = (1, 3, 5, 10, 15, 20, 25, 30, 100, 300, 1_000, 3_000, 10_000, 30_000, 100_000)
# These grow gently, so that even an answer of exponential time is seen to slow down in good time.
CASE_SIZES = (*range(1, 13), 14, 16, 20, 24, 28, 32, 40, 50, 64, 100, 150, 300, 600, 1_100)
DRAWS_OF_A_SIZE = 8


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
    slips = slips or {}
    if not isinstance(slips, Mapping) or not all(map(callable, slips.values())):
        raise TypeError("slips must be a dictionary from each hint to a wrong function")
    chosen = None if sizes is None else checked_sizes(sizes)

    # The cases are drawn now, so that a fault in the exercise is not taken for a learner's.
    cases = drawn_cases(answer, inputs, chosen or CASE_SIZES, DRAWS_OF_A_SIZE, random.Random(0))
    # Grading also tries the sizes in between, since `inputs` may have only one input of a size.
    reached = sorted({case.size for case in cases})
    add_task(
        answer,
        lambda: cases,
        inputs=inputs,
        slips={str(hint): wrong for hint, wrong in slips.items()},
        further_sizes=reached if chosen else range(1, reached[-1] + 1),
        sizes=chosen or RACE_SIZES,
        largest=max(chosen) if chosen else LARGEST_SIZE,
    )


def run_exercises(file: Path) -> None:
    """Runs a lecturer's file. Raises ValueError if it fails, or adds no task."""
    before = sys.path.copy()
    # It may import the lecturer's other files. No later import may, as the class can be there too.
    sys.path += [str(file.absolute().parent), str(Path.cwd())]
    try:
        runpy.run_path(str(file))
    except (Exception, SystemExit) as error:  # noqa: BLE001 (the file may raise anything)
        raise ValueError(f"{file} {described(error)[0]}") from None
    finally:
        sys.path[:] = before
    if not lecturers_tasks():
        raise ValueError(f"{file} never calls cardlab.exercise")


def lecturers_tasks() -> list[Task]:
    return [task for name, task in TASKS.items() if name not in BUILT_IN]
