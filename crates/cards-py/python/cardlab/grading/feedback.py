"""What a student is told: every failure and remark, as text, as a page, or for Gradescope."""

import json
import platform
from html import escape
from importlib.resources import files
from string import Template

import numpy as np

from cardlab.grading.marks import Marks
from cardlab_worker.values import printable

VERSIONS = f"Judged with Python {platform.python_version()} and numpy {np.__version__}."
NOTES = "Notes on your files"
MOST_NOTES = 100
UNFINISHED = json.dumps({"score": 0, "output": "Grading did not finish. Tell your lecturer."})
PAGE = Template(files("cardlab.grading").joinpath("page.html").read_text())


def as_text(marks: Marks) -> str:
    return "\n".join([*map(repr, marks.results.values()), *_notes_as_text(marks), _summary(marks)])


def as_page(marks: Marks) -> str:
    items = "".join(f"<li>{escape(note)}</li>" for note in _notes(marks))
    return PAGE.substitute(
        student=escape(printable(marks.student.name)),
        summary=escape(_summary(marks)),
        results="\n".join(result._repr_html_() for result in marks.results.values()),
        notes=f"<h2>{NOTES}</h2><ul>{items}</ul>" if items else "",
        versions=VERSIONS,
    )


def for_gradescope(marks: Marks) -> str:
    """Its `results.json`, with a point for each task."""
    tests = [
        {
            "name": task,
            "score": int(result.passed),
            "max_score": 1,
            "status": "passed" if result.passed else "failed",
            "output": repr(result),
        }
        for task, result in marks.results.items()
    ]
    results = {
        "score": len(marks.passed),
        "output": "\n".join([_summary(marks), *_notes_as_text(marks), VERSIONS]),
        # A student's text must never be taken for HTML.
        "output_format": "text",
        "test_output_format": "text",
        "tests": tests,
    }
    return json.dumps(results, indent=2) + "\n"


def _summary(marks: Marks) -> str:
    return f"{marks.summary[0].upper()}{marks.summary[1:]}."


def _notes(marks: Marks) -> list[str]:
    notes = [printable(note) for note in marks.remarks + marks.notes[:MOST_NOTES]]
    if len(marks.notes) > MOST_NOTES:
        notes.append(f"and {len(marks.notes) - MOST_NOTES} more")
    return notes


def _notes_as_text(marks: Marks) -> list[str]:
    return [f"Note: {note}" for note in _notes(marks)]
