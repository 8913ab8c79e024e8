"""What `check` shows, and that nothing a function does can harm its caller."""

import contextlib
import itertools
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable

import numpy as np
import pytest

import cardlab
from cardlab import check, check_all
from cardlab.running import workers
from commands import NEVER_REACHED


def test_a_failure_shows_the_smallest_input_and_both_answers() -> None:
    def run(c: list[str], n: str, n_heaps: int = 3) -> int:
        return len(c) // 2

    verdict = check(run)
    assert not verdict
    assert verdict.failure.input == "run(['AA', 'AB', 'AC', 'AD', 'AE', 'AF'], 'AA', 3)"
    assert (verdict.failure.expected, verdict.failure.got) == ("2", "3")
    assert run(*verdict.failure.arguments) == 3
    assert "middle" in repr(verdict) and "middle" in verdict._repr_html_()


def test_a_function_for_lists_is_shown_its_error_on_lists() -> None:
    verdict = check(lambda c, n, n_heaps: c.index(n) // 0, "run")
    assert "On lists: raised ZeroDivisionError" in verdict.notes[0]


def loops(*_: object) -> None:
    while True:
        pass


def loops_and_catches_everything(*_: object) -> None:
    while True:
        with contextlib.suppress(BaseException):
            loops()


@pytest.mark.parametrize(
    ("harm", "got"),
    [
        (lambda: 1 // 0, "raised ZeroDivisionError"),
        (lambda: sys.exit(0), "raised SystemExit"),
        (lambda: os._exit(3), "exit status 3"),
        (lambda: os.kill(os.getpid(), signal.SIGKILL), "signal 9"),
        (lambda: input("n? "), "nobody is there"),
        (loops, "no answer after"),
        (loops_and_catches_everything, "no answer after"),
        (lambda: sum(itertools.count()), "no answer after"),
        (lambda: bytearray(2**60), "MemoryError"),
        (lambda: 10**5000, "too long to show"),
    ],
)
def test_harm_is_a_failure_with_its_input(harm: Callable[[], object], got: str) -> None:
    def gibonacci(n: int, x: int, y: int) -> object:
        return harm() if n == 4 else cardlab.gibonacci(n, x, y)

    seconds = 1 if got == "no answer after" else NEVER_REACHED
    failure = check(gibonacci, seconds=seconds).failure
    assert failure.input == "gibonacci(4, 3, 8)"
    assert got in failure.got


def test_only_a_function_that_was_slowing_down_may_give_up_on_a_large_case(
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    def gibonacci(n: int, x: int, y: int) -> object:
        return loops() if n > 25 else cardlab.gibonacci(n, x, y)

    # On a made-up clock, each call takes no time; and then each takes a second.
    monkeypatch.setattr(time, "process_time", lambda: 0)
    assert check(gibonacci, seconds=1).failure.input == "gibonacci(31, 3, 8)"
    monkeypatch.setattr(time, "process_time", itertools.count().__next__)
    assert "too slow" in check(gibonacci).notes[0]


def test_without_fork_a_thread_does_the_work(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(workers, "CAN_FORK", False)
    assert check(cardlab.flip).passed
    assert "no answer" in check(loops, "run", seconds=0.2).failure.got
    assert "SystemExit" in check(sys.exit, "visible").failure.got


def test_printing_is_not_shown(capfd: pytest.CaptureFixture[str]) -> None:
    def visible(cards: list[tuple[int, int]]) -> int:
        print(cards)
        os.write(2, b"noise")
        return cardlab.visible(cards)

    assert check(visible).passed
    assert capfd.readouterr() == ("", "")


def test_an_answer_stays_text() -> None:
    def visible(cards: object) -> None:
        raise ValueError("<script>\x1b[2J")

    verdict = check(visible)
    assert "<script>" not in verdict._repr_html_()
    assert "\x1b" not in repr(verdict)
    assert "(in visible, line" in verdict.failure.got


def test_check_all_finds_tasks_and_not_their_namesakes() -> None:
    namespace = {"flip": np.flip, "maximum": np.maximum, "run": subprocess.run, "isvalid": True}
    assert len(check_all(namespace)) == 0
    assert not check_all(namespace).passed
    verdicts = check_all(namespace | {"visible": len, "mrun": cardlab.run})
    assert {task: each.passed for task, each in verdicts.items()} == {
        "mrun": True,
        "visible": False,
    }
    assert "1 of 2 passed" in repr(verdicts)


def test_a_mistaken_call_says_what_to_do() -> None:
    with pytest.raises(ValueError, match="give task=, one of make_heaps"):
        check(loops)
    with pytest.raises(ValueError, match="no task 'deal'"):
        check(loops, "deal")
    with pytest.raises(TypeError, match="no brackets"):
        check(10, "run")
