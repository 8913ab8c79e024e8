"""The process that runs one learner's file and judges its functions.

It says what it is about to do before each step. So if a step never ends, or ends the process, the
grader knows which it was.
"""

import multiprocessing
import os
import shutil
import signal
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path

from cardlab.checking import check
from cardlab.exercises import load_exercises
from cardlab.grading.defining import Defined, define
from cardlab.grading.parsing import Statement, parse
from cardlab.grading.reading import cells_in
from cardlab.grading.rules import CONTEST_NAME, Rules
from cardlab.grading.students import File
from cardlab.grading.withholding import guard_the_answers, leave_out, withhold_the_answer
from cardlab.judging.limits import leave_the_terminal, limit_memory
from cardlab.judging.workers import keep_workers_in_this_group

OUT_OF_MEMORY = 86
"""The exit status that tells the grader so."""


@dataclass(frozen=True)
class Job:
    """A file to run."""

    file: File
    modules: list[File]
    """The student's scripts, which the file may import."""
    rules: Rules


@dataclass(frozen=True)
class Running:
    """This statement of the file is about to run."""

    index: int
    place: str
    is_import: bool


@dataclass(frozen=True)
class Missing:
    """A task for which there is no function to judge."""

    task: str
    reason: str


@dataclass(frozen=True)
class Judging:
    """The file has run, and a result follows for each of these tasks."""

    tasks: list[str]
    notes: list[str]
    not_found: str | None
    """The least pressing note, on the modules and names that are not there."""


def run_file(job: Job, folder: str, skipped: set[int], grader: Connection) -> None:
    """Runs in `folder`, without the `skipped` statements, and sends its findings to the grader."""
    rules = job.rules
    _leave_the_grader()
    if rules.exercises:
        load_exercises(rules.exercises)
    _move_into(Path(folder), job)
    leave_out("check", "check_all", "race")
    guards = {}
    if rules.command == "grade":
        leave_out("exercise")
        guards = guard_the_answers()
    limit_memory(rules.megabytes)

    defined = _read_and_define(job, skipped, grader)
    tasks = defined.tasks(rules)
    judged_names = [name for task in tasks for name in rules.names_for(task)]
    if CONTEST_NAME in defined.functions and CONTEST_NAME not in judged_names:
        note = f"a function `{CONTEST_NAME}` was found; to judge it, give --task TASK=solution"
        defined.notes.insert(0, note)
    # A race runs the file here only to learn which statements to skip.
    tasks = [] if rules.command == "race" else tasks
    grader.send(Judging(tasks, defined.notes, defined.note_on_what_was_not_found()))
    for task in tasks:
        function = defined.function_for(task, rules)
        if function is None:
            grader.send(Missing(task, defined.why_there_is_none(task, rules)))
        else:
            withhold_the_answer(task, guards)
            grader.send(check(function, task, seconds=rules.seconds))


def _leave_the_grader() -> None:
    """This process and all that it starts form one group, which never outlives the grader."""
    if sys.platform != "win32":
        os.setsid()
    keep_workers_in_this_group()
    leave_the_terminal()
    threading.Thread(target=_end_with_the_grader, daemon=True).start()


def _end_with_the_grader() -> None:
    """The grader ends this group itself, unless it is killed outright."""
    grader = multiprocessing.parent_process()
    assert grader, "the grader started this process"
    grader.join()
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)
    os._exit(1)


def _move_into(folder: Path, job: Job) -> None:
    """From now on the student's own scripts can be imported, and nobody else's."""
    # `python -m` makes the working folder importable, and the whole class may be in it.
    with suppress(ValueError):
        sys.path.remove(os.getcwd())
    for module in job.modules:
        copy = folder / module.name
        # If it cannot be copied, then importing it fails, and that gets a note.
        with suppress(OSError):
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(module.path, copy)
    home = (folder / job.file.name).parent
    home.mkdir(parents=True, exist_ok=True)
    os.chdir(home)
    sys.path += [str(home), str(folder)]
    if job.rules.command != "grade":
        sys.path.append(str(job.file.path.parent))
    os.environ["MPLBACKEND"] = "Agg"  # A plot must not wait in a window.


def _read_and_define(job: Job, skipped: set[int], grader: Connection) -> Defined:
    def announce(index: int, statement: Statement) -> None:
        grader.send(Running(index, statement.place, statement.is_import))

    try:
        parsed = parse(cells_in(job.file.path))
    except (OSError, ValueError, MemoryError, RuntimeError) as error:
        cause = error.strerror if isinstance(error, OSError) else str(error)
        return Defined(notes=[f"the file cannot be read: {cause or 'it is too large'}"])
    try:
        return define(parsed, Path.cwd() / job.file.name.name, job.rules, skipped, announce)
    except MemoryError:
        # What it took may still be held, so the file must start again without this statement.
        os._exit(OUT_OF_MEMORY)
