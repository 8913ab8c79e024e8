"""Gives a worker a folder of its own, and lets it read Python's files but nobody else's."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import cardlab_worker
from cardlab import _native
from cardlab.running.workers import Stopped, Worker
from cardlab_worker.confining import Confinement
from cardlab_worker.serving import MEGABYTES

# What Python, numpy and matplotlib need from the system.
SYSTEM = (
    *("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/etc/ld.so.cache"),
    *("/usr/share/fonts", "/usr/share/zoneinfo", "/dev/urandom"),
)
SECONDS_TO_START = 60
CARDLAB = Path(_native.__file__).resolve().parent


@dataclass(frozen=True)
class Rules:
    """What every file is held to."""

    scratch: Path
    """A folder for the workers' own folders."""
    tasks: Mapping[str, str | None] = field(default_factory=dict)
    """Those that were set, each with its function's name if one was given."""
    seconds: float = 5
    """For one statement of the file, or one call."""
    timeout: float = 60
    """For the whole file."""
    megabytes: int = MEGABYTES
    private: tuple[Path, ...] = ()
    """What no worker may read, even if it lies among Python's own files."""
    seed: int | None = None
    """For the further cases. With none, only the practice cases are tried."""


@cache
def why_not_confined() -> str | None:
    """None if this system can confine a process. It finds out by confining a spare thread."""
    with ThreadPoolExecutor(1) as spare:
        return spare.submit(_native.confine, [], [], []).result()


def confine(worker: Worker, folder: Path, rules: Rules) -> None:
    """No learner's code has run yet, so a failure is the system's, and must cost nobody a mark."""
    listable, readable = _what_may_be_read(rules.private)
    confinement = Confinement(folder, listable, readable, rules.megabytes, not why_not_confined())
    try:
        worker.ask(SECONDS_TO_START, None, "confine", confinement)
    except Stopped as stopped:
        raise OSError(f"a process for the learner's code could not start: it {stopped}") from None


def folder_with(files: Mapping[Path, Path], rules: Rules) -> Path:
    """A new folder with copies of the files. It is alone in its parent, so `..` holds nothing."""
    folder = Path(tempfile.mkdtemp(dir=rules.scratch), "work")
    folder.parent.chmod(0o711)  # The worker may become another user.
    folder.mkdir()
    for name, path in files.items():
        # If it cannot be copied, then reading it fails, and that gets a note.
        with suppress(OSError):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, folder / name)
    return folder


def remove(folder: Path) -> None:
    # A learner's code may have nested folders too deeply for Python.
    with suppress(RecursionError):
        shutil.rmtree(folder, ignore_errors=True)


def python_folders() -> list[Path]:
    """Where Python finds its modules, except the working folder, which may hold the class."""
    folders = [Path(entry).resolve() for entry in sys.path]
    folders = [folder for folder in folders if folder != Path.cwd()]
    return [*folders, Path(cardlab_worker.__file__).resolve().parents[1]]


@cache
def _what_may_be_read(private: tuple[Path, ...]) -> tuple[list[str], list[str]]:
    """The folders whose names may be listed, and the paths whose contents may be read."""
    itself = [sys.executable, f"{sys.prefix}/pyvenv.cfg", f"{sys.base_prefix}/lib"]
    itself += filter(os.path.isabs, os.environ.get("LD_LIBRARY_PATH", "").split(":"))
    roots = [*python_folders(), *(Path(path).resolve() for path in (*itself, *SYSTEM))]
    other_installs = [path for root in roots for path in root.glob("python3*/*-packages/cardlab")]
    hidden = {path.resolve() for path in (CARDLAB, *other_installs, *private)}
    roots = sorted({root for root in roots if root.exists()} - hidden)
    folders = [str(root) for root in roots if root.is_dir()]
    return folders, [str(path) for root in roots for path in _all_but(hidden, root)]


def _all_but(hidden: set[Path], path: Path) -> Iterator[Path]:
    """Landlock allows a whole folder or none of it, so one that holds a secret is taken apart."""
    real = Path(os.path.realpath(path))
    if not any(secret.is_relative_to(real) for secret in hidden):
        yield real
    elif real not in hidden and not path.is_symlink():
        for entry in path.iterdir():
            yield from _all_but(hidden, entry)
