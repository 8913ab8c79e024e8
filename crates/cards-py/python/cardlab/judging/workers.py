"""Runs a learner's function where it can be stopped, so that the notebook lives on.

A worker answers questions one at a time. Where there is `fork`, it is a copy of this process: it
has every function that the notebook defined, and can be killed whatever it is doing. Elsewhere
it is a thread, which can be stopped only while it runs Python.
"""

import ctypes
import os
import queue
import signal
import sys
import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from multiprocessing import Pipe
from typing import TypeVar

from cardlab.judging.limits import how_it_ended, leave_the_terminal, limit_memory

Question = TypeVar("Question")
Answer = TypeVar("Answer")

CAN_FORK = hasattr(os, "fork")
MEGABYTES = 2048

_stays_in_the_group = False


def keep_workers_in_this_group() -> None:
    """From now on, whoever kills this process's group kills its workers too."""
    global _stays_in_the_group
    _stays_in_the_group = True


class Stopped(Exception):
    """The worker gave no answer, and can answer no more. The message says why."""

    is_out_of_room = False


class TooSlow(Stopped):
    def __init__(self, seconds: float) -> None:
        super().__init__(f"no answer after {seconds:g} s")


class Ended(Stopped):
    def __init__(self, exit_code: int) -> None:
        super().__init__(how_it_ended(exit_code))
        # This is how a recursion ends once a learner has raised Python's limit on it.
        self.is_out_of_room = exit_code == -signal.SIGSEGV


@contextmanager
def worker(
    job: Callable[[Question], Answer], *, runs_a_program: bool
) -> Iterator[Callable[[Question, float], Answer]]:
    """Gives a function that asks `job` a question, and waits at most so many seconds."""
    with _process(job, runs_a_program) if CAN_FORK else _thread(job) as ask:
        yield ask


@contextmanager
def _process(
    job: Callable[[Question], Answer], runs_a_program: bool
) -> Iterator[Callable[[Question, float], Answer]]:
    parent_end, child_end = Pipe()
    with warnings.catch_warnings():
        # Python warns of forking beside threads. The copy never uses a notebook's threads.
        warnings.simplefilter("ignore", DeprecationWarning)
        child = os.fork()
    if child == 0:
        try:
            parent_end.close()
            _become_a_worker(runs_a_program)
            while True:
                question, seconds = child_end.recv()
                # Should the parent be killed meanwhile, the alarm ends an endless loop.
                signal.alarm(int(seconds) + 5)
                answer = job(question)
                signal.alarm(0)
                child_end.send(answer)
        finally:
            os._exit(1)
    child_end.close()
    exit_code: int | None = None

    def stop() -> int:
        nonlocal exit_code
        if exit_code is None:
            for kill in (os.killpg, os.kill):
                with suppress(ProcessLookupError, PermissionError):
                    kill(child, signal.SIGKILL)
            exit_code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        return exit_code

    def ask(question: Question, seconds: float) -> Answer:
        try:
            parent_end.send((question, seconds))
            if not parent_end.poll(seconds):
                raise TooSlow(seconds)
            answer: Answer = parent_end.recv()
        except (EOFError, OSError):
            raise Ended(stop()) from None
        return answer

    try:
        yield ask
    finally:
        stop()
        parent_end.close()


def _become_a_worker(runs_a_program: bool) -> None:
    if not _stays_in_the_group:
        os.setpgid(0, 0)  # In a group of its own, it is killed together with whatever it starts.
    for number in (signal.SIGALRM, signal.SIGHUP, signal.SIGTERM):
        signal.signal(number, signal.SIG_DFL)
    sys.settrace(None)
    leave_the_terminal()
    if "numpy.random" in sys.modules:
        # Each copy would draw the same numbers. Python's own `random` sees to this by itself.
        sys.modules["numpy.random"].seed()
    if runs_a_program:
        # The alarm must end the program too. Its memory has no limit, because Java and others
        # reserve far more than they use, and cannot start under one.
        signal.signal(signal.SIGALRM, lambda *_: os.killpg(0, signal.SIGKILL))
    else:
        limit_memory(MEGABYTES)


@contextmanager
def _thread(job: Callable[[Question], Answer]) -> Iterator[Callable[[Question, float], Answer]]:
    answers: queue.SimpleQueue[Answer] = queue.SimpleQueue()

    def ask(question: Question, seconds: float) -> Answer:
        thread = threading.Thread(target=lambda: answers.put(job(question)), daemon=True)
        thread.start()
        try:
            return answers.get(timeout=seconds)
        except queue.Empty:
            _interrupt(thread)
            raise TooSlow(seconds) from None
        except KeyboardInterrupt:
            _interrupt(thread)
            raise

    with (
        open(os.devnull, "w", errors="replace") as nowhere,
        redirect_stdout(nowhere),
        redirect_stderr(nowhere),
    ):
        yield ask


def _interrupt(thread: threading.Thread) -> None:
    """Raises SystemExit in the thread."""
    identity = ctypes.c_ulong(thread.ident or 0)
    ctypes.pythonapi.PyThreadState_SetAsyncExc(identity, ctypes.py_object(SystemExit))
    thread.join(1)
