"""What a worker gives up before it runs a learner's file: other files, and cardlab's answers."""

import os
import sys
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import NoReturn

PASSED_ON = ("HOME", "USERPROFILE", "SYSTEMROOT", "PATH", "LANG", "LC_ALL", "LD_LIBRARY_PATH")
# No plot waits in a window, numpy starts no threads, and a set has the same order in every run.
SETTINGS = {"MPLBACKEND": "Agg", "OPENBLAS_NUM_THREADS": "1", "PYTHONHASHSEED": "0"}
NOBODY = 65534
"""The user and the group that own no file."""


@dataclass(frozen=True)
class Confinement:
    folder: Path
    """The worker's own, with a copy of the student's files."""
    listable: list[str]
    readable: list[str]
    megabytes: int
    is_possible: bool
    """The judge found that this system can confine a process fully."""

    def enter(self, native: ModuleType) -> None:
        os.chdir(self.folder)
        kept = variables()
        os.environ.clear()
        tempfile.tempdir = str(self.folder)
        os.environ.update(kept, HOME=tempfile.tempdir, TMPDIR=tempfile.tempdir)
        limit_memory(self.megabytes)
        if not self.is_possible:
            self._give_up_root()
        shortfall = native.confine(self.listable, self.readable, [self.folder, os.devnull])
        if shortfall and self.is_possible:
            raise OSError(shortfall)

    def _give_up_root(self) -> None:
        """On Gradescope, root could rewrite the results. Python must stay readable, though."""
        if sys.platform != "linux" or os.geteuid() != 0:
            return
        above = [each for path in (str(self.folder), *self.listable) for each in Path(path).parents]
        if all(folder.stat().st_mode & 0o001 for folder in above):
            for path in [self.folder, *self.folder.rglob("*")]:
                os.chown(path, NOBODY, NOBODY)
            os.setgroups([])
            os.setgid(NOBODY)
            os.setuid(NOBODY)


def variables() -> dict[str, str]:
    """A worker's whole environment. Any other variable may hold one of the lecturer's secrets."""
    return {name: os.environ[name] for name in PASSED_ON if name in os.environ} | SETTINGS


def limit_memory(megabytes: int) -> None:
    """Lets the process grow by so much and no more. Only Linux enforces such a limit."""
    if sys.platform == "linux":
        import resource

        # A lower limit may be in force already, and then it stays.
        with suppress(OSError, ValueError):
            pages = int(Path("/proc/self/statm").read_text().split()[0])
            most = pages * resource.getpagesize() + megabytes * 2**20
            resource.setrlimit(resource.RLIMIT_AS, (most, most))


class Withheld(BaseException):
    """A learner's code called one of cardlab's functions that it may not use."""

    def __init__(self, name: str) -> None:
        super().__init__(f"it calls cardlab's own {name}")
        self.name = name


def stand_in_for_cardlab(native: ModuleType, withheld: list[str], lent: set[str]) -> None:
    """From now on `cardlab` has only the `lent` functions. The others are gone from the process."""
    cardlab = sys.modules["cardlab"] = ModuleType("cardlab")
    for name in withheld:
        setattr(cardlab, name, _refusing(name))
    for name in lent:
        setattr(cardlab, name, getattr(native, name))
    native.seal()
    vars(native).clear()


def is_cardlabs(function: object) -> bool:
    return getattr(function, "__module__", None) in ("cardlab._native", __name__)


def _refusing(name: str) -> object:
    def refuse(*arguments: object, **named: object) -> NoReturn:
        raise Withheld(name)

    return refuse
