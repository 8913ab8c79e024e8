"""A lecturer's exercises as the class gets them: the text, the practice cases and their hints.

The file is JSON, and holds none of the lecturer's code. It has each function's answer to each case.
"""

import inspect
import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

import numpy as np

from cardlab.judging.answers import holds_other
from cardlab.judging.task import Case, Function, Task
from cardlab.tasks.building import LARGEST_SMALL_SIZE, add_task
from cardlab_worker.values import decoded, encoded, plain, shown

FILE_NAME = "exercises.json"
VERSION = 1


def as_practice(tasks: Sequence[Task]) -> str:
    """Raises ValueError if an argument cannot be written as data."""
    exercises = [
        {
            "name": task.name,
            "text": inspect.getdoc(task.ours),
            "hints": list(task.slips),
            "cases": [_case_as_data(task, case) for case in task.cases()],
        }
        for task in tasks
    ]
    return json.dumps({"version": VERSION, "exercises": exercises}) + "\n"


def _case_as_data(task: Task, case: Case) -> dict[str, object]:
    if holds_other(plain(case.arguments)):
        raise ValueError(
            f"{task.name} cannot be handed out: its arguments must be made of numbers, text, "
            f"arrays, lists, tuples, sets and dictionaries, not {shown(case.arguments)}"
        )
    arrays = [each.dtype.str if isinstance(each, np.ndarray) else None for each in case.arguments]
    return {
        "size": case.size,
        "arguments": [encoded(argument) for argument in case.arguments],
        "arrays": arrays,
        "answers": [encoded(case.answer_of(each)) for each in (task.ours, *task.slips.values())],
    }


def load_exercises(file: str | os.PathLike[str] = FILE_NAME) -> None:
    """Adds the tasks in the file `exercises.json` that came with your lab."""
    try:
        data = json.loads(Path(file).read_bytes())
        if data["version"] > VERSION:
            raise ValueError("it needs a later cardlab")
        for each in data["exercises"]:
            _add(each)
    except (ValueError, LookupError, TypeError) as error:
        raise ValueError(f"{file} is not as `python -m cardlab lab` wrote it: {error}") from None


def _add(exercise: dict[str, Any]) -> None:
    ours = _known_only_by_its_answers(exercise)
    slips = {hint: _known_only_by_its_answers(exercise) for hint in exercise["hints"]}
    cases = []
    for case in exercise["cases"]:
        given = zip(map(decoded, case["arguments"]), case["arrays"], strict=True)
        arguments = tuple(np.array(value, kind) if kind else value for value, kind in given)
        known = dict(zip((ours, *slips.values()), map(decoded, case["answers"]), strict=True))
        size = case["size"]
        cases.append(Case(arguments, is_large=size > LARGEST_SMALL_SIZE, size=size, known=known))
    sizes = sorted({case.size for case in cases})
    add_task(ours, lambda: cases, inputs=None, slips=slips, sizes=sizes, largest=sizes[-1])


def _known_only_by_its_answers(exercise: dict[str, Any]) -> Function:
    """Stands for one of the lecturer's functions. Each case knows its answer, so it never runs."""

    def function(*arguments: object) -> NoReturn:
        raise LookupError("only the answers to the practice cases were handed out")

    function.__name__ = exercise["name"]
    return function
