"""How `python -m cardlab grade` finds a class's students, and the files that it writes."""

import codecs
import csv
import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from cardlab.grading.marks import Marks
from cardlab.grading.rows import as_csv
from cardlab.grading.students import Student
from commands import RIGHT, WRONG, cardlab_in, marks_in, notebook, write

MAXIMUM = "def maximum(cards):\n    return sum(map(max, cards))\n"
CLASS = {
    "Ana Muñoz/lab.ipynb": notebook(RIGHT),
    "Ana Muñoz/more/second.py": MAXIMUM,
    "Ana Muñoz/.ipynb_checkpoints/lab.ipynb": notebook(WRONG),
    "bo/main.py": "from sums import add\nvisible = lambda cards: add(dict(cards))\n",
    "bo/sums.py": "add = sum\n",
    "cy.py": WRONG + "def maximum(cards):\n    raise OSError('<script>')\n",
    "di/essay.pdf": b"%PDF",
    ".git/hook.py": RIGHT,
    "__pycache__/cy.py": RIGHT,
    "__MACOSX/._cy.py": b"\0",
}
MARKS = {
    "Ana Muñoz": ("pass", "pass"),
    "bo": ("pass", "fail"),
    "cy": ("fail", "fail"),
    "di": ("fail", "fail"),
}


@pytest.mark.parametrize("path", ["class", "class.zip"])
def test_each_subfolder_and_loose_file_is_a_student(tmp_path: Path, path: str) -> None:
    write(tmp_path / "class", CLASS)
    shutil.make_archive(str(tmp_path / "class"), "zip", tmp_path, "class")
    rows = marks_in(tmp_path, path)
    assert {name: (row["visible"], row["maximum"]) for name, row in rows.items()} == MARKS
    assert list(rows["bo"])[-5:] == ["notes", "student", "visible", "maximum", "id"]
    assert rows["bo"]["file"] == f"{path}/bo"
    assert "no script" in rows["di"]["notes"]


def test_a_students_own_zip_is_opened_and_a_damaged_one_is_named(tmp_path: Path) -> None:
    write(tmp_path, {"work/a.py": RIGHT, "class/bo.zip": b"PK"})
    shutil.make_archive(str(tmp_path / "class/ana"), "zip", tmp_path / "work")
    rows = marks_in(tmp_path, "class")
    assert rows["ana"]["result"] == "pass"
    assert rows["bo"]["got"] == "no work was found" and "damaged" in rows["bo"]["notes"]


def test_a_name_in_a_zip_from_macos_is_read_as_utf_8(tmp_path: Path) -> None:
    write(tmp_path, {"work/JosXX.py": RIGHT})
    archive = Path(shutil.make_archive(str(tmp_path / "class"), "zip", tmp_path / "work"))
    archive.write_bytes(archive.read_bytes().replace(b"JosXX", "José".encode()))
    assert list(marks_in(tmp_path, "class.zip")) == ["José"]


def test_the_marks_are_ready_for_excel_and_a_page_has_every_failure(tmp_path: Path) -> None:
    write(tmp_path, CLASS)
    for _ in range(2):  # What the first run writes is not taken for a student in the second.
        cardlab_in(tmp_path, "grade", ".", "--output=marks.csv", "--feedback=pages")
    marks = (tmp_path / "marks.csv").read_bytes()
    assert marks.startswith(codecs.BOM_UTF8)
    rows = csv.DictReader(marks.decode("utf-8-sig").splitlines())
    assert [row["student"] for row in rows] == list(MARKS)

    assert sorted(page.stem for page in (tmp_path / "pages").iterdir()) == list(MARKS)
    page = (tmp_path / "pages/cy.html").read_text(encoding="utf-8")
    assert "visible failed" in page and "maximum failed" in page
    assert "&lt;script&gt;" in page and "<script>" not in page
    assert f"numpy {np.__version__}" in page


