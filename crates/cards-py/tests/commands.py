"""Runs `python -m cardlab` as a user would, on files that a test makes."""

import csv
import json
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

RIGHT = "def visible(cards):\n    return sum(top for top, _ in cards)\n"
WRONG = "def visible(cards):\n    return -len(cards)\n"
NEVER_REACHED = 600
"""Seconds. Only a test of something that never ends sets a limit that is reached."""

Rows = dict[str, dict[str, str]]


def cardlab_in(folder: Path, *arguments: str, status: int = 0) -> str:
    """What the command printed, or for status 2, its message."""
    command = [sys.executable, "-m", "cardlab", *arguments]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert result.returncode == status, result.stdout + result.stderr
    if status == 2:
        assert result.stdout == ""
        return result.stderr
    return result.stdout


def marks_in(folder: Path, *arguments: str) -> Rows:
    """The rows of `grade --csv`, by student."""
    limits = [f"--seconds={NEVER_REACHED}", f"--timeout={NEVER_REACHED}"]
    printed = cardlab_in(folder, "grade", "--csv", *limits, *arguments)
    return {row["student"].lstrip("'"): row for row in csv.DictReader(printed.splitlines())}


def write(folder: Path, files: Mapping[str, str | bytes]) -> None:
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)


def notebook(*cells: str) -> str:
    code = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# Lab"}, *code]})
