"""`python -m cardlab check FILE`"""

import argparse
import shutil
from pathlib import Path

from cardlab import checking
from cardlab.commands.arguments import rules_from
from cardlab.commands.files import Refusal
from cardlab.grading.feedback import as_text
from cardlab.grading.marks import marks_of
from cardlab.grading.reading import cells_in
from cardlab.grading.rules import Rules
from cardlab.grading.students import ENDINGS, File, Student
from cardlab.judging.programs import Program
from cardlab.tasks import TASKS


def check(options: argparse.Namespace) -> int:
    rules = rules_from(options)
    path = Path(options.files[0])
    work = work_in(path, rules)
    if isinstance(work, Program):
        verdict = checking.check(work, seconds=rules.seconds)
        print(verdict)
        return 0 if verdict.passed else 1
    marks = marks_of(Student(path.stem, path, [work]), rules)
    print(as_text(marks))
    return 0 if marks.is_a_pass else 1


def work_in(path: Path, rules: Rules) -> File | Program:
    """A script or a notebook that can be read, or a program that can be run."""
    if not path.is_file():
        raise Refusal(f"{path} is a folder" if path.is_dir() else f"there is no file {path}")
    try:
        if path.suffix.lower() not in ENDINGS:
            return _program_at(path, rules)
        cells_in(path)
    except ValueError as error:
        raise Refusal(f"{path}: {error}") from None
    return File(path.absolute(), Path(path.name))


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
