"""A student's marks: for each task, the best result in any of their files."""

import re
import shutil
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardlab.checking import program
from cardlab.grading.students import Student
from cardlab.judging.judge import Judge
from cardlab.judging.verdict import Verdict
from cardlab.labs.starters import LANGUAGES
from cardlab.running.confinement import Rules, confine, folder_with
from cardlab.running.starting import Solution
from cardlab.running.submissions import Submission
from cardlab.running.workers import CAN_FORK, OutOfTime, Stopped, Worker
from cardlab.tasks import TASKS
from cardlab.tasks.building import graded_cases
from cardlab_worker.defining import CONTEST_NAME

MOST_FILES_RUN = 20


@dataclass
class Marks:
    student: Student
    results: dict[str, Verdict] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)
    """Which function and file were judged, and what work was not."""
    notes: list[str] = field(default_factory=list)
    """On the lines and files that were passed over, with the most pressing first."""
    why_nothing: str | None = None
    """Why a task may be missing: there was no work, or a file did not run to its end."""

    @property
    def passed(self) -> list[str]:
        return [task for task, result in self.results.items() if result.passed]

    @property
    def failed(self) -> list[str]:
        return [task for task, result in self.results.items() if not result.passed]

    @property
    def is_a_pass(self) -> bool:
        return bool(self.results) and not self.failed

    @property
    def summary(self) -> str:
        if not self.results:
            return self.why_nothing or "no function has the name of a task"
        return f"{len(self.passed)} of {len(self.results)} passed"

    def hold_to(self, tasks: list[str]) -> None:
        """From now on there is a result for each of these tasks, in their order."""
        reason = self.why_nothing or "it is not defined"
        self.results = {
            each: self.results.get(each, Verdict.missing(each, reason)) for each in tasks
        }


def marks_of(student: Student, rules: Rules, scripts: list[Path] | None = None) -> Marks:
    """Judges the given `scripts`, or else all of the student's files that may matter."""
    marks = Marks(student, notes=list(student.problems))
    programs = _programs_of(student, rules)
    has_several = not scripts and len(student.scripts) + len(programs) > 1
    scripts = scripts or _worth_running(student, rules)
    if not scripts and not programs:
        marks.why_nothing = "no work was found"
        marks.notes = marks.notes or ["there is no script (.py) or notebook (.ipynb) in it"]
    if len(scripts) > MOST_FILES_RUN:
        marks.notes.append(f"files past the limit of {MOST_FILES_RUN} were not run")

    found = [(name, _program_judged(name, student, rules)) for name in programs]
    for name in scripts[:MOST_FILES_RUN]:
        with closing(Submission(name, student.files, rules)) as submission:
            found += [(name, _judged(submission, task, rules)) for task in submission.functions]
        found += [(name, Verdict.missing(*each)) for each in submission.missing.items()]
        marks.notes += [f"{name}: {note}" if scripts[1:] else note for note in submission.notes]
        marks.why_nothing = marks.why_nothing or submission.cut_short

    tasks_by_file: dict[Path, list[str]] = {}
    for task in rules.tasks or TASKS:
        if tries := [(name, verdict) for name, verdict in found if verdict.task == task]:
            name, best = max(tries, key=lambda each: (each[1].passed, each[1].cases))
            marks.results[task] = best
            if best.name != task:
                marks.remarks.append(f"`{best.name}` was judged as {task}")
            if has_several and best.cases >= 0:
                tasks_by_file.setdefault(name, []).append(task)
    for name, tasks in tasks_by_file.items():
        marks.remarks.append(f"{name} gave the mark for {', '.join(tasks)}")
    marks.remarks += _remarks_on_unbuilt_programs(student, programs)
    return marks


def _judged(submission: Submission, task: str, rules: Rules) -> Verdict:
    """Most functions use none of cardlab's answers, so one run of the file serves every task.

    One that may have failed for want of an answer is judged again, with those to the other tasks.
    """
    verdict = _verdict(submission.solution(task, may_borrow=False), task, rules)
    if not verdict and "cardlab" in " ".join([repr(verdict), *submission.notes]):
        return _verdict(submission.solution(task, may_borrow=True), task, rules)
    return verdict


def _program_judged(name: Path, student: Student, rules: Rules) -> Verdict:
    copy = folder_with({Path(name.name): student.files[name]}, rules) / name.name
    copy.chmod(0o755)
    unconfined = Solution.of(program(copy, name.stem), name.stem)
    deadline = time.monotonic() + rules.timeout

    @contextmanager
    def confined() -> Iterator[Worker]:
        with unconfined.worker() as worker:
            confine(worker, copy.parent, rules)
            worker.deadline = deadline
            yield worker

    # With no `fork`, the worker is a thread of this very process.
    solution = replace(unconfined, worker=confined) if CAN_FORK else unconfined
    return _verdict(solution, name.stem, rules)


def _verdict(solution: Solution, task: str, rules: Rules) -> Verdict:
    cases = None if rules.seed is None else graded_cases(task, rules.seed)
    try:
        return Judge(solution, TASKS[task], rules.seconds).decide(cases)[0]
    except (OutOfTime, Stopped) as stopped:
        return Verdict.missing(task, f"it {stopped}")


def _worth_running(student: Student, rules: Rules) -> list[Path]:
    """Of several files, those that seem to define a wanted function. If none does, any may."""
    name = "|".join([*(rules.tasks or TASKS), *filter(None, rules.tasks.values()), CONTEST_NAME])
    definition = re.compile(rf"(def|as)\s+({name})\b|({name})\s*=[^=]".encode())
    scripts = student.scripts
    likely = [each for each in scripts if definition.search(student.files[each].read_bytes())]
    return likely or (scripts if len(rules.tasks) == 1 else scripts[:1])


def _programs_of(student: Student, rules: Rules) -> list[Path]:
    """The executables that are named after a task."""
    tasks = rules.tasks or TASKS
    names = [name for name in student.files if name.name.removesuffix(".exe") in tasks]
    return [name for name in names if shutil.which(student.files[name])]


def _remarks_on_unbuilt_programs(student: Student, programs: list[Path]) -> Iterator[str]:
    gaps = {each["ending"]: each["gap"].encode() for each in LANGUAGES.values()}
    built = [name.stem for name in programs]
    for name, path in student.files.items():
        is_unbuilt = name.suffix in gaps and name.stem not in built
        if is_unbuilt and gaps[name.suffix] not in path.read_bytes():
            yield (
                f"{name} is not graded until it is compiled: build it in this student's "
                "folder, name the program after its task, and run grade or check on that"
            )
