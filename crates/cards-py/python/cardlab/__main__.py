"""`python -m cardlab`: the commands `lab`, `check`, `race` and `grade`."""

import io
import os
import signal
import sys

from cardlab.commands.arguments import parser
from cardlab.commands.check import check, race
from cardlab.commands.files import Refusal
from cardlab.commands.grade import grade
from cardlab.commands.lab import lab
from cardlab_worker.values import printable

COMMANDS = {"lab": lab, "check": check, "race": race, "grade": grade}


def main() -> int:
    options = parser().parse_args()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    exit_on_signals()
    return COMMANDS[options.command](options)


def exit_on_signals() -> None:
    """Turns these signals into an exit, which stops the learners' processes on its way out."""
    for name in ("SIGHUP", "SIGTERM"):
        number = getattr(signal, name, None)  # Windows has no SIGHUP.
        # Under `nohup` the signal is ignored, and stays so.
        if number and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda received, _: sys.exit(128 + received))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except BrokenPipeError:
        # Python would otherwise complain as it flushes the closed pipe on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (Refusal, OSError) as error:
        print(f"error: {printable(str(error))}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
