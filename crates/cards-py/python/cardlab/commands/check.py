"""`python -m cardlab check FILE` and `python -m cardlab race FILE...`"""

import argparse
import re
import shutil
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

from cardlab import checking
from cardlab.commands.arguments import rules_from
from cardlab.commands.files import Refusal, paths_named
from cardlab.grading.feedback import as_text
from cardlab.grading.marks import marks_of
from cardlab.grading.students import ENDINGS, LOGIN_SCRIPT, Student
from cardlab.judging.programs import Program
from cardlab.judging.task import Task
from cardlab.racing.start import race_within
from cardlab.running.confinement import Rules
from cardlab.running.starting import Solution
from cardlab.running.submissions import Submission
from cardlab.running.workers import Stopped
from cardlab.tasks import TASKS
from cardlab_worker.reading import cells_in
from cardlab_worker.values import printable

IMPORTS = re.compile(r"(?:\bimport|\bfrom|%run)\s+([\w, ]+)")


def check(options: argparse.Namespace) -> int:
    path = Path(options.files[0])
    with rules_from(options) as rules:
        work = _work_in(path, rules)
        if isinstance(work, Program):
            verdict = checking.check(work, seconds=rules.seconds)
            print(verdict)
            return 0 if verdict.passed else 1
        marks = marks_of(work, rules, [Path(path.name)])
    marks.hold_to(list(rules.tasks or marks.results))
    print(as_text(marks))
    return 0 if marks.is_a_pass else 1


def race(options: argparse.Namespace) -> int:
    """Holds a race for each task that the files have."""
    paths = paths_named(options.files)
    entrants: dict[str, list[tuple[Solution, Task]]] = {}
    parts: list[str] = []
    with rules_from(options) as rules, ExitStack() as running:
        for path, work in [(path, _work_in(path, rules, rivals=paths)) for path in paths]:
            if isinstance(work, Program):
                solutions = {work.task: Solution.of(work, work.task)}
            else:
                submission = Submission(Path(path.name), work.files, rules)
                running.enter_context(closing(submission))
                solutions = _solutions_in(submission, printable(path.name), parts)
            for task, solution in solutions.items():
                entrants.setdefault(task, []).append((solution, TASKS[task]))
        has_failed = bool(parts)
        for task, entries in entrants.items():
            try:
                result = race_within(rules.seconds, entries, options.limit, options.sizes)
            except (ValueError, Stopped) as error:
                raise Refusal(str(error)) from None
            parts.append(f"{task}\n{result}")
            has_failed = has_failed or not result.passed
    print("\n\n".join(parts))
    return int(has_failed)


def _solutions_in(submission: Submission, file: str, faults: list[str]) -> dict[str, Solution]:
    """The solution for each task, named after the file. Adds a fault for each that is missing."""
    submission.deadline = float("inf")  # A race has limits of its own.
    faults += [printable(f"{file}: {task}: {why}") for task, why in submission.missing.items()]
    if not submission.functions and not submission.missing:
        cause = submission.cut_short or "no function has the name of a task"
        faults.append(" ".join([f"{file}: {cause}.", *submission.notes]))
    solutions = {}
    for task in submission.functions:
        solution = submission.solution(task, may_borrow=True)
        label = file if solution.name == task else f"{solution.name} in {file}"
        solutions[task] = replace(solution, name=label)
    return solutions


def _work_in(path: Path, rules: Rules, rivals: Sequence[Path] = ()) -> Student | Program:
    """A program that can be run; or a script or a notebook, with the scripts that it imports."""
    if not path.is_file():
        raise Refusal(f"{path} is a folder" if path.is_dir() else f"there is no file {path}")
    try:
        if path.suffix.lower() not in ENDINGS:
            return _program_at(path, rules)
        code = "\n".join(cell.code for cell in cells_in(path))
    except ValueError as error:
        raise Refusal(f"{path}: {error}") from None
    student = Student(path.stem, path, files={Path(path.name): path.absolute()})
    _add_imports(student, code, {each.resolve() for each in (*rivals, *rules.private)})
    return student


def _add_imports(student: Student, code: str, others: set[Path]) -> None:
    """The folder may be a whole class or a home, so only what the code names is taken from it."""
    folder = student.place.parent
    for word in re.findall(r"\w+", " ".join(IMPORTS.findall(code))):
        for script in [*folder.glob(f"{word}.py"), *folder.glob(f"{word}/**/*.py")]:
            name = script.relative_to(folder)
            is_theirs = script.resolve() not in others and script.name != LOGIN_SCRIPT
            if is_theirs and name not in student.files and script.is_file():
                student.files[name] = script.absolute()
                _add_imports(student, script.read_text(errors="replace"), others)


def _program_at(path: Path, rules: Rules) -> Program:
    """It is for the one task that was set, or else the task that it is named after."""
    if not shutil.which(path.absolute()):
        raise ValueError(
            "it is not a script, a notebook or an executable. Is it yet to be compiled?"
        )
    tasks = list(rules.tasks) or [path.stem]
    if len(tasks) > 1 or tasks[0] not in TASKS:
        raise ValueError("a program does one task; name it after that task, or give one --task")
    return checking.program(path, tasks[0])
