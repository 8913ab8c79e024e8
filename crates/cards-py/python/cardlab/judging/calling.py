"""Calls a learner's function on a case, and notes what it did."""

import inspect
import time
import traceback
from contextlib import suppress
from pathlib import Path

import numpy as np

from cardlab.judging.programs import ProgramError
from cardlab.judging.task import Arguments, Attempt, Case, Function, Raised, Style
from cardlab.judging.values import copied, plain, shortened

OUT_OF_MEMORY = Raised("raised MemoryError", is_out_of_room=True)


def attempt(function: Function, style: Style, case: Case) -> Attempt:
    answers = []
    raised = None
    seconds = 0.0
    for _ in range(case.calls):
        arguments = fresh(case.arguments, style)
        start = time.process_time()
        try:
            answers.append(plain(function(*arguments)))
        except MemoryError:
            # There may be no room to describe it until the function's variables are let go.
            raised = OUT_OF_MEMORY
            break
        except BaseException as error:  # noqa: BLE001 (sys.exit is a failure like any other)
            raised = described(error)
            break
        seconds += time.process_time() - start
    return Attempt(case, answers, raised, plain(arguments[0]), seconds)


def fresh(arguments: Arguments, style: Style) -> Arguments:
    """A copy that the function is free to change."""
    first, *rest = copied(arguments)
    return (style.convert(first), *rest)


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


def described(error: BaseException) -> Raised:
    """The exception in one line, with the last of the learner's lines that led to it."""
    if isinstance(error, ProgramError):
        return Raised(shortened(str(error)), is_out_of_room=error.is_out_of_room)
    is_out_of_room = isinstance(error, RecursionError | MemoryError)
    assertion = _message_of(error) if isinstance(error, AssertionError) else None
    return Raised(in_words(error) + _where(error), assertion, is_out_of_room)


def in_words(error: BaseException) -> str:
    text = f"raised {type(error).__name__}"
    message = _message_of(error)
    return f"{text}: {message}" if message else text


def _message_of(error: BaseException) -> str:
    # A learner's exception may fail even to turn itself into text.
    with suppress(Exception):
        return shortened(str(error))
    return ""


def _where(error: BaseException) -> str:
    libraries = (Path(__file__).parents[1], Path(np.__file__).parent, Path(inspect.__file__).parent)
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if frame.filename.startswith("<frozen"):
            continue
        if not any(Path(frame.filename).is_relative_to(library) for library in libraries):
            return f" (in {frame.name}, line {frame.lineno})"
    return ""
