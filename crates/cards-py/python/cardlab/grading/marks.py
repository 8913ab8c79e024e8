"""A student's marks: for each task, the best result in any of their files."""

import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from cardlab.grading.grade import CALLED_OFF, grade
from cardlab.grading.reading import bytes_in
from cardlab.grading.rules import CONTEST_NAME, Rules
from cardlab.grading.running import Job, Missing
from cardlab.grading.students import File, Student
from cardlab.judging.verdict import Verdict
from cardlab.tasks import TASKS

MOST_FILES_RUN = 20


@dataclass
class Marks:
    student: Student
    results: dict[str, Verdict | Missing] = field(default_factory=dict)
    """For each task that was set, or else each that the student has."""
    notes: list[str] = field(default_factory=list)
    """On what was passed over, with the most pressing first."""
    cut_short: str | None = None
    """Why a file did not run to its end."""

    @property
    def passed(self) -> list[str]:
        return [task for task, result in self.results.items() if has_passed(result)]

    @property
    def failed(self) -> list[str]:
        return [task for task, result in self.results.items() if not has_passed(result)]

    @property
    def is_a_pass(self) -> bool:
        return bool(self.results) and not self.failed

    @property
    def summary(self) -> str:
        if not self.results and not self.student.files:
            return "no work was found"
        if not self.results:
            return self.cut_short or "no function has the name of a task"
        return f"{len(self.passed)} of {len(self.results)} passed"


def has_passed(result: Verdict | Missing) -> bool:
    return isinstance(result, Verdict) and result.passed


@contextmanager
def marking(students: Sequence[Student], rules: Rules, jobs: int) -> Iterator[Iterator[Marks]]:
    """Gives each student's marks in order, and works on `jobs` of them at once."""
    CALLED_OFF.clear()
    threads = ThreadPoolExecutor(jobs)
    try:
        yield threads.map(partial(marks_of, rules=rules), students)
    finally:
        CALLED_OFF.set()
        threads.shutdown(cancel_futures=True)


def marks_of(student: Student, rules: Rules) -> Marks:
    marks = Marks(student, notes=list(student.problems))
    files = _worth_running(student.files, rules)
    if len(files) > MOST_FILES_RUN:
        marks.notes.append(f"files past the limit of {MOST_FILES_RUN} were not run")
    modules = [file for file in student.files if file.name.suffix == ".py"]

    best: dict[str, Verdict | Missing] = {}
    least_pressing = []
    for file in files[:MOST_FILES_RUN]:
        found = grade(Job(file, [module for module in modules if module != file], rules))
        where = f"{file.name}: " if len(files) > 1 else ""
        marks.notes += [where + note for note in found.notes]
        marks.cut_short = marks.cut_short or found.cut_short
        if found.not_found:
            least_pressing.append(where + found.not_found)
        for task, result in found.results.items():
            best[task] = max(best.get(task, result), result, key=_merit)
    marks.notes += least_pressing

    # A file that is only checked may add tasks of its own, which are not known here.
    for task in rules.tasks or [name for name in TASKS | best if name in best]:
        marks.results[task] = best.get(task, Missing(task, marks.cut_short or "it is not defined"))
    return marks


def _merit(result: Verdict | Missing) -> tuple[bool, int]:
    return (result.passed, result.cases) if isinstance(result, Verdict) else (False, -1)


def _worth_running(files: list[File], rules: Rules) -> list[File]:
    """Of several files, those that seem to define a wanted function; or else the first."""
    names = [name for task in rules.tasks or TASKS for name in rules.names_for(task)]
    name = "|".join([*names, CONTEST_NAME])
    definition = re.compile(rf"(def|as)\s+({name})\b|({name})\s*=[^=]".encode())

    def may_define(file: File) -> bool:
        try:
            return bool(definition.search(bytes_in(file.path)))
        except (OSError, ValueError):
            return True  # Running it gives the note that says why it cannot be read.

    nearest_first = sorted(files, key=lambda file: len(file.name.parts))
    return list(filter(may_define, nearest_first)) or nearest_first[:1]
