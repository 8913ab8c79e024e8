"""The judge passes every right solution, and fails every wrong one with the right hint."""

from collections.abc import Callable

import pytest

import cardlab
from cardlab.tasks import TASKS
from commands import NEVER_REACHED
from solutions import contests, flips, hands, heaps, positions  # noqa: F401 (this marks them)
from solutions.marks import RIGHT, WRONG


@pytest.mark.parametrize(("task", "solution", "remark"), RIGHT)
def test_a_right_solution_passes(task: str, solution: Callable[..., object], remark: str) -> None:
    verdict = cardlab.check(solution, task)
    assert verdict.passed, verdict
    assert remark in " ".join(verdict.notes)


def test_an_mrun_that_only_does_arithmetic_gets_no_remark() -> None:
    assert cardlab.check(positions.by_argwhere, "mrun").notes == ()


@pytest.mark.parametrize(("task", "solution", "hint"), WRONG)
def test_a_wrong_solution_fails(task: str, solution: Callable[..., object], hint: str) -> None:
    verdict = cardlab.check(solution, task, seconds=NEVER_REACHED)
    assert not verdict.passed
    assert hint in (verdict.failure.hint or ""), verdict


def test_every_task_has_solutions_of_both_kinds() -> None:
    assert {entry[0] for entry in RIGHT} == {entry[0] for entry in WRONG} == set(TASKS)


def test_our_own_functions_pass() -> None:
    verdicts = cardlab.check_all(cardlab)
    assert list(verdicts) == list(TASKS)
    assert verdicts.passed, verdicts
