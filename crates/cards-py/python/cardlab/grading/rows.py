"""A student's marks as one row: for a spreadsheet, or for a terminal."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence

from cardlab._native import defuse
from cardlab.grading.marks import Marks
from cardlab.grading.students import Student
from cardlab.tasks import TASKS
from cardlab_worker.values import printable

MOST_NOTES = 5
MOST_NAMED = 3
# A spreadsheet may begin a new cell at a comma, as in `gibonacci(0, -4, -9)`.
NEGATIVE_NUMBER = re.compile(r" *-[0-9]+(\.[0-9]+)?(e[-+][0-9]+)?[)\]}]*[,;]?")
OF_THE_FIRST_FAILURE = ["task", "input", "expected", "got", "hint"]
COLUMNS = ["file", "result", "passed", "tasks", "failed", *OF_THE_FIRST_FAILURE, "notes", "student"]
LAST_COLUMN = "id"


def row_of(marks: Marks) -> dict[str, str]:
    """The text for each column, and for each task."""
    notes = _remarks(marks) + marks.notes[:MOST_NOTES]
    if len(marks.notes) > MOST_NOTES:
        notes.append(f"and {len(marks.notes) - MOST_NOTES} more")
    first = ["", "", "", "" if marks.results else marks.summary, ""]
    if marks.failed and (failure := marks.results[marks.failed[0]].failure):
        first = [marks.failed[0], failure.input, failure.expected, failure.got, failure.hint or ""]
    return {
        "file": printable(str(marks.student.place)),
        "result": "pass" if marks.is_a_pass else "fail",
        "passed": str(len(marks.passed)),
        "tasks": str(len(marks.results)),
        "failed": " ".join(marks.failed),
        **dict(zip(OF_THE_FIRST_FAILURE, first, strict=True)),
        "notes": "; ".join(notes),
        "student": marks.student.name,
        **{task: "pass" if result else "fail" for task, result in marks.results.items()},
        LAST_COLUMN: marks.student.id,
    }


def _remarks(marks: Marks) -> list[str]:
    """What was judged, and what the judge said of the functions that passed."""
    remarks = marks.remarks.copy()
    for task, result in marks.results.items():
        if result.passed:
            remarks += [f"{task}: {note.removesuffix('.')}" for note in result.notes]
    return remarks


def as_csv(whole_class: Sequence[Marks]) -> str:
    """A row for each student. They must all have the same tasks."""
    rows = [row_of(marks) for marks in whole_class]
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerows([list(rows[0]), *(map(_as_cell, row.values()) for row in rows)])
    return text.getvalue()


def _as_cell(text: str) -> str:
    """No part of a cell is a formula to a spreadsheet. A plain negative number is none already."""
    parts = re.split("(?<=[,;])", printable(text))
    return "".join(part if NEGATIVE_NUMBER.fullmatch(part) else defuse(part) for part in parts)


def what_replacing_loses(gradebook: bytes, students: Sequence[Student]) -> str | None:
    """Words for what this CSV has, and the marks of these students would not."""
    try:
        rows = list(csv.DictReader(gradebook.decode("utf-8-sig", "replace").splitlines()))
    except csv.Error:
        return "something else than marks in it"
    if rows and "student" not in rows[0]:
        return "rows, but no column `student` by which to tell whose they are"
    has_ids = any(row.get("id") for row in rows)
    before = Counter((row["student"], row.get("id") or "") for row in rows)
    now = Counter((_as_cell(each.name), each.id if has_ids else "") for each in students)
    if lacking := [str(name) for name, _ in (before - now).elements()]:
        names = ", ".join(lacking[:MOST_NAMED])
        return f"students whom this run lacks: {len(lacking)} in all, such as {names}"
    added = [
        column
        for row in rows[:1]
        for column in row
        if column not in (*COLUMNS, *TASKS, LAST_COLUMN)
    ]
    return f"a column `{added[0]}`, which this run lacks" if added else None


def as_line(marks: Marks, width: int) -> str:
    """`width` is that of the longest file name."""
    row = row_of(marks)
    if row["input"]:
        detail = "{input}: expected {expected}; got {got}. {hint}".format_map(row)
    else:
        detail = ": ".join(filter(None, [row["task"], row["got"]]))
    # What was passed over matters only where it may have cost a mark.
    notes = "; ".join(_remarks(marks)) if marks.is_a_pass else row["notes"]
    if notes:
        detail = f"{detail.rstrip()} [{notes}]".lstrip()
    score = f"{row['passed']}/{row['tasks']}"
    return printable(f"{row['file']:<{width}}  {row['result']}  {score:>5}  {detail}").rstrip()
