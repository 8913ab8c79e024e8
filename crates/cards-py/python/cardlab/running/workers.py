"""The judge's end of a worker, which runs a learner's code. Nothing that it says is trusted."""

import json
import os
import pickle
import signal
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any

from cardlab_worker.serving import OUT_OF_MEMORY

CAN_FORK = hasattr(os, "fork")
LONGEST_REPLY = 64 * 2**20
SECONDS_OF_GRACE = 2


class Stopped(Exception):
    """The worker gave no answer, and can answer no more. The message says why."""

    is_out_of_room = False


class TooSlow(Stopped):
    def __init__(self, seconds: float) -> None:
        super().__init__(f"no answer after {seconds:g} s")


class Ended(Stopped):
    def __init__(self, status: int) -> None:
        """A negative status is the signal that killed it."""
        how = f"crashed Python (signal {-status})" if status < 0 else None
        how = "ran out of memory" if status == OUT_OF_MEMORY else how
        super().__init__(how or f"ended Python (exit status {status})")
        # A crash is how a recursion ends once a learner has raised Python's limit on it.
        self.is_out_of_room = status in (OUT_OF_MEMORY, -signal.SIGSEGV)


class Garbled(Stopped):
    def __init__(self) -> None:
        super().__init__("sent the judge something that is no answer, or is over 64 MiB")


class OutOfTime(Exception):
    def __init__(self) -> None:
        super().__init__("was stopped, as the file's time had run out")


class Worker(AbstractContextManager["Worker"]):
    def __init__(self, channel: socket.socket, kill: Callable[[], int], has_alarm: bool) -> None:
        """`kill` ends the worker, and returns its exit status."""
        self._channel = channel
        self._kill = kill
        self._has_alarm = has_alarm
        self._is_a_copy = False
        self.status: int | None = None
        """The exit status, once it has been stopped."""
        self.deadline = float("inf")

    def ask(self, seconds: float, shape: object, method: str, *arguments: object) -> Any:
        """Calls a method of the worker's `Work`, and returns a reply that `fits` the shape."""
        # A copy ends by its own alarm, and its original lives on. Any other worker is killed from
        # here, and has an alarm only in case this process is killed first.
        later = seconds + SECONDS_OF_GRACE
        alarm, patience = (seconds, later) if self._is_a_copy else (later, seconds)
        request = pickle.dumps((method, arguments, alarm if self._has_alarm else 0))
        try:
            reply = self._exchange(request, min(time.monotonic() + patience, self.deadline))
        except TimeoutError:
            self.stop()
            raise OutOfTime if time.monotonic() >= self.deadline else TooSlow(seconds) from None
        except (EOFError, OSError):
            raise Ended(self.stop()) from None
        if self._is_a_copy and isinstance(reply, dict) and fits(status := reply.get("ended"), int):
            self._is_a_copy = False
            raise TooSlow(seconds) if status == -signal.SIGALRM else Ended(int(status or 0))
        if not fits(reply, shape):
            self.stop()
            raise Garbled
        return reply

    def _exchange(self, request: bytes, end: float) -> object:
        """Returns NotImplemented, which fits no shape, for a reply that is not one line of JSON."""
        self._wait_until(end)
        self._channel.sendall(request)
        reply = bytearray()
        while not reply.endswith(b"\n") and len(reply) < LONGEST_REPLY:
            self._wait_until(end)
            reply += (piece := self._channel.recv(2**16))
            if not piece:
                raise EOFError
        try:
            return json.loads(reply)
        except (ValueError, RecursionError):
            return NotImplemented

    def _wait_until(self, end: float) -> None:
        if (left := end - time.monotonic()) <= 0:
            raise TimeoutError
        self._channel.settimeout(left)

    @contextmanager
    def copy(self, seconds: float) -> Iterator[None]:
        """Afterwards the worker has forgotten what was done meanwhile, or else is stopped."""
        try:
            if CAN_FORK:
                self.ask(seconds, None, "copy")
                self._is_a_copy = True
            yield
            if self._is_a_copy:
                with suppress(Stopped):  # That is what is asked for.
                    self.ask(seconds, None, "end")
        finally:
            if self._is_a_copy or not CAN_FORK:
                self.stop()

    def __exit__(self, *error: object) -> None:
        self.stop()

    def stop(self) -> int:
        if self.status is None:
            self._is_a_copy = False
            self.status = self._kill()
            self._channel.close()
        return self.status


def fits(reply: object, shape: Any) -> bool:
    """A shape is a type or None, `[shape]` for a list of any length, or a tuple for a fixed one."""
    if not isinstance(shape, list | tuple):
        return reply is None if shape is None else isinstance(reply, shape)
    if not isinstance(reply, list):
        return False
    shapes = shape * len(reply) if isinstance(shape, list) else shape
    return len(reply) == len(shapes) and all(map(fits, reply, shapes))
