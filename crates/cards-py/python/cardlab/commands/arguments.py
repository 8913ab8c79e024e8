"""The command line."""

import argparse
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import partial
from pathlib import Path

from cardlab import practice
from cardlab.checking import check_seconds, checked_sizes
from cardlab.commands.files import Refusal
from cardlab.exercises import run_exercises
from cardlab.running.confinement import Rules, remove
from cardlab.tasks import TASKS
from cardlab_worker.calling import Function

MOST_JOBS_BY_DEFAULT = 8
# Gradescope gives 768 MB in all. A worker and its copy may each take this much, beside the judge.
MEGABYTES_ON_GRADESCOPE = 300

LAB = """Writes a blank notebook for each set of exercises, and starter programs in Rust and C++. It
replaces no file."""
CHECK = """Judges the functions in a script or a notebook, or judges a program. The exit status is 1
if one fails."""
RACE = """Checks the functions or programs in these files, and times those that pass on growing
inputs. The exit status is 1 if one fails."""
GRADE = """Judges the functions in scripts and notebooks, and prints a row for each student. In a
folder or a zip, each subfolder is a student, and so is each loose file. A download from Canvas or
Moodle is read as it is. Each file runs confined to a copy of its own student's work."""
INSTALL_FROM = """where a notebook gets cardlab if no wheel beside it fits: the address of a
wheel, or of a page that links to wheels"""
TASK = f"""a task that was set, so that a file without it fails; give it once for each. The default
is every task that any file has. NAME is the function to judge, if it is not named after the task.
The tasks: {", ".join(TASKS)}"""
MEMORY = f"""the memory that a file may take, on Linux (default: {Rules.megabytes}, or
{MEGABYTES_ON_GRADESCOPE} with --gradescope)"""
GRADESCOPE = "take the one PATH as one student's work, and write Gradescope's results.json"


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="python -m cardlab")
    top.set_defaults(gradescope=None)
    commands = top.add_subparsers(dest="command", required=True)
    lab = commands.add_parser("lab", help="write the blank notebooks", description=LAB)
    check = commands.add_parser("check", help="check your work", description=CHECK)
    race = commands.add_parser("race", help="time your work", description=RACE)
    grade = commands.add_parser("grade", help="grade a class", description=GRADE)

    lab.add_argument("folder", type=Path, metavar="FOLDER")
    lab.add_argument("--install-from", default="", metavar="ADDRESS", help=INSTALL_FROM)
    check.add_argument("files", nargs=1, metavar="FILE", help="a script, a notebook or a program")

    race.add_argument("files", nargs="+", metavar="FILE", help="a script, a notebook or a program")
    _option(race, "--limit SECONDS", seconds, "a function stops once a call takes this long", 0.1)
    _option(race, "--sizes N,N,...", sizes, "the sizes of the inputs")

    grade.add_argument("files", nargs="+", metavar="PATH", help="a file, a folder or a zip")
    grade.add_argument("--csv", action="store_true", help="print CSV, for a spreadsheet")
    grade.add_argument("--trust", action="store_true", help="grade even with no confinement")
    _option(grade, "--output FILE", Path, "write CSV to a file, ready for Excel")
    _option(grade, "--feedback FOLDER", Path, "write a page for each student")
    _option(grade, "--gradescope FILE", Path, GRADESCOPE)
    _option(grade, "--seed N", int, "draw the same further cases on any computer")
    jobs = min(_processors(), MOST_JOBS_BY_DEFAULT)
    _option(grade, "--jobs N", positive, "how many students to grade at once", jobs)

    for each in (check, race, grade):
        each.add_argument("--task", action="append", default=[], metavar="TASK[=NAME]", help=TASK)
        _option(each, "--seconds SECONDS", seconds, "for one statement or call", Rules.seconds)
        _option(each, "--timeout SECONDS", seconds, "for one file", Rules.timeout)
        _option(each, "--memory MIB", positive, MEMORY)
    for each in (lab, check, race, grade):
        _option(each, "--exercises FILE.py", Path, "a file that calls cardlab.exercise")
    return top


def _option(
    command: argparse.ArgumentParser, usage: str, kind: Function, text: str, default: object = None
) -> None:
    flag, value = usage.split()
    text += f" (default: {default})" if default else ""
    command.add_argument(
        flag, type=partial(_explained, kind), default=default, metavar=value, help=text
    )


def add_exercises(file: Path | None) -> None:
    """From a lecturer's script, or from the data that `lab` made of one."""
    if file and not file.is_file():
        raise Refusal(f"--exercises: there is no file {file}")
    try:
        if file and file.suffix == ".json":
            practice.load_exercises(file)
        elif file:
            # What the script prints must not end up among the marks.
            with redirect_stdout(sys.stderr):
                run_exercises(file)
    except ValueError as error:
        raise Refusal(f"--exercises: {error}") from None


@contextmanager
def rules_from(options: argparse.Namespace) -> Iterator[Rules]:
    """Adds the exercises, and gives the rules. Their scratch folder is removed afterwards."""
    exercises = options.exercises
    beside = Path(options.files[0]).parent / practice.FILE_NAME
    is_practising = options.command != "grade" and beside.is_file()
    add_exercises(exercises or (beside if is_practising else None))
    tasks = _tasks_from(options.task)
    usual = MEGABYTES_ON_GRADESCOPE if options.gradescope else Rules.megabytes
    scratch = Path(tempfile.mkdtemp(prefix="cardlab-")).resolve()
    scratch.chmod(0o711)  # A worker may become another user.
    private = (scratch, exercises) if exercises else (scratch,)
    try:
        yield Rules(
            scratch, tasks, options.seconds, options.timeout, options.memory or usual, private
        )
    finally:
        remove(scratch)


def _tasks_from(texts: list[str]) -> dict[str, str | None]:
    tasks: dict[str, str | None] = {}
    for text in texts:
        task, equals, name = text.partition("=")
        if task not in TASKS:
            raise Refusal(f"--task: there is no task {task!r}; the tasks are {', '.join(TASKS)}")
        if equals and not name.isidentifier():
            raise Refusal(f"--task: {name!r} is not the name of a function")
        if tasks.setdefault(task, name or None) != (name or None):
            raise Refusal(f"--task: {task} is given twice, with different functions")
    return tasks


def _processors() -> int:
    """Those that this process may use, which in a container may be few of the machine's."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _explained(read: Function, text: str) -> object:
    """argparse hides the words of a ValueError."""
    try:
        return read(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def seconds(text: str) -> float:
    check_seconds(float(text))
    return float(text)


def positive(text: str) -> int:
    if not 1 <= int(text) <= 2**30:
        raise ValueError(f"it must be from 1 to {2**30}, not {text}")
    return int(text)


def sizes(text: str) -> list[int]:
    return checked_sizes([int(word) for word in text.split(",")])
