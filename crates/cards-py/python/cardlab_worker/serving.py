"""A worker's life: it takes the judge's requests one at a time, and replies to each.

A request names a method of `Work`. It comes pickled, since the judge is trusted. The reply is a
line of JSON, since the worker is not.
"""

import builtins
import json
import os
import pickle
import signal
import socket
import sys
import warnings
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from cardlab_worker import calling
from cardlab_worker.calling import Function
from cardlab_worker.confining import Confinement, limit_memory, stand_in_for_cardlab
from cardlab_worker.defining import Script, Wanted

MEGABYTES = 2048
OUT_OF_MEMORY = 86
"""The exit status that tells the judge so."""


@dataclass
class Work:
    """A worker starts with a function in hand, or else opens a file and chooses one from it."""

    native: ModuleType
    function: Function = NotImplemented
    script: Script = NotImplemented

    def confine(self, confinement: Confinement) -> None:
        confinement.enter(self.native)

    def open(self, path: Path, wanted: Wanted, withheld: list[str], lent: set[str]) -> object:
        """Reads the file, and lists its statements. None of them has run yet."""
        stand_in_for_cardlab(self.native, withheld, lent)
        self.script = Script(path, wanted)
        return [[each.place, each.is_import] for each in self.script.statements]

    def run(self, index: int) -> None:
        self.script.run(self.script.statements[index])

    def findings(self) -> object:
        return self.script.findings()

    def choose(self, name: str) -> None:
        self.function = calling.taking_positions(self.script.functions[name])

    def copy(self) -> object:
        """A copy of this process takes over, until it ends. So what it changes is forgotten."""
        child = os.fork()
        if child == 0:
            draw_other_numbers()
            return None
        set_alarm(0)
        return {"ended": os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])}

    def end(self) -> NoReturn:
        os._exit(0)

    def attempt(self, *details: Any) -> object:
        return calling.attempt(self.function, *details)

    def time(self, *details: Any) -> object:
        return calling.timings(self.function, *details)


def serve(judge: socket.socket, work: Work) -> None:
    """Returns once the judge has gone, or has told this thread to stop."""
    with judge, judge.makefile("rb") as requests, suppress(EOFError, OSError, SystemExit):
        while True:
            method, arguments, seconds = pickle.load(requests)
            try:
                if seconds:
                    set_alarm(seconds)
                reply = json.dumps(getattr(work, method)(*arguments))
            except MemoryError:
                os._exit(OUT_OF_MEMORY)
            if seconds:
                set_alarm(0)
            judge.sendall(reply.encode() + b"\n")


def set_alarm(seconds: float) -> None:
    """The alarm ends this process, whatever it is doing. 0 turns it off."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_REAL, seconds)


def fork(channel: socket.socket, work: Work, *, closing: socket.socket) -> int:
    """Starts a worker that is a copy of this process, less one socket. Returns its number."""
    with warnings.catch_warnings():
        # Python warns of forking beside threads. The copy never uses a notebook's threads.
        warnings.simplefilter("ignore", DeprecationWarning)
        child = os.fork()
    if child != 0:
        return child
    try:
        closing.close()
        os.setsid()  # In a group of its own, it is killed together with whatever it starts.
        for number in (signal.SIGALRM, signal.SIGHUP, signal.SIGTERM):
            signal.signal(number, signal.SIG_DFL)
        if calling.is_a_program(work.function):
            # The alarm must end the program too. Its memory has no limit here, because Java and
            # others reserve far more than they use, and cannot start under one.
            signal.signal(signal.SIGALRM, lambda *_: os.killpg(0, signal.SIGKILL))
        elif work.function is not NotImplemented:
            limit_memory(MEGABYTES)
        sys.settrace(None)
        leave_the_terminal()
        draw_other_numbers()
        serve(channel, work)
    finally:
        os._exit(1)


def kill(worker: int) -> int:
    """Ends a worker that this process forked, and all that it started. Returns its exit status."""
    for send in (os.killpg, os.kill):
        with suppress(ProcessLookupError, PermissionError):
            send(worker, signal.SIGKILL)
    return os.waitstatus_to_exitcode(os.waitpid(worker, 0)[1])


def draw_other_numbers() -> None:
    """Or each copy of a process would draw the same. Python's `random` sees to this by itself."""
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed()


def leave_the_terminal() -> None:
    """From now on printing goes nowhere, and there is nothing to read."""
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    # A notebook has its own streams and its own `input`, which talk to the browser.
    sys.stdin = os.fdopen(nowhere, "r", closefd=False)
    sys.stdout = sys.stderr = os.fdopen(nowhere, "w", errors="replace", closefd=False)
    builtins.input = _no_input


def _no_input(prompt: object = "", /) -> NoReturn:
    raise EOFError("nobody is there to answer input(); use the function's arguments")