def test_gradescope_gets_a_point_for_each_task(tmp_path: Path) -> None:
    write(tmp_path / "submission", {"one/a.py": WRONG, "two/b.py": MAXIMUM})
    cardlab_in(tmp_path, "grade", "submission", "--gradescope=results.json")
    results = json.loads((tmp_path / "results.json").read_text())
    tests = [(test["name"], test["score"], test["max_score"]) for test in results["tests"]]
    assert (results["score"], tests) == (1, [("visible", 0, 1), ("maximum", 1, 1)])
    assert "visible([(1, 2)])" in results["tests"][0]["output"]


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--output=cy.py", "would replace somebody's work"),
        ("--output=nowhere/marks.csv", "there is no folder"),
        ("--task=deal", "there is no task 'deal'"),
        ("--task=run=a b", "not the name of a function"),
        ("--exercises=cy.py", "never calls cardlab.exercise"),
        ("--gradescope=results.json", "for one student"),
    ],
)
def test_a_bad_option_is_refused_and_changes_nothing(
    tmp_path: Path, option: str, cause: str
) -> None:
    write(tmp_path, {"bo.py": RIGHT, "cy.py": WRONG})
    assert cause in cardlab_in(tmp_path, "grade", "bo.py", "cy.py", option, status=2)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {
        "bo.py": RIGHT,
        "cy.py": WRONG,
    }


def test_a_mistyped_class_does_not_replace_the_marks(tmp_path: Path) -> None:
    write(tmp_path, {"marks.csv": "last week's marks"})
    message = cardlab_in(tmp_path, "grade", "clas.zip", "--output=marks.csv", status=2)
    assert "there is no file or folder clas.zip" in message
    assert (tmp_path / "marks.csv").read_text() == "last week's marks"


def test_gradescope_gets_its_results_even_if_nothing_can_be_graded(tmp_path: Path) -> None:
    for options, status in (["--task=visible"], 0), (["--task=deal"], 2):
        cardlab_in(tmp_path, "grade", "absent", "--gradescope=out.json", *options, status=status)
        assert json.loads((tmp_path / "out.json").read_text())["score"] == 0
        (tmp_path / "out.json").unlink()


def test_on_gradescope_a_file_is_stopped_well_within_768_mb(tmp_path: Path) -> None:
    write(tmp_path, {"ana.py": "kept = bytes(400 * 2**20)\n" + RIGHT})
    cardlab_in(tmp_path, "grade", "ana.py", "--gradescope=results.json")
    results = json.loads((tmp_path / "results.json").read_text())
    assert results["score"] == 1 and "line 1 ran out of memory" in results["output"]


@pytest.mark.parametrize(
    ("gradebook", "loss"),
    [
        ("student,id\nana,\nbo,\n", "lacks: 1 in all, such as bo"),
        ("student\nana\nana\n", "lacks: 1 in all, such as ana"),
        ("student,id\nana,7\n", "lacks: 1 in all, such as ana"),
        ("file;student\nbo.py;bo\n", "no column `student`"),
        ("student,visible,comment\nana,pass,late\n", "a column `comment`"),
    ],
)
def test_a_gradebook_is_not_replaced_by_less(tmp_path: Path, gradebook: str, loss: str) -> None:
    write(tmp_path, {"ana.py": RIGHT, "marks.csv": gradebook.encode("utf-8-sig")})
    assert loss in cardlab_in(tmp_path, "grade", "ana.py", "--output=marks.csv", status=2)
    assert (tmp_path / "marks.csv").read_text(encoding="utf-8-sig") == gradebook


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("gibonacci(0, -4, -9)", "gibonacci(0, -4, -9)"),
        ("[(1, -1), (-2.5, -3)]", "[(1, -1), (-2.5, -3)]"),
        ("-4", "-4"),
        ("-4+cmd|x", "'-4+cmd|x"),
        ("f(1, -2+A1, =B2);@c", "f(1,' -2+A1,' =B2);'@c"),
    ],
)
def test_only_a_plain_negative_number_is_not_defused(text: str, cell: str) -> None:
    marks = Marks(Student(text, Path("ana.py")))
    (row,) = csv.DictReader(as_csv([marks]).splitlines())
    assert row["student"] == cell
