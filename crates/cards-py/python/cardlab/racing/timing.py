"""Times several functions on one input.

They take turns, so that a busy spell of the machine slows them all alike. Of a function's calls the
quickest counts, since whatever else the machine does can only add time.
"""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from time import perf_counter
from typing import Literal, TypeAlias

from cardlab.judging.calling import attempt, described, fresh, taking_positions
from cardlab.judging.programs import Program
from cardlab.judging.task import Arguments, Case, Function, Style, Task
from cardlab.judging.workers import Stopped, TooSlow, worker

TURNS = 5
SECONDS_A_TURN = 0.01
MOST_CALLS_A_TURN = 40
# A function that has had this long at a size takes no more turns at it.
SECONDS_A_SIZE = 0.5

Step: TypeAlias = Literal["check", "time"]


@dataclass(frozen=True)
class Entry:
    """A function to time, with the style of input that it takes."""

    function: Function
    task: Task
    style: Style
    arguments: Arguments


def time_in_turn(entries: Sequence[Entry], patience: float) -> list[float | str]:
    """For each entry, the least seconds of a call or what went wrong. Only right answers count.

    An entry that takes over `patience` seconds for one turn is "too slow".
    """
    times: list[list[float]] = [[] for _ in entries]
    faults: dict[int, str] = {}
    steps: list[Step] = ["check"]
    steps += ["time"] * TURNS
    with ExitStack() as workers:
        asks = []
        for entry in entries:
            is_program = isinstance(entry.function, Program)
            job = partial(_take_turn, entry)
            asks.append(workers.enter_context(worker(job, runs_a_program=is_program)))
        for step in steps:
            for index, ask in enumerate(asks):
                if index in faults or sum(times[index]) > SECONDS_A_SIZE:
                    continue
                try:
                    result = ask(step, patience)
                except Stopped as stopped:
                    result = "too slow" if isinstance(stopped, TooSlow) else str(stopped)
                if isinstance(result, str):
                    faults[index] = result
                elif result is not None:
                    times[index].append(result)
    return [faults.get(index) or min(each) for index, each in enumerate(times)]


def _take_turn(entry: Entry, step: Step) -> float | str | None:
    """Runs in the worker. It returns text if something went wrong."""
    function = taking_positions(entry.function)
    try:
        if step == "time":
            return _least_time(function, entry)
        tried = attempt(function, entry.style, Case(entry.arguments))
        if entry.task.mistake_in(tried):
            return tried.outcome if tried.raised else "a wrong answer"
        return None
    except BaseException as error:  # noqa: BLE001 (sys.exit is a failure like any other)
        return described(error).text


def _least_time(function: Function, entry: Entry) -> float:
    """Each call has its own copy of the input, which is made while the clock is stopped."""
    if isinstance(function, Program):
        return function.timed(*fresh(entry.arguments, entry.style))[1]
    times: list[float] = []
    end = perf_counter() + SECONDS_A_TURN
    while not times or (len(times) < MOST_CALLS_A_TURN and perf_counter() < end):
        copy = fresh(entry.arguments, entry.style)
        start = perf_counter()
        function(*copy)
        times.append(perf_counter() - start)
    return min(times)
