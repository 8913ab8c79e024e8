"""Races. No test here depends on how fast anything runs.

A test of when a race stops, or of what it concludes, makes up the times. The others time for real,
under a limit that is never reached.
"""

import os
import sys
from collections.abc import Callable
from functools import partial
from itertools import groupby
from pathlib import Path

import pytest

import cardlab
from cardlab.judging.task import Case, Function, Task
from cardlab.racing import course, start
from cardlab.racing.growth import Runner, fit
from cardlab.racing.results import Race
from cardlab.running.starting import Solution
from cardlab.tasks import TASKS
from commands import NEVER_REACHED, RIGHT, WRONG, cardlab_in, notebook, write


def race_with_made_up_times(
    monkeypatch: pytest.MonkeyPatch, function: Function, seconds_at: Callable[[int], float]
) -> Race:
    """A race of `gibonacci` with a limit of 0.1 s, in which ours always takes a microsecond."""

    def made_up(lane: course.Lane, cases: list[Case], patience: float) -> float:
        if lane.solution.is_program:
            lane.runner.start_up = seconds_at(4)
        return 1e-6 if lane.is_ours else seconds_at(cases[0].arguments[0])

    monkeypatch.setattr(course, "_take_turn", made_up)
    monkeypatch.setattr(course, "_check", lambda *_: None)
    task = TASKS["gibonacci"]
    lanes = [
        course.Lane(Solution.of(function, ""), task, "lists", Runner("yours")),
        course.Lane(Solution.of(task.ours, ""), task, "lists", Runner("ours"), is_ours=True),
    ]
    sizes = course.run_course(lanes, None, limit=0.1)
    return Race("n", sizes, [lane.runner for lane in lanes], [])


def test_growth_is_fitted_to_the_largest_sizes() -> None:
    sizes = [4, 8, 16, 24, 32]
    assert str(fit({n: 1e-7 for n in sizes})) == "n^0.0, constant"
    assert str(fit({n: max(n * n, 100) for n in sizes})) == "n^2.0, quadratic"
    assert str(fit({n: 1.62**n for n in sizes})) == "1.62^n, exponential"
    assert fit({1: 1.0, 2: 2.0}) is None
    assert fit({10: 1.0, 100: 1.0, 1000: 100.0}) is None


def test_a_slow_function_stops_and_the_others_go_on(monkeypatch: pytest.MonkeyPatch) -> None:
    yours, ours = race_with_made_up_times(monkeypatch, max, lambda n: 1e-6 * 1.6**n).runners
    assert (yours.stopped, str(yours.growth)) == ("slow at 28", "1.60^n, exponential")
    assert max(ours.times) == 1_000_000


def test_the_input_grows_until_a_programs_time_shows(monkeypatch: pytest.MonkeyPatch) -> None:
    program = cardlab.program(sys.executable, "gibonacci")
    result = race_with_made_up_times(monkeypatch, program, lambda n: 0.002 + n * 5e-10)
    assert result.sizes[-1] == 30_000_000
    assert str(result.runners[0].growth) == "n^1.0, linear"
    assert "include reading its input" in repr(result)


def test_growth_that_never_shows_is_unknown(monkeypatch: pytest.MonkeyPatch) -> None:
    program = cardlab.program(sys.executable, "gibonacci")
    result = race_with_made_up_times(monkeypatch, program, lambda n: 0.002)
    assert result.sizes[-1] == 10**9
    assert result.runners[0].growth is None and "unknown" in repr(result)


def calls_in_a_race(folder: Path, task: Task, size: int) -> list[list[str]]:
    """Races `a` against `b`. For each call at this size: who made it, in what process, on what."""

    def sign(letter: str, *arguments: object) -> object:
        if arguments[0] == size:
            with (folder / "calls").open("a") as calls:
                print(letter, os.getpid(), arguments, sep=";", file=calls)
        return task.ours(*arguments)

    solutions = [Solution.of(partial(sign, letter), letter) for letter in "ab"]
    lanes = [course.Lane(each, task, "lists", Runner(""), is_ours=True) for each in solutions]
    course.run_course(lanes, [size], NEVER_REACHED)
    return [line.split(";") for line in (folder / "calls").read_text().splitlines()]


@pytest.mark.parametrize("task", ["gibonacci", "generate_cards"])
def test_functions_take_turns_and_no_process_sees_an_input_twice(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch, task: str
) -> None:
    monkeypatch.setattr(course, "SECONDS_A_SIZE", NEVER_REACHED)
    calls = calls_in_a_race(tmp_path, TASKS[task], 50)
    assert "".join(letter for letter, _ in groupby(call[0] for call in calls)) == "ba" * 5
    assert len({(process, arguments) for _, process, arguments in calls}) == len(calls)
    assert len({process for _, process, _ in calls}) == 10


def test_only_right_answers_are_timed(monkeypatch: pytest.MonkeyPatch) -> None:
    def visible(cards: list[tuple[int, int]]) -> int:
        return cardlab.visible(cards[:500])

    monkeypatch.setattr(start, "SECONDS", NEVER_REACHED)
    result = cardlab.race(visible, len, limit=NEVER_REACHED, sizes=[1000, 10, 300])
    yours, ours = result.runners
    assert [verdict.passed for verdict in result.verdicts] == [True, False]
    assert (list(yours.times), yours.stopped) == ([10, 300], "a wrong answer at 1,000")
    assert (ours.name, list(ours.times)) == ("cardlab.visible", [10, 300, 1000])
    assert "len, as visible, failed" in repr(result)
    assert "<table" in result._repr_html_() and "<svg" in result._repr_html_()


def test_the_command_races_files_and_says_if_one_fails(tmp_path: Path) -> None:
    write(tmp_path, {"ana.ipynb": notebook(RIGHT), "bo.py": WRONG})
    limits = [f"--{name}={NEVER_REACHED}" for name in ("limit", "seconds", "timeout")]
    printed = cardlab_in(tmp_path, "race", "ana.ipynb", "bo.py", "--sizes=10", *limits, status=1)
    assert "bo.py, as visible, failed" in printed
    assert ["cards", "ana.ipynb", "cardlab.visible"] in map(str.split, printed.splitlines())


def test_a_race_that_makes_no_sense_is_refused() -> None:
    with pytest.raises(ValueError, match="different tasks"):
        cardlab.race(cardlab.run, cardlab.flip)
    with pytest.raises(ValueError, match="at least one size"):
        cardlab.race(cardlab.run, sizes=[])
    with pytest.raises(ValueError, match="limit of 1,000,000"):
        cardlab.race(cardlab.run, sizes=[10**8])
