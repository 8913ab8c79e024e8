"""Grades one file, in a process of its own.

If a statement of the file hangs or ends that process, the file is run again without it.
"""

import multiprocessing
import os
import signal
import sys
import tempfile
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from cardlab.grading.rules import Rules
from cardlab.grading.running import OUT_OF_MEMORY, Job, Judging, Missing, Running, run_file
from cardlab.judging.limits import how_it_ended
from cardlab.judging.verdict import Verdict

if sys.platform == "win32":
    PROCESSES = multiprocessing.get_context("spawn")
else:
    # A fork server imports numpy and IPython once, and not again for each file.
    PROCESSES = multiprocessing.get_context("forkserver")
    PROCESSES.set_forkserver_preload(["cardlab.grading.running", "IPython.core.inputtransformer2"])

CALLED_OFF = threading.Event()
"""Setting this ends every file's process, in whichever thread it is being waited for."""
SECONDS_BETWEEN_LOOKS = 0.1


class CalledOff(Exception):
    """The grader is ending."""


@dataclass
class Grade:
    """What was found in one file."""

    results: dict[str, Verdict | Missing] = field(default_factory=dict)
    """For each task."""
    notes: list[str] = field(default_factory=list)
    """On what was passed over."""
    not_found: str | None = None
    """The least pressing note, on the modules and names that are not there."""
    cut_short: str | None = None
    """Why the judging did not finish."""
    skipped: set[int] = field(default_factory=set)
    """The statements that hung, or ended the process."""


def grade(job: Job) -> Grade:
    deadline = time.monotonic() + job.rules.timeout
    stopped: dict[int, str] = {}
    while True:
        result = Grade(notes=list(stopped.values()), skipped=set(stopped))
        culprit = _run_once(job, result, deadline)
        if culprit is None:
            return result
        stopped[culprit.index] = f"{culprit.place} {result.cut_short}"
        if time.monotonic() >= deadline:
            result.cut_short = stopped[culprit.index]
            return result


def _run_once(job: Job, result: Grade, deadline: float) -> Running | None:
    """Fills in `result`. Returns the statement that cut it short, if one did."""
    receiver, sender = PROCESSES.Pipe(duplex=False)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, receiver:
        process = PROCESSES.Process(target=run_file, args=(job, folder, result.skipped, sender))
        process.start()
        try:
            sender.close()
            return _listen(receiver, process, result, job.rules, deadline)
        finally:
            _kill(process)


def _listen(
    receiver: Connection, process: BaseProcess, result: Grade, rules: Rules, deadline: float
) -> Running | None:
    running: Running | None = None
    waiting: list[str] | None = None
    while waiting is None or waiting:
        left = deadline - time.monotonic()
        # The first import of a large package can take long, through no fault of the learner's.
        patience = rules.seconds * (4 if running.is_import else 1) if running else left
        try:
            message = _receive(receiver, min(patience, left))
        except TimeoutError:
            spent = f"the file's {rules.timeout:g} s" if left <= patience else f"{patience:g} s"
            result.cut_short = f"was stopped after {spent}"
            break
        except (EOFError, OSError):  # Windows reports a closed pipe as BrokenPipeError.
            result.cut_short = _how_it_ended(process)
            break
        if isinstance(message, Running):
            running = message
        elif isinstance(message, Judging):
            running = None
            waiting = message.tasks
            result.notes += message.notes
            result.not_found = message.not_found
        elif waiting:
            result.results[waiting.pop(0)] = message
    for task in waiting or ():
        result.results[task] = Missing(task, str(result.cut_short))
    return running


def _receive(receiver: Connection, seconds: float) -> Running | Judging | Verdict | Missing:
    """Raises TimeoutError if no message comes in time."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        if CALLED_OFF.is_set():
            raise CalledOff
        if receiver.poll(SECONDS_BETWEEN_LOOKS):
            message: Running | Judging | Verdict | Missing = receiver.recv()
            return message
    raise TimeoutError


def _how_it_ended(process: BaseProcess) -> str:
    process.join(5)
    status = process.exitcode or 0
    return "ran out of memory" if status == OUT_OF_MEMORY else how_it_ended(status)


def _kill(process: BaseProcess) -> None:
    """Together with whatever it started."""
    if sys.platform != "win32" and process.pid:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.join()
