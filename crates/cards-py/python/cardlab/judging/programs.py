"""A program in any language, wrapped as a function that speaks a contest's standard input."""

import re
import signal
import subprocess
import tempfile
import threading
import time
from collections import deque
from collections.abc import Sequence
from typing import IO, Any

from cardlab.judging.task import TASKS
from cardlab_worker.calling import ProgramError

MOST_OUTPUT = 32 * 2**20
MOST_SECONDS = 60
# How Python, Java, Rust, C++, Go and JavaScript say that the stack or the memory ran out.
OUT_OF_ROOM = re.compile(
    "RecursionError|stack ?overflow|call stack size|MemoryError|bad_alloc|memory allocation of",
    re.IGNORECASE,
)
# How Java, JavaScript, Rust and Python begin a line of a stack trace.
STACK_FRAME = re.compile(r'\s+(at |[0-9]+: |File ")')


class Program:
    """Calling it runs the program once. `program` makes one."""

    def __init__(self, argv: list[str], task: str, name: str) -> None:
        self.argv = argv
        self.task = task
        self.__name__ = name
        self._form = TASKS[task].text_form()

    def __repr__(self) -> str:
        return f"program({self.argv!r}, {self.task!r})"

    def __call__(self, *arguments: object) -> Any:
        return self.timed(*arguments)[0]

    def input_for(self, arguments: Sequence[Any]) -> str:
        """The text that the program reads: a line for each argument."""
        return self._form.input_for(arguments)

    def timed(self, *arguments: object) -> tuple[Any, float]:
        """The answer, and the seconds from the program's start to its end."""
        with tempfile.TemporaryFile() as given:
            given.write(self.input_for(arguments).encode())
            given.seek(0)
            start = time.perf_counter()
            printed = _output_of(self.argv, given)
            seconds = time.perf_counter() - start
        return self._form.answer_in(printed, arguments), seconds


def _output_of(argv: list[str], given: IO[bytes]) -> str:
    pipe = subprocess.PIPE
    with subprocess.Popen(argv, stdin=given, stdout=pipe, stderr=pipe) as process:
        assert process.stdout and process.stderr
        complaints: deque[bytes] = deque(maxlen=2000)
        listener = threading.Thread(target=complaints.extend, args=(process.stderr,), daemon=True)
        listener.start()
        timer = threading.Timer(MOST_SECONDS, process.kill)
        timer.daemon = True
        timer.start()
        printed = process.stdout.read(MOST_OUTPUT)
        if len(printed) == MOST_OUTPUT:
            process.stdout.close()
        process.wait()
        timer.cancel()
        listener.join()
    if len(printed) == MOST_OUTPUT:
        raise ProgramError("printed more than the limit of 32 MiB")
    if process.returncode != 0:
        complaint = b"".join(complaints).decode(errors="replace")
        is_out_of_room = process.returncode == -signal.SIGSEGV or OUT_OF_ROOM.search(complaint)
        text = f"ended with status {process.returncode}. {_message_in(complaint)}"
        raise ProgramError(text, is_out_of_room=bool(is_out_of_room))
    return printed.decode(errors="replace")


def _message_in(complaint: str) -> str:
    """Its last lines, without those of a stack trace."""
    lines = [line for line in complaint.strip().splitlines() if not STACK_FRAME.match(line)]
    return " ".join(lines[-4:])
