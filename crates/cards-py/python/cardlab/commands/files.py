"""The files that a command is given, and those that it writes."""

import glob
import os
import shutil
from collections.abc import Iterable
from pathlib import Path


class Refusal(Exception):
    """Bad input or usage. The message names the cause."""


def paths_named(names: Iterable[str]) -> list[Path]:
    """Windows leaves a name such as `*.py` for the program to expand."""
    paths: list[Path] = []
    for name in names:
        matches = [] if os.path.exists(name) else sorted(glob.glob(name))
        paths += map(Path, matches or [name])
    return paths


def check_writable(path: Path) -> None:
    """Finds out before minutes of grading, and not after."""
    folder = path.resolve().parent
    if path.is_dir():
        raise Refusal(f"cannot write {path}: it is a folder")
    if not path.exists() and not folder.is_dir():
        raise Refusal(f"cannot write {path}: there is no folder {folder}")
    if not os.access(path if path.exists() else folder, os.W_OK):
        raise Refusal(f"cannot write {path}: there is no permission")


def write_whole(path: Path, text: str, encoding: str = "utf-8") -> None:
    """Writes all of it or nothing. A link is followed, and a device or a pipe is written to."""
    data = text.encode(encoding)
    if path.exists() and not path.is_file():
        path.write_bytes(data)
        return
    target = path.resolve()
    draft = target.with_name(f".cardlab-{os.getpid()}.part")
    try:
        draft.write_bytes(data)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
