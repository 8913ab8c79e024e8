"""`python -m cardlab grade PATH...`"""

import argparse
import io
import multiprocessing
import os
import re
import signal
import sys
import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from cardlab import _native
from cardlab.commands.arguments import add_exercises, rules_from
from cardlab.commands.files import Refusal, check_writable, paths_named, write_whole
from cardlab.exercises import lecturers_tasks
from cardlab.grading import feedback
from cardlab.grading.archives import Unpacker
from cardlab.grading.marks import Marks, marks_of
from cardlab.grading.rows import COLUMNS, LAST_COLUMN, as_csv, as_line, what_replacing_loses
from cardlab.grading.students import ENDINGS, Finder, Student
from cardlab.running.confinement import Rules, why_not_confined
from cardlab.tasks import TASKS
from cardlab.tasks.building import graded_cases
from cardlab_worker.values import printable

LONGEST_PAGE_NAME = 60


def grade(options: argparse.Namespace) -> int:
    paths = paths_named(options.files)
    _check_paths(options, paths)
    if options.gradescope and (options.gradescope.is_file() or not options.gradescope.exists()):
        # Gradescope needs this file, even if the grader is refused its options or is killed.
        write_whole(options.gradescope, feedback.UNFINISHED)
    with rules_from(options) as rules:
        rules = _for_grading(rules, options, paths)
        finder = Finder(Unpacker(rules.scratch), partial(_is_the_lecturers, options))
        if options.gradescope:
            students = [finder.one_student(paths[0], paths[0])]
        else:
            students = finder.students_in(paths)
        _check_the_class(students, options)
        if options.feedback:
            options.feedback.mkdir(parents=True, exist_ok=True)
        whole_class = []
        for marks in _marked(students, rules, options):
            whole_class.append(marks)
            if sys.stderr.isatty():
                end = "\n" if len(whole_class) == len(students) else "\r"
                print(f"Graded {len(whole_class)} of {len(students)}", end=end, file=sys.stderr)

    found = {task for marks in whole_class for task in marks.results}
    tasks = list(rules.tasks) or [task for task in TASKS if task in found]
    for marks in whole_class:
        marks.hold_to(tasks)
    _write(whole_class, options)
    return 0


def _check_paths(options: argparse.Namespace, paths: Sequence[Path]) -> None:
    if options.gradescope and len(paths) > 1:
        raise Refusal("--gradescope is for one student; name one file, or one student's folder")
    for path in paths:
        # A mistyped name would otherwise replace a whole class's marks with one row.
        if options.output and not path.exists():
            raise Refusal(f"there is no file or folder {path}")
    for output in filter(None, (options.output, options.gradescope)):
        check_writable(output)
        is_an_input = output.resolve() in [path.resolve() for path in paths]
        if is_an_input or (output.exists() and output.suffix.lower() in (*ENDINGS, ".zip")):
            raise Refusal(f"writing {output} would replace somebody's work; name another file")
    if options.feedback and options.feedback.resolve() in [path.resolve() for path in paths]:
        raise Refusal(f"{options.feedback} is being graded; give the feedback a folder of its own")


def _for_grading(rules: Rules, options: argparse.Namespace, paths: Sequence[Path]) -> Rules:
    """Adds the seed of the further cases, and keeps the class and the marks from every worker."""
    # The time of installing is the same in each run, and on each of Gradescope's machines, but no
    # learner has it.
    seed = os.stat(_native.__file__).st_mtime_ns if options.seed is None else options.seed
    for task in lecturers_tasks():
        if task.name in (*COLUMNS, LAST_COLUMN):
            raise Refusal(f"the task {task.name} has the name of a column of the marks; rename it")
        try:
            # They are drawn now, so that a fault in an exercise is not taken for a learner's.
            graded_cases(task.name, seed)
        except ValueError as error:
            raise Refusal(f"--exercises: {error}") from None
    return replace(rules, seed=seed, private=(*rules.private, *paths, *_outputs(options)))


def _check_the_class(students: Sequence[Student], options: argparse.Namespace) -> None:
    is_replacing = options.output and options.output.is_file()
    if is_replacing and (lost := what_replacing_loses(options.output.read_bytes(), students)):
        raise Refusal(f"{options.output} has {lost}; name another file, or delete that one")
    if len(students) > 1 and not options.trust and (cause := why_not_confined()):
        raise Refusal(
            f"this system cannot confine the students' code, since {cause}. One student's file "
            "could read or delete the others', or yours. Grade on Linux 6.2 or later, which WSL 2 "
            "or a virtual machine can give you; or if you trust every file, add --trust"
        )


def _outputs(options: argparse.Namespace) -> list[Path]:
    return [path for path in (options.output, options.feedback, options.gradescope) if path]


def _is_the_lecturers(options: argparse.Namespace, path: Path) -> bool:
    """Is this the file of exercises, or something that the command writes?"""
    own = filter(None, [options.exercises, *_outputs(options)])
    if path.resolve() in [each.resolve() for each in own]:
        return True
    with suppress(OSError, ValueError):
        return os.path.samestat(path.stat(), os.fstat(sys.stdout.fileno()))
    return False


def _marked(students: list[Student], rules: Rules, options: argparse.Namespace) -> Iterator[Marks]:
    """Each student's marks in order. `--jobs` judges work at once, each in a process of its own."""
    mark = partial(marks_of, rules=rules)
    jobs = min(options.jobs, len(students))
    if jobs == 1:
        yield from map(mark, students)
        return
    processes = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    with ProcessPoolExecutor(jobs, processes, _become_a_judge, (options.exercises,)) as judges:
        try:
            yield from judges.map(mark, students)
        except BrokenProcessPool:
            raise Refusal("a judge was killed, perhaps for memory; try fewer --jobs") from None
        except BaseException:
            for judge in multiprocessing.active_children():
                judge.kill()
            raise


def _become_a_judge(exercises: Path | None) -> None:
    """A judge ends with the grader, and its workers end with it."""

    def end_with_the_grader() -> None:
        grader = multiprocessing.parent_process()
        assert grader, "the grader started this process"
        grader.join()
        os._exit(1)

    threading.Thread(target=end_with_the_grader, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if not lecturers_tasks():
        add_exercises(exercises)


def _write(whole_class: Sequence[Marks], options: argparse.Namespace) -> None:
    table = as_csv(whole_class)
    if options.output:
        # The byte order mark tells Excel that the file is UTF-8.
        write_whole(options.output, table, "utf-8-sig")
    if options.feedback:
        _write_pages(whole_class, options.feedback)
    if options.gradescope:
        write_whole(options.gradescope, feedback.for_gradescope(whole_class[0]))
    if options.csv:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        print(table, end="")
    else:
        width = max(len(str(marks.student.place)) for marks in whole_class)
        print("\n".join(as_line(marks, width) for marks in whole_class))


def _write_pages(whole_class: Sequence[Marks], folder: Path) -> None:
    """Students of the same name get their ids in brackets, or else `ana (2).html` and so on."""
    names = Counter(marks.student.name for marks in whole_class)
    taken = set()
    for marks in whole_class:
        student = marks.student
        # Windows allows none of these signs in a file's name.
        stem = re.sub(r'[<>:"/\\|?*]', "_", printable(student.name))[:LONGEST_PAGE_NAME]
        name = f"{stem} ({student.id})" if student.id and names[student.name] > 1 else stem
        count = 1
        while name.casefold() in taken:
            count += 1
            name = f"{stem} ({count})"
        taken.add(name.casefold())
        write_whole(folder / f"{name}.html", feedback.as_page(marks))
