"""The command line."""

import argparse
import os
from pathlib import Path

from cardlab.checking import check_seconds, checked_sizes
from cardlab.commands.files import Refusal
from cardlab.grading.rules import Rules
from cardlab.tasks import TASKS

MOST_JOBS_BY_DEFAULT = 8

LAB = """Writes a blank notebook for each set of exercises, and starter programs in Rust and C++. It
replaces no file."""
CHECK = """Judges the functions in a script or a notebook, or judges a program. The exit status is 1
if one fails."""
RACE = """Checks the functions or programs in these files, and times those that pass on growing
inputs. The exit status is 1 if one fails."""
GRADE = """Judges the functions in scripts and notebooks, and prints a row for each student. In a
folder or a zip, each subfolder is a student, and so is each loose file. Each file runs in its own
process, under limits. This is no sandbox: a file can do whatever you can."""


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="python -m cardlab")
    commands = top.add_subparsers(dest="command", required=True)
    lab = commands.add_parser("lab", help="write the blank notebooks", description=LAB)
    check = commands.add_parser("check", help="check your work", description=CHECK)
    race = commands.add_parser("race", help="time your work", description=RACE)
    grade = commands.add_parser("grade", help="grade a class", description=GRADE)

    lab.add_argument("folder", type=Path, metavar="FOLDER")
    lab.add_argument(
        "--install-from",
        default="",
        metavar="ADDRESS",
        help="where a notebook gets cardlab if no wheel is beside it: the address of a wheel, or "
        "of a page that links to wheels",
    )
    check.add_argument("files", nargs=1, metavar="FILE", help="a script, a notebook or a program")
    _add_racing(race)
    _add_grading(grade)
    for command in (check, race, grade):
        _add_judging(command)
    for command in (lab, check, race, grade):
        command.add_argument(
            "--exercises", type=Path, metavar="FILE.py", help="a file that calls cardlab.exercise"
        )
    return top


def _add_racing(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("files", nargs="+", metavar="FILE", help="a script, a notebook or a program")
    add(
        "--limit",
        type=seconds,
        default=0.1,
        metavar="SECONDS",
        help="a function stops once a call takes this long (default: %(default)s)",
    )
    add("--sizes", type=sizes, metavar="N,N,...", help="the sizes of the inputs")


def _add_grading(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("files", nargs="+", metavar="PATH", help="a script, a notebook, a folder or a zip")
    add("--csv", action="store_true", help="print CSV, for a spreadsheet")
    add("--output", type=Path, metavar="FILE", help="write CSV to a file, ready for Excel")
    add("--feedback", type=Path, metavar="FOLDER", help="write a page for each student")
    add(
        "--gradescope",
        type=Path,
        metavar="FILE",
        help="take the one PATH as one student's work, and write Gradescope's results.json",
    )
    add(
        "--jobs",
        type=positive,
        default=min(_processors(), MOST_JOBS_BY_DEFAULT),
        metavar="N",
        help="how many students to grade at once (default: %(default)s)",
    )


def _add_judging(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add(
        "--task",
        action="append",
        default=[],
        metavar="TASK[=NAME]",
        help="a task that was set, so that a file without it fails; give it once for each "
        "(default: those that each file has). NAME is the function to judge, if it is not named "
        f"after the task. The tasks: {', '.join(TASKS)}",
    )
    add(
        "--seconds",
        type=seconds,
        default=Rules.seconds,
        help="the time for one statement or one call (default: %(default)s)",
    )
    add(
        "--timeout",
        type=seconds,
        default=Rules.timeout,
        metavar="SECONDS",
        help="the time for one file (default: %(default)s)",
    )
    add(
        "--memory",
        type=positive,
        default=Rules.megabytes,
        metavar="MIB",
        help="the memory that a file may take, on Linux (default: %(default)s)",
    )


def rules_from(options: argparse.Namespace) -> Rules:
    """Call this once the lecturer's exercises are loaded."""
    tasks: dict[str, str | None] = {}
    for text in options.task:
        task, equals, name = text.partition("=")
        if task not in TASKS:
            raise Refusal(f"--task: there is no task {task!r}; the tasks are {', '.join(TASKS)}")
        if equals and not name.isidentifier():
            raise Refusal(f"--task: {name!r} is not the name of a function")
        if tasks.setdefault(task, name or None) != (name or None):
            raise Refusal(f"--task: {task} is given twice, with different functions")
    exercises = options.exercises and options.exercises.absolute()
    return Rules(
        tasks, options.seconds, options.timeout, options.memory, exercises, options.command
    )


def _processors() -> int:
    """Those that this process may use, which in a container may be few of the machine's."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def seconds(text: str) -> float:
    try:
        check_seconds(float(text))
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    return float(text)


def positive(text: str) -> int:
    if not 1 <= int(text) <= 2**30:
        raise argparse.ArgumentTypeError(f"it must be from 1 to {2**30}, not {text}")
    return int(text)


def sizes(text: str) -> list[int]:
    numbers = [int(word) for word in text.split(",")]
    try:
        return checked_sizes(numbers)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
