"""`python -m cardlab grade PATH...`"""

import argparse
import io
import os
import re
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from cardlab.commands.arguments import rules_from
from cardlab.commands.files import Refusal, check_writable, paths_named, write_whole
from cardlab.grading import feedback
from cardlab.grading.archives import Unpacker
from cardlab.grading.marks import Marks, marking
from cardlab.grading.reading import bytes_in
from cardlab.grading.rows import COLUMNS, as_csv, as_line
from cardlab.grading.rules import Rules
from cardlab.grading.students import ENDINGS, Finder, Student
from cardlab.judging.values import printable
from cardlab.tasks import TASKS

LONGEST_PAGE_NAME = 60


def grade(options: argparse.Namespace) -> int:
    rules = rules_from(options)
    paths = paths_named(options.files)
    _check_options(options, paths)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        finder = Finder(Unpacker(Path(scratch)), partial(_is_the_lecturers, options))
        if options.gradescope:
            students = [_the_one_student(finder, paths)]
        else:
            students = [student for path in paths for student in finder.students_in(path)]
        if options.feedback:
            options.feedback.mkdir(parents=True, exist_ok=True)
        whole_class = _mark(students, rules, options)

    found = {task for marks in whole_class for task in marks.results}
    table = as_csv(whole_class, list(rules.tasks) or [task for task in TASKS if task in found])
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
    return 0


def _check_options(options: argparse.Namespace, paths: Sequence[Path]) -> None:
    for task in TASKS:
        if task in COLUMNS:
            raise Refusal(f"the task {task} has the name of a column of the marks; rename it")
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


def _is_the_lecturers(options: argparse.Namespace, path: Path) -> bool:
    """Is this something that the command writes, or a copy of the exercises with their answers?"""
    outputs = filter(None, (options.output, options.feedback, options.gradescope))
    if path.resolve() in [output.resolve() for output in outputs]:
        return True
    with suppress(OSError, ValueError):
        if os.path.samestat(path.stat(), os.fstat(sys.stdout.fileno())):
            return True
        if options.exercises and path.suffix == ".py":
            return bytes_in(path).split() == bytes_in(options.exercises).split()
    return False


def _the_one_student(finder: Finder, paths: Sequence[Path]) -> Student:
    """Gradescope puts all of one student's files in a folder."""
    student = finder.one_student(paths[0], paths[0])
    loose_files = [file for file in student.files if len(file.name.parts) == 1]
    subfolders = {file.name.parts[0] for file in student.files if len(file.name.parts) > 1}
    if len(paths) > 1 or (len(subfolders) > 1 and not loose_files):
        raise Refusal("--gradescope is for one student; name one file, or one student's folder")
    return student


def _mark(students: Sequence[Student], rules: Rules, options: argparse.Namespace) -> list[Marks]:
    """Prints a line for each student as it goes; or with `--csv`, a count on a terminal."""
    width = max(len(str(student.place)) for student in students)
    whole_class = []
    with marking(students, rules, options.jobs) as each_in_turn:
        for marks in each_in_turn:
            whole_class.append(marks)
            if not options.csv:
                print(as_line(marks, width), flush=True)
            elif sys.stderr.isatty():
                end = "\n" if len(whole_class) == len(students) else "\r"
                print(f"Graded {len(whole_class)} of {len(students)}", end=end, file=sys.stderr)
    return whole_class


def _write_pages(whole_class: Sequence[Marks], folder: Path) -> None:
    """Students of the same name get `ana.html`, `ana (2).html` and so on."""
    taken = set()
    for marks in whole_class:
        # Windows allows none of these signs in a file's name.
        stem = re.sub(r'[<>:"/\\|?*]', "_", printable(marks.student.name))[:LONGEST_PAGE_NAME]
        name = stem
        count = 1
        while name.casefold() in taken:
            count += 1
            name = f"{stem} ({count})"
        taken.add(name.casefold())
        write_whole(folder / f"{name}.html", feedback.as_page(marks))
