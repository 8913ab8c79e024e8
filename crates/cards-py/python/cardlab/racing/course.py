"""Takes the runners of a race through growing inputs, and stops each when it gets slow."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cardlab.judging.calling import in_words
from cardlab.judging.programs import Program
from cardlab.judging.task import Arguments, Function, Style, Task
from cardlab.racing.runner import Runner
from cardlab.racing.timing import Entry, time_in_turn

# A size is given up after so many times the limit, and the time to copy and check its input.
PATIENCE = 10
SECONDS_TO_PREPARE = 5
# The right function is needed to check the others, so it goes on past the limit, but not past this.
SECONDS_FOR_THE_RIGHT_ANSWER = 0.5


@dataclass(frozen=True)
class Lane:
    """A function that is in the race, and its results so far."""

    function: Function
    task: Task
    style: Style
    runner: Runner
    is_ours: bool = False

    @property
    def is_program(self) -> bool:
        return isinstance(self.function, Program)

    def entry(self, arguments: Arguments) -> Entry:
        return Entry(self.function, self.task, self.style, arguments)


def run_course(lanes: Sequence[Lane], sizes: Sequence[int] | None, limit: float) -> list[int]:
    """Fills in each lane's runner, and returns the sizes that were tried."""
    task = lanes[0].task
    tried: list[int] = []
    for size in sizes or _growing_sizes(task, lanes):
        if tried:
            _stop_the_slow(lanes, tried[-1], limit)
        running = [lane for lane in lanes if not lane.runner.stopped]
        if not any(lane.is_ours for lane in running):
            break
        try:
            arguments = task.inputs(size, random.Random(size))
        except Exception as error:  # noqa: BLE001 (a lecturer's function may raise anything)
            for lane in running:
                lane.runner.stopped = f"making the input {in_words(error)} at {size:,}"
            break
        _time_at(size, arguments, running, limit)
        tried.append(size)
    return tried


def _growing_sizes(task: Task, lanes: Sequence[Lane]) -> Iterator[int]:
    """The task's usual sizes, and then larger ones while a program's time does not show."""
    yield from task.sizes
    for size in (digit * 10**power for power in range(10) for digit in (1, 3)):
        programs = [lane.runner for lane in lanes if lane.is_program and not lane.runner.stopped]
        if size > task.largest or all(runner.growth for runner in programs):
            return
        if size > task.sizes[-1]:
            yield size


def _stop_the_slow(lanes: Sequence[Lane], size: int, limit: float) -> None:
    """Stops those that took `limit` seconds at this size. Ours are the last lanes."""
    for lane in lanes:
        allowed = limit
        if lane.is_ours and any(not other.is_ours and not other.runner.stopped for other in lanes):
            allowed = max(limit, SECONDS_FOR_THE_RIGHT_ANSWER)
        elif lane.is_program and not lane.runner.growth:
            # A slow start-up hides a program's time for longer.
            allowed = max(limit, PATIENCE * (lane.runner.start_up or 0))
        if not lane.runner.stopped and lane.runner.times[size] >= allowed:
            lane.runner.stopped = f"slow at {size:,}"


def _time_at(size: int, arguments: Arguments, lanes: Sequence[Lane], limit: float) -> None:
    """Each program is also timed on the smallest input, in the same turns, for its start-up."""
    programs = [lane for lane in lanes if lane.is_program]
    entries = [lane.entry(arguments) for lane in lanes]
    for lane in programs:
        entries.append(lane.entry(lane.task.inputs(lane.task.sizes[0], random.Random(0))))
    slowest_start = max(lane.runner.start_up or 0 for lane in lanes)
    results = time_in_turn(entries, SECONDS_TO_PREPARE + PATIENCE * (limit + slowest_start))

    for lane, start_up in zip(programs, results[len(lanes) :], strict=True):
        if not isinstance(start_up, str):
            lane.runner.start_up = start_up
    for lane, result in zip(lanes, results, strict=False):
        if isinstance(result, str):
            lane.runner.stopped = f"{result} at {size:,}"
        else:
            lane.runner.times[size] = max(result - (lane.runner.start_up or 0), 0)
