"""Builds a task from its right answer and its inputs: our tasks, and a lecturer's too."""

import inspect
import random
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from cardlab.judging.answers import answers_as, holds_other, remark_on_types
from cardlab.judging.task import TASKS, Case, Inputs, Task
from cardlab.judging.textform import TextForm, shape_of
from cardlab_worker.calling import Function, in_words
from cardlab_worker.values import copied, plain, shown

LARGEST_SMALL_SIZE = 12
SECONDS_FOR_AN_ANSWER = 0.02
FURTHER_LARGE_SIZES = 12
FURTHER_DRAWS_OF_A_SIZE = 4


def add_task(answer: Function, cases: Callable[[], Iterable[Case]], **fields: Any) -> None:
    """Adds a task that is named after `answer`. The other arguments are the fields of `Task`.

    Unless it is told otherwise, it counts any answer but `answer`'s as a mistake, remarks on
    answers of another type, and takes a program's text from examples.
    """
    fields.setdefault("mistake_in", answers_as(answer))
    fields.setdefault("remarks", [remark_on_types(answer)])
    fields.setdefault("text_form", cache(lambda: _text_form_of(TASKS[answer.__name__])))
    TASKS[answer.__name__] = Task(answer, cache(lambda: list(cases())), **fields)


@cache
def graded_cases(name: str, seed: int) -> list[Case]:
    """The practice cases, and further ones that the seed decides. Raises as `drawn_cases` does."""
    task = TASKS[name]
    inputs = task.further_inputs or task.inputs
    if inputs is None:
        raise ValueError(f"{name} has only its practice cases here; give the script that made them")
    rng = random.Random(f"{name} {seed}")
    sizes = [size for size in task.further_sizes if size <= LARGEST_SMALL_SIZE]
    larger = task.further_sizes[len(sizes) :]
    sizes += sorted(rng.sample(larger, min(len(larger), FURTHER_LARGE_SIZES)))
    further = drawn_cases(task.ours, inputs, sizes, FURTHER_DRAWS_OF_A_SIZE, rng)
    cases = [*task.cases(), *(replace(case, is_further=True) for case in further)]
    # All the small ones come first, since a slow function is excused from a large one onwards.
    return sorted(cases, key=lambda case: (case.is_large, case.is_large and case.size))


def drawn_cases(
    answer: Function, inputs: Inputs, sizes: Sequence[int], draws: int, rng: random.Random
) -> list[Case]:
    """Several cases of each size, up to the size at which `answer` itself gets slow or too deep.

    Raises ValueError if `inputs` or `answer` fails, or gives something that cannot be judged.
    """
    cases: dict[str, Case] = {}
    for size in sizes:
        start = time.process_time()
        for _ in range(draws):
            try:
                case = _checked_draw(answer, inputs, size, rng)
            except Exception as error:
                if cases and isinstance(error, RecursionError):
                    return list(cases.values())
                raise ValueError(
                    f"{answer.__name__} at size {size}: it {in_words(error)}"
                ) from error
            cases.setdefault(repr(case.arguments), case)
        if time.process_time() - start > draws * SECONDS_FOR_AN_ANSWER:
            break
    return list(cases.values())


def _checked_draw(answer: Function, inputs: Inputs, size: int, rng: random.Random) -> Case:
    arguments = inputs(size, rng)
    if not isinstance(arguments, tuple) or not arguments:
        wanted = "inputs must return a tuple of arguments such as (n,)"
        raise TypeError(f"{wanted}, not {shown(arguments)}")
    right = plain(answer(*copied(arguments)))
    if holds_other(right):
        wanted = "an answer must be made of numbers, text, lists, tuples, sets and dictionaries"
        raise TypeError(f"{wanted}, not {shown(right)}")
    return Case(arguments, is_large=size > LARGEST_SMALL_SIZE, size=size, known={answer: right})


def _text_form_of(task: Task) -> TextForm:
    """Raises ValueError if the arguments or the answers are not of one plain shape."""
    cases = [case for case in task.cases() if not case.is_large] or task.cases()
    if len({len(case.arguments) for case in cases}) > 1:
        raise ValueError("the number of arguments varies")
    columns = list(zip(*(plain(case.arguments) for case in cases), strict=True))
    names = list(inspect.signature(task.ours).parameters)[: len(columns)]
    if len(names) < len(columns):
        names = [f"argument_{nth}" for nth in range(1, len(columns) + 1)]
    parameters = dict(zip(names, map(shape_of, columns), strict=True))
    return TextForm(parameters, shape_of([case.answer_of(task.ours) for case in cases]))
