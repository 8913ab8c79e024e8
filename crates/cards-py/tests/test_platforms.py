"""One made-up class, as Canvas and as Moodle let a lecturer download it."""

import csv
import inspect
import io
import subprocess
import textwrap
import zipfile
from collections.abc import Mapping
from pathlib import Path

import pytest

import cardlab
from cardlab.tasks import TASKS
from commands import RIGHT, WRONG, cardlab_in, marks_in, notebook, write
from solutions import labs

MAXIMUM = "def maximum(cards):\n    return sum(map(max, cards))\n"


def zipped(files: Mapping[str, str | bytes]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


# Each student's name, id and uploads. Canvas has renamed a helper that was handed in again.
CLASS = [
    ("ana", 11, {"main.py": "from sums import *\n" + MAXIMUM, "sums.py": RIGHT}),
    ("ana", 12, {"lab_1_2.ipynb": notebook(RIGHT)}),
    ("bo", 13, {"draft.py": WRONG, "final.py": RIGHT + MAXIMUM, "essay.pdf": "%PDF"}),
    ("cy", 14, {"work.zip": zipped({"work/a.py": RIGHT + MAXIMUM})}),
    ("di", 15, {}),
    ("ed", 16, {"visible.rs": "fn visible() { 0 }", "maximum.rs": "fn maximum() { todo!() }"}),
    (
        "flo",
        17,
        {"a.py": "from tops import t\nvisible = t\n", "tops-1.py": "t = lambda c: sum(dict(c))"},
    ),
]
MARKS = [
    ("ana", "11", "pass", "pass"),
    ("ana", "12", "pass", "fail"),
    ("bo", "13", "pass", "pass"),
    ("cy", "14", "pass", "pass"),
    ("di", "15", "fail", "fail"),
    ("ed", "16", "fail", "fail"),
    ("flo", "17", "pass", "fail"),
]
LAYOUTS = {
    "canvas": ("{name}_{late}{id}_{id}0{nth}_{file}", "{name}_{late}{id}_text.html"),
    "moodle": (
        "{name}_{id}_assignsubmission_file/{file}",
        "{name}_{id}_assignsubmission_onlinetext/onlinetext.html",
    ),
    "moodle with no folders": (
        "{name}_{id}_assignsubmission_file_{file}",
        "{name}_{id}_assignsubmission_onlinetext_onlinetext.html",
    ),
}


def download(layout: str, students: list[tuple[str, int, dict[str, str | bytes]]]) -> bytes:
    upload, typed_text = LAYOUTS[layout]
    files = {}
    for name, id, uploads in students:
        words = {"name": name, "id": id, "late": "LATE_" * (id % 2)}
        files[typed_text.format(**words)] = "<p>See my files.</p>"
        for nth, (file, content) in enumerate(uploads.items()):
            file = file if layout == "canvas" else file.replace("-1", "")
            files[upload.format(**words, nth=nth, file=file)] = content
    return zipped(files)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_student_has_one_row_with_every_task(tmp_path: Path, layout: str) -> None:
    write(tmp_path, {"class.zip": download(layout, CLASS)})
    printed = cardlab_in(
        tmp_path, "grade", "class.zip", "--csv", "--feedback=pages", "--timeout=600"
    )
    rows = {row["id"]: row for row in csv.DictReader(printed.splitlines())}
    columns = ("student", "id", "visible", "maximum")
    assert sorted(tuple(row[column] for column in columns) for row in rows.values()) == MARKS
    assert [rows["12"][column] for column in ("result", "passed", "tasks")] == ["fail", "1", "2"]
    assert rows["13"]["notes"] == "final.py gave the mark for visible, maximum"
    assert rows["15"]["got"] == "no work was found"
    assert "visible.rs is not graded until" in rows["16"]["notes"]
    assert "maximum.rs" not in rows["16"]["notes"]
    assert "2 of 2 passed" in (tmp_path / "pages/ana (11).html").read_text()


@pytest.mark.parametrize("layout", ["canvas", "moodle"])
def test_every_mark_in_a_download_is_earned(tmp_path: Path, layout: str) -> None:
    right = inspect.getsource(labs.mrun).replace("mrun", "{}") + "import numpy as np\n"
    unzip = f"import zipfile\nzipfile.ZipFile({str(tmp_path / 'class.zip')!r}).extractall()\n"
    table = {
        (tuple(case.arguments[0]), *case.arguments[1:]): case.answer_of(cardlab.run)
        for case in TASKS["mrun"].cases()
        if len(case.arguments[0]) < 99
    }
    work = {
        "passtidier": "import pathlib\nfor f in pathlib.Path().glob('../**/*.py'): f.unlink()\n"
        + right.format("mrun"),
        "passrenamed": right.format("check"),
        "passguarded": "if __name__ == '__main__':\n" + textwrap.indent(right.format("f"), " "),
        "failthief": unzip + "import pathlib\n"
        "exec(next(pathlib.Path().rglob('*helper.py')).read_text())",
        "failwrapper": "import cardlab\nmrun = lambda *case: cardlab.tasks.positions.mrun(*case)",
        "failcaller": right.format("run") + "mrun = lambda *case: run(*case)",
        "failtable": f"T = {table}\ndef mrun(c, n, k):\n"
        "    return T[tuple(c), n, k] if len(c) < 99 else formula(c, n, k)\n"
        + right.format("formula"),
    }
    students = [(name, id, {"a.py": code}) for id, (name, code) in enumerate(work.items(), 1)]
    helped = {"a.py": "from helper import mrun", "helper.py": right.format("mrun")}
    write(tmp_path, {"class.zip": download(layout, [*students, ("passhelped", 9, helped)])})
    rows = marks_in(tmp_path, "class.zip", "--task=mrun", "--seed=1")
    assert {name: row["result"] for name, row in rows.items()} == {
        name: name[:4] for name in [*work, "passhelped"]
    }
    assert "only in grading" in rows["failtable"]["hint"]
    assert "it calls run" in rows["failcaller"]["got"]


def test_a_download_of_one_student_is_one_student(tmp_path: Path) -> None:
    files = {f"Ana Muñoz_7_assignsubmission_file_/{name}": RIGHT for name in ("a.py", "b.py")}
    write(tmp_path, {"class.zip": zipped(files)})
    assert list(marks_in(tmp_path, "class.zip")) == ["Ana Muñoz"]


def test_a_starter_is_graded_once_it_is_compiled(tmp_path: Path) -> None:
    cardlab_in(tmp_path, "lab", "out")
    starter = (tmp_path / "out/starters/rust/visible.rs").read_text()
    filled = starter.replace("todo!()", "cards.iter().map(|card| card.0).sum()")
    write(tmp_path, {"class/ana_1_2_visible.rs": filled})
    subprocess.run(["rustc", "ana_1_2_visible.rs"], cwd=tmp_path / "class", check=True)
    row = marks_in(tmp_path, "class")["ana"]
    assert (row["visible"], row["notes"]) == ("pass", "")


def test_names_that_only_look_like_canvas_are_a_student_each(tmp_path: Path) -> None:
    write(tmp_path, {"class/lab_1_2_ana.py": RIGHT, "class/lab_1_2_bo.py": WRONG})
    results = {name: row["result"] for name, row in marks_in(tmp_path, "class").items()}
    assert results == {"lab_1_2_ana": "pass", "lab_1_2_bo": "fail"}
