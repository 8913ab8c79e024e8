"""Times several functions on growing inputs, and stops each when it gets slow.

They take turns, so that a busy spell of the machine slows them all alike, and the quickest turn
counts. Each turn has a new worker and each call a new input, so no cache holds the answer.
"""

import pickle
import random
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cardlab.judging.judge import attempt
from cardlab.judging.task import Case, Task
from cardlab.racing.growth import Runner
from cardlab.running.starting import Solution
from cardlab.running.workers import Garbled, Stopped, TooSlow, fits
from cardlab_worker.calling import SECONDS_A_TURN, in_words
from cardlab_worker.values import shortened

TURNS = 5
MOST_CALLS_A_TURN = 20
# A function that has had this long at a size takes no more turns at it.
SECONDS_A_SIZE = 0.5
# A size is given up after so many times the limit, and the time to copy and check its input.
PATIENCE = 10
SECONDS_TO_PREPARE = 5
# The right function is needed to check the others, so it goes on past the limit, but not past this.
SECONDS_FOR_THE_RIGHT_ANSWER = 0.5


@dataclass(frozen=True)
class Lane:
    """A function that is in the race, the style of input that it takes, and its results so far."""

    solution: Solution
    task: Task
    style: str
    runner: Runner
    is_ours: bool = False


def run_course(lanes: Sequence[Lane], sizes: Sequence[int] | None, limit: float) -> list[int]:
    """Fills in each lane's runner, and returns the sizes that were tried."""
    task = lanes[0].task
    tried: list[int] = []
    for size in sizes or _growing_sizes(task, lanes):
        if tried:
            _stop_the_slow(lanes, tried[-1], limit)
        running = [lane for lane in lanes if not lane.runner.stopped]
        # A task that was handed out as data has no function of ours, but has its answers.
        if not any(lane.is_ours or task.inputs is None for lane in running):
            break
        rng = random.Random(size)
        try:
            turns = [_fresh_cases(task, size, rng) for _ in range(TURNS)]
        except Exception as error:  # noqa: BLE001 (a lecturer's function may raise anything)
            for lane in running:
                lane.runner.stopped = f"making the input {in_words(error)} at {size:,}"
            break
        slowest_start = max(lane.runner.start_up or 0 for lane in running)
        _time_at(size, running, turns, SECONDS_TO_PREPARE + PATIENCE * (limit + slowest_start))
        tried.append(size)
    return tried


def _growing_sizes(task: Task, lanes: Sequence[Lane]) -> Iterator[int]:
    """The task's usual sizes, and then larger ones while a program's time does not show."""
    yield from task.sizes
    programs = [lane.runner for lane in lanes if lane.solution.is_program]
    for size in (digit * 10**power for power in range(10) for digit in (1, 3)):
        if size > task.largest or all(runner.growth or runner.stopped for runner in programs):
            return
        if size > task.sizes[-1]:
            yield size


def _stop_the_slow(lanes: Sequence[Lane], size: int, limit: float) -> None:
    """Stops those that took `limit` seconds at this size. Ours are the last lanes."""
    for lane in lanes:
        allowed = limit
        if lane.is_ours and any(not other.is_ours and not other.runner.stopped for other in lanes):
            allowed = max(limit, SECONDS_FOR_THE_RIGHT_ANSWER)
        elif lane.solution.is_program and not lane.runner.growth:
            # A slow start-up hides a program's time for longer.
            allowed = max(limit, PATIENCE * (lane.runner.start_up or 0))
        if not lane.runner.stopped and lane.runner.times[size] >= allowed:
            lane.runner.stopped = f"slow at {size:,}"


def _fresh_cases(task: Task, size: int, rng: random.Random) -> list[Case]:
    """Different inputs of one size: at least one, and as many as are quickly made."""
    if task.inputs is None:
        return [case for case in task.cases() if case.size == size]
    cases = {}
    end = time.perf_counter() + SECONDS_A_TURN
    for _ in range(MOST_CALLS_A_TURN):
        arguments = task.inputs(size, rng)
        cases[pickle.dumps(arguments)] = Case(arguments)
        if time.perf_counter() > end:
            break
    return list(cases.values())


def _time_at(size: int, lanes: Sequence[Lane], turns: list[list[Case]], patience: float) -> None:
    """Notes each lane's time at this size, or why it stopped. Only right answers count."""
    times: list[list[float]] = [[] for _ in lanes]
    ours = [lane for lane in lanes if lane.is_ours]
    for cases in turns:
        # Ours are the last lanes, and go first: an answer can be checked only if ours comes.
        for lane, its_times in reversed(list(zip(lanes, times, strict=True))):
            if ours and all(each.runner.stopped for each in ours):
                return
            if lane.runner.stopped or sum(its_times) > SECONDS_A_SIZE:
                continue
            try:
                if not its_times and not lane.is_ours:
                    _check(lane, cases[0], patience)
                its_times.append(_take_turn(lane, cases, patience))
            except Stopped as stopped:
                cause = "too slow" if isinstance(stopped, TooSlow) else stopped
                lane.runner.stopped = f"{cause} at {size:,}"
    for lane, its_times in zip(lanes, times, strict=True):
        if not lane.runner.stopped:
            lane.runner.times[size] = max(min(its_times) - (lane.runner.start_up or 0), 0)


def _check(lane: Lane, case: Case, patience: float) -> None:
    with lane.solution.worker() as worker:
        tried = attempt(worker, lane.task, lane.style, case, patience)
    if lane.task.mistake_in(tried):
        raise Stopped(tried.outcome if tried.raised else "a wrong answer")


def _take_turn(lane: Lane, cases: list[Case], patience: float) -> float:
    """The mean seconds of a call. A program's time on the smallest input is its start-up."""
    smallest = _fresh_cases(lane.task, lane.task.sizes[0], random.Random(0))[0].arguments
    inputs = [case.arguments for case in cases]
    with lane.solution.worker() as worker:
        reply = worker.ask(patience, str | list, "time", lane.style, smallest, inputs)
    if isinstance(reply, str):
        raise Stopped(shortened(reply))
    if not fits(reply, (float, float)) or not 0 <= reply[1] <= patience:
        raise Garbled
    if lane.solution.is_program:
        lane.runner.start_up = min(reply[0], lane.runner.start_up or reply[0])
    return float(reply[1])
