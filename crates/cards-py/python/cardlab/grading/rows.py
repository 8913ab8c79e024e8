"""A student's marks as one row: for a spreadsheet, or for a terminal."""

import csv
import io
from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields

from cardlab._native import defuse
from cardlab.grading.marks import Marks
from cardlab.grading.running import Missing
from cardlab.judging.values import printable
from cardlab.judging.verdict import Verdict

MOST_NOTES = 5


@dataclass
class Row:
    """The fields are the columns. Those from `task` to `hint` describe the first failure."""

    file: str
    result: str
    passed: int
    tasks: int
    failed: str = ""
    task: str = ""
    input: str = ""
    expected: str = ""
    got: str = ""
    hint: str = ""
    notes: str = ""
    student: str = ""


COLUMNS = [column.name for column in fields(Row)]


def row_of(marks: Marks) -> Row:
    result = "pass" if marks.is_a_pass else "fail"
    place = printable(str(marks.student.place))
    row = Row(place, result, len(marks.passed), len(marks.results), " ".join(marks.failed))
    row.student = marks.student.name
    row.notes = "; ".join(_remarks(marks) + marks.notes[:MOST_NOTES])
    if len(marks.notes) > MOST_NOTES:
        row.notes += f"; and {len(marks.notes) - MOST_NOTES} more"

    if not marks.results:
        row.got = marks.summary
    elif marks.failed:
        row.task = marks.failed[0]
        first = marks.results[row.task]
        if isinstance(first, Missing):
            row.got = first.reason
        elif first.failure:
            row.input = first.failure.input
            row.expected = first.failure.expected
            row.got = first.failure.got
            row.hint = first.failure.hint or ""
    return row


def _remarks(marks: Marks) -> list[str]:
    """What the judge said of the functions that passed."""
    remarks = []
    for task, result in marks.results.items():
        if isinstance(result, Verdict) and result.passed:
            remarks += [f"{task}: {note.removesuffix('.')}" for note in result.notes]
    return remarks


def as_csv(whole_class: Sequence[Marks], tasks: Sequence[str]) -> str:
    """A row for each student, which ends with a column for each of the tasks."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow([*COLUMNS, *tasks])
    for marks in whole_class:
        results = ["pass" if task in marks.passed else "fail" for task in tasks]
        writer.writerow([*map(_as_cell, astuple(row_of(marks))), *results])
    return text.getvalue()


def _as_cell(value: object) -> str:
    """No cell is a formula to a spreadsheet. An integer, such as -5, is none already."""
    cell = printable(str(value))
    return cell if cell.removeprefix("-").isdigit() else defuse(cell)


def as_line(marks: Marks, width: int) -> str:
    """`width` is that of the longest file name."""
    row = row_of(marks)
    if row.input:
        detail = f"{row.input}: expected {row.expected}; got {row.got}. {row.hint}"
    elif row.task:
        detail = f"{row.task}: {row.got}"
    else:
        detail = row.got
    # What was passed over matters only where it may have cost a mark.
    notes = "; ".join(_remarks(marks)) if marks.is_a_pass else row.notes
    if notes:
        detail = f"{detail.rstrip()} [{notes}]".lstrip()
    score = f"{row.passed}/{row.tasks}"
    return printable(f"{row.file:<{width}}  {row.result}  {score:>5}  {detail}").rstrip()
