"""Builds a task from its right answer and its inputs: our tasks, and a lecturer's too."""

import inspect
import random
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from typing import Any

from cardlab.judging.answers import answers_as, remark_on_types
from cardlab.judging.calling import in_words
from cardlab.judging.shapes import shape_of
from cardlab.judging.task import (
    TASKS,
    Arguments,
    Attempt,
    Case,
    Function,
    Inputs,
    Mistake,
    Remark,
    Task,
    answer_of,
)
from cardlab.judging.textform import TextForm
from cardlab.judging.values import holds_other, plain, shown

RACE_SIZES = (1, 3, 5, 10, 15, 20, 25, 30, 100, 300, 1_000, 3_000, 10_000, 30_000, 100_000)
# These grow gently, so that even an answer of exponential time is seen to slow down in good time.
CASE_SIZES = (*range(1, 13), 14, 16, 20, 24, 28, 32, 40, 50, 64, 100, 150, 300, 600, 1_100)
LARGEST_SMALL_SIZE = 12
DRAWS_OF_A_SIZE = 8
SECONDS_FOR_AN_ANSWER = 0.02


def add_task(
    answer: Function,
    *,
    inputs: Inputs,
    slips: Mapping[str, Function] | None = None,
    sizes: Sequence[int] = RACE_SIZES,
    cases: Callable[[], Iterable[Case]] | None = None,
    mistake_in: Callable[[Attempt], Mistake | None] | None = None,
    text_form: TextForm | None = None,
    remarks: Sequence[Remark] | None = None,
    **details: Any,
) -> None:
    """Adds a task that is named after `answer`. The other arguments are the fields of `Task`.

    Unless it is told otherwise, it draws the cases from `inputs`, counts any answer but `answer`'s
    as a mistake, remarks on answers of another type, and takes a program's text from examples.
    """
    TASKS[answer.__name__] = Task(
        answer,
        inputs,
        slips or {},
        cases or cache(partial(drawn_cases, answer, inputs, CASE_SIZES)),
        mistake_in or answers_as(answer),
        cache(lambda: text_form or _text_form_of(TASKS[answer.__name__])),
        sizes,
        remarks=[remark_on_types(answer)] if remarks is None else remarks,
        **details,
    )


def drawn_cases(answer: Function, inputs: Inputs, sizes: Sequence[int]) -> list[Case]:
    """Several cases of each size, up to the size at which `answer` itself gets slow or too deep.

    Raises ValueError if `inputs` or `answer` fails, or gives something that cannot be judged.
    """
    rng = random.Random(0)
    cases: dict[str, Case] = {}
    for size in sizes:
        start = time.process_time()
        for _ in range(DRAWS_OF_A_SIZE):
            try:
                arguments = _checked_draw(answer, inputs, size, rng)
            except Exception as error:
                if cases and isinstance(error, RecursionError):
                    return list(cases.values())
                cause = error if isinstance(error, _Unfit) else f"it {in_words(error)}"
                raise ValueError(f"{answer.__name__} at size {size}: {cause}") from error
            cases.setdefault(repr(arguments), Case(arguments, is_large=size > LARGEST_SMALL_SIZE))
        if time.process_time() - start > DRAWS_OF_A_SIZE * SECONDS_FOR_AN_ANSWER:
            break
    return list(cases.values())


class _Unfit(Exception):
    """An exercise that the judge cannot use. The message says why."""


def _checked_draw(answer: Function, inputs: Inputs, size: int, rng: random.Random) -> Arguments:
    arguments = inputs(size, rng)
    if not isinstance(arguments, tuple) or not arguments:
        raise _Unfit(
            f"inputs must return a tuple of arguments such as (n,), not {shown(arguments)}"
        )
    right = answer_of(answer, arguments)
    if holds_other(right):
        raise _Unfit(
            "an answer must be made of numbers, text, lists, tuples, sets and dictionaries, "
            f"not {shown(right)}"
        )
    return arguments


def _text_form_of(task: Task) -> TextForm:
    """Raises ValueError if the arguments or the answers are not of one plain shape."""
    examples = [case.arguments for case in task.cases() if not case.is_large]
    examples = examples or [case.arguments for case in task.cases()]
    if len({len(arguments) for arguments in examples}) > 1:
        raise ValueError("the number of arguments varies")
    parameters = {}
    names = _names_of_parameters(task.ours, len(examples[0]))
    for name, values in zip(names, zip(*examples, strict=True), strict=True):
        parameters[name] = shape_of([plain(value) for value in values])
    return TextForm(parameters, shape_of([answer_of(task.ours, each) for each in examples]))


def _names_of_parameters(function: Function, count: int) -> list[str]:
    names = list(inspect.signature(function).parameters)[:count]
    return names if len(names) == count else [f"argument_{nth}" for nth in range(1, count + 1)]
