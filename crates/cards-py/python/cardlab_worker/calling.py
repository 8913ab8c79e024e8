"""Calls a learner's function, and notes what it did. Whether that is right is for the judge."""

import inspect
import sys
import time
import traceback
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext, suppress
from typing import Any, TypeAlias

import numpy as np

from cardlab_worker.values import copied, encoded, shortened
from cardlab_worker.watching import LIBRARIES, Watcher, is_the_learners

Function: TypeAlias = Callable[..., Any]
Arguments: TypeAlias = tuple[Any, ...]

# The forms that a task's first argument may be given in. A function need take only one.
STYLES: dict[str, Function] = {
    "lists": lambda given: given,
    "numpy arrays": np.array,
    "lists of arrays": lambda heaps: [np.array(heap) for heap in heaps],
}
SECONDS_A_TURN = 0.01


class ProgramError(Exception):
    """A program in another language failed, or printed something that is no answer."""

    def __init__(self, text: str, *, is_out_of_room: bool = False) -> None:
        super().__init__(text)
        self.is_out_of_room = is_out_of_room


def attempt(
    function: Function,
    style: str,
    arguments: Arguments,
    calls: int,
    reports_changes: bool,
    is_watched: bool,
) -> list[object]:
    """The fields of the judge's `Attempt`, from its answers on."""
    answers = []
    raised: list[object] | None = None
    seconds = 0.0
    watcher = Watcher(*arguments) if is_watched else None
    for _ in range(calls):
        given = fresh(arguments, style)
        start = time.process_time()
        try:
            with watcher or nullcontext():
                answer = function(*given)
            answers.append(encoded(answer))
        except MemoryError:
            # There may be no room to describe it until the function's variables are let go.
            raised = ["raised MemoryError", None, True]
            break
        except BaseException as error:  # noqa: BLE001 (sys.exit is a failure like any other)
            raised = described(error)
            break
        seconds += time.process_time() - start
    has_changed = reports_changes and repr(given[0]) != repr(arguments[0])
    left = [encoded(given[0])] if has_changed else None
    return [answers, raised, left, seconds, watcher and watcher.proof, watcher and watcher.sign]


def timings(
    function: Function, style: str, smallest: Arguments, inputs: Sequence[Arguments]
) -> list[float] | str:
    """The seconds of a call on the smallest input, and of one on the others, as far as time allows.

    It returns text if the function raised.
    """
    times: list[float] = []
    try:
        # A new process is slow at first, so the first call does not count.
        _seconds_for(function, fresh(smallest, style))
        start_up = _seconds_for(function, fresh(smallest, style))
        for arguments in inputs:
            times.append(_seconds_for(function, fresh(arguments, style)))
            if sum(times) > SECONDS_A_TURN:
                break
    except BaseException as error:  # noqa: BLE001 (sys.exit is a failure like any other)
        return str(described(error)[0])
    # A function may cache part of its work, which only the mean shows. A program starts afresh.
    return [start_up, min(times) if is_a_program(function) else sum(times) / len(times)]


def _seconds_for(function: Any, arguments: Arguments) -> float:
    if is_a_program(function):
        return float(function.timed(*arguments)[1])
    start = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - start


def is_a_program(function: object) -> bool:
    return type(function).__module__ == "cardlab.judging.programs"


def fresh(arguments: Arguments, style: str = "lists") -> Arguments:
    """A copy that the function is free to change."""
    first, *rest = copied(arguments)
    return (STYLES[style](first), *rest)


def function_named(name: str, namespace: Mapping[str, object]) -> Function | None:
    """The function of this name, unless it is a library's that happens to have the name too.

    numpy has a `flip` and a `maximum`, and `subprocess` has a `run`.
    """
    function = namespace.get(name)
    if not callable(function):
        return None
    home = str(getattr(function, "__module__", None) or "numpy")
    is_library = home.partition(".")[0] in LIBRARIES - {"cardlab"}
    namesakes = (getattr(module, name, None) for module in (sys.modules.get(home), np))
    return None if is_library and function in namesakes else function


def taking_positions(function: Function) -> Function:
    """The function, or if some of its parameters are keyword-only, one that names them for it."""
    try:
        parameters = list(inspect.signature(function).parameters.values())
    except (TypeError, ValueError):
        return function
    kinds = [parameter.kind for parameter in parameters]
    if inspect.Parameter.KEYWORD_ONLY not in kinds or inspect.Parameter.VAR_POSITIONAL in kinds:
        return function
    positional = kinds.index(inspect.Parameter.KEYWORD_ONLY)
    keywords = [parameter.name for parameter in parameters[positional:]]

    def naming(*arguments: object) -> object:
        named = dict(zip(keywords, arguments[positional:], strict=False))
        return function(*arguments[:positional], **named)

    return naming


def described(error: BaseException) -> list[object]:
    """The fields of the judge's `Raised`. The text has the last of the learner's lines that ran."""
    if isinstance(error, ProgramError):
        return [shortened(str(error)), None, error.is_out_of_room]
    where = ""
    for frame, line in traceback.walk_tb(error.__traceback__):
        if is_the_learners(frame):
            where = f" (in {frame.f_code.co_name}, line {line})"
    assertion = _message_of(error) if isinstance(error, AssertionError) else None
    return [in_words(error) + where, assertion, isinstance(error, RecursionError | MemoryError)]


def in_words(error: BaseException) -> str:
    text = f"raised {type(error).__name__}"
    message = _message_of(error)
    return f"{text}: {message}" if message else text


def _message_of(error: BaseException) -> str:
    # A learner's exception may fail even to turn itself into text.
    with suppress(Exception):
        return shortened(str(error))
    return ""
