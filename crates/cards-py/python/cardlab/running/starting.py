"""Starts workers.

A function that is in memory goes to a forked copy of this process, or with no `fork` to a thread.
A file goes to a fresh Python.
"""

import ctypes
import os
import socket
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from functools import cache, partial

from cardlab import _native
from cardlab.running import workers
from cardlab.running.confinement import python_folders
from cardlab.running.workers import Worker
from cardlab_worker.calling import Function, is_a_program, taking_positions
from cardlab_worker.confining import variables
from cardlab_worker.serving import Work, fork, kill, serve
from cardlab_worker.values import printable


@dataclass(frozen=True)
class Solution:
    """A function or a program to judge, wherever it lives."""

    name: str
    worker: Callable[[], AbstractContextManager[Worker]]
    """Gives a worker that has not called it yet."""
    function: Function | None = None
    """The function itself, if it is in this process."""

    @property
    def is_program(self) -> bool:
        return is_a_program(self.function)

    @staticmethod
    def of(function: Function, otherwise: str) -> "Solution":
        """It is named after the function, or `otherwise` if that has no name."""
        name = printable(str(getattr(function, "__name__", otherwise)))
        start = _forked if workers.CAN_FORK else _threaded
        return Solution(name, partial(start, function), function)


def _forked(function: Function) -> Worker:
    ours, theirs = socket.socketpair()
    with theirs:
        child = fork(theirs, Work(_native, taking_positions(function)), closing=ours)
    return Worker(ours, partial(kill, child), has_alarm=True)


@contextmanager
def _threaded(function: Function) -> Iterator[Worker]:
    ours, theirs = socket.socketpair()
    work = Work(_native, taking_positions(function))
    thread = threading.Thread(target=serve, args=(theirs, work), daemon=True)

    def interrupt() -> int:
        """A thread can be stopped only by an exception, and only while it runs Python."""
        identity = ctypes.c_ulong(thread.ident or 0)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(identity, ctypes.py_object(SystemExit))
        ours.close()
        thread.join(1)
        return 1

    with (
        open(os.devnull, "w", errors="replace") as nowhere,
        redirect_stdout(nowhere),
        redirect_stderr(nowhere),
        Worker(ours, interrupt, has_alarm=False) as worker,
    ):
        thread.start()
        yield worker


def fresh_worker(libraries: list[str]) -> Worker:
    """A worker that has nothing of this process in it. It may import `libraries` once for all."""
    if not workers.CAN_FORK:
        channel, process = _start_python("work")

        def end() -> int:
            process.kill()
            return process.wait()

        return Worker(channel, end, has_alarm=False)

    forker, _ = _forker("fork")
    ours, theirs = socket.socketpair()
    with theirs:
        socket.send_fds(forker, [" ".join(libraries).encode()], [theirs.fileno()])
    number = forker.recv(64)

    def stop() -> int:
        forker.sendall(number)
        return int(forker.recv(64) or 1)

    return Worker(ours, stop, has_alarm=True)


def _start_python(role: str) -> tuple[socket.socket, subprocess.Popen[bytes]]:
    ours, theirs = socket.socketpair()
    theirs.set_inheritable(True)
    arguments = [str(theirs.fileno()), _native.__file__, role]
    with theirs:
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", "cardlab_worker", *arguments],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            env=variables() | {"PYTHONPATH": os.pathsep.join(map(str, python_folders()))},
            # Windows can hand a socket down only along with all that is inheritable.
            close_fds=workers.CAN_FORK,
            pass_fds=[theirs.fileno()] if workers.CAN_FORK else [],
            start_new_session=True,
        )
    return ours, process


_forker = cache(_start_python)
