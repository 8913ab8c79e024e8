"""What a student is told: every failure and remark, as text, as a page, or for Gradescope."""

import json
import platform
from html import escape

import numpy as np

from cardlab.grading.marks import Marks, has_passed
from cardlab.grading.running import Missing
from cardlab.judging.values import printable
from cardlab.judging.verdict import Verdict, boxed

VERSIONS = f"Judged with Python {platform.python_version()} and numpy {np.__version__}."
NOTES = "Notes on your files"
MOST_NOTES = 100

PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Feedback for {student}</title>
<style>
  :root {{ color-scheme: light dark }}
  body {{ font: 1rem/1.5 system-ui, sans-serif }}
  main {{ max-width: 50rem; margin: 2rem auto; padding: 0 .5rem }}
  h1, li {{ overflow-wrap: anywhere }}
  main > div {{ margin: 1rem 0 !important }}
</style>
<main>
<h1>Feedback for {student}</h1>
<p><b>{summary}</b></p>
{results}
{notes}
<p><small>{versions}</small></p>
</main>
</html>
"""


def as_text(marks: Marks) -> str:
    results = [_result_as_text(result) for result in marks.results.values()]
    return "\n".join([*results, *_notes_as_text(marks), _summary(marks)])


def as_page(marks: Marks) -> str:
    items = "".join(f"<li>{escape(note)}</li>" for note in _notes(marks))
    return PAGE.format(
        student=escape(printable(marks.student.name)),
        summary=escape(_summary(marks)),
        results="\n".join(map(_result_as_html, marks.results.values())),
        notes=f"<h2>{NOTES}</h2><ul>{items}</ul>" if items else "",
        versions=VERSIONS,
    )


def for_gradescope(marks: Marks) -> str:
    """Its `results.json`, with a point for each task."""
    tests = [
        {
            "name": task,
            "score": int(has_passed(result)),
            "max_score": 1,
            "status": "passed" if has_passed(result) else "failed",
            "output": _result_as_text(result),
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
    notes = [printable(note) for note in marks.notes[:MOST_NOTES]]
    if len(marks.notes) > MOST_NOTES:
        notes.append(f"and {len(marks.notes) - MOST_NOTES} more")
    return notes


def _notes_as_text(marks: Marks) -> list[str]:
    return [f"Note: {note}" for note in _notes(marks)]


def _result_as_text(result: Verdict | Missing) -> str:
    if isinstance(result, Missing):
        return printable(f"{result.task} failed: {result.reason}.")
    return repr(result)


def _result_as_html(result: Verdict | Missing) -> str:
    if isinstance(result, Missing):
        return boxed(_result_as_text(result), [], passed=False)
    return result._repr_html_()
