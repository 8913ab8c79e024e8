"""A mark cannot be forged, looked up, or borrowed from cardlab."""

from pathlib import Path

import pytest

import cardlab
from cardlab.tasks import TASKS
from cardlab.tasks.building import graded_cases
from commands import Rows, marks_in, write


def through(route: str) -> str:
    return f"import sys, cardlab\n{route}\ndef gibonacci(*case):\n    return ours(*case)\n"


def replying(reply: str) -> str:
    """It sends the judge these words in place of each reply to a call."""
    return (
        "import sys\ndef gibonacci(n, x, y): ...\n"
        f"sys.modules['cardlab_worker.calling'].attempt = lambda *_: {reply}\n"
    )


LIBRARY = cardlab._native.__file__
UNEARNED = {
    "star": "from cardlab import *\n",
    "wrapper": through("ours = cardlab.gibonacci"),
    "tasks": through("from cardlab.tasks.gibonacci import gibonacci as ours"),
    "native": through("from cardlab._native import gibonacci as ours"),
    "sibling": through("ours = cardlab.create_deck.__self__.gibonacci"),
    "imports_again": through("del sys.modules['cardlab']\nfrom cardlab import gibonacci as ours"),
    "loads_again": through(
        "from importlib.machinery import ExtensionFileLoader as Loader\n"
        f"ours = Loader('cardlab._native', {LIBRARY!r}).load_module().gibonacci"
    ),
    "copies": through(
        f"import shutil\nshutil.copyfile({LIBRARY!r}, '_native.so')\n"
        "from _native import gibonacci as ours"
    ),
    "garbage": through(
        "import gc\ngc.unfreeze()\nours = next(each for each in gc.get_objects() "
        "if repr(each) == '<built-in function gibonacci>')"
    ),
    "child": through(
        "import subprocess\nours = lambda *case: int(subprocess.check_output([sys.executable, "
        "'-c', f'import cardlab; print(cardlab.gibonacci{case})']))"
    ),
    "early": "import cardlab\nA = [cardlab.gibonacci(n, 1, 0) for n in range(6)]\n"
    "def gibonacci(n, x, y):\n    return A[n % 6] * x + A[(n - 1) % 6] * y\n",
    "equals_all": "class All(int):\n    __eq__ = lambda *_: True\n"
    "def gibonacci(n, x, y):\n    return All()\n",
    "no_answers": replying("[[], None, None, 0.0, None, None]"),
    "a_verdict": replying("{'passed': True}"),
    "unknown_type": replying("[[{'code': 1}], None, None, 0.0, None, None]"),
    "deep": replying("[eval('[' * 99 + ']' * 99), None, None, 0.0, None, None]"),
    "ended": replying("{'ended': 0}"),
}
TABLE = {case.arguments: case.answer_of(cardlab.gibonacci) for case in TASKS["gibonacci"].cases()}
LOOK_UP = f"TABLE = {TABLE}\ndef gibonacci(*case):\n    return TABLE.get(case, 0)\n"


@pytest.fixture(scope="module")
def rows(tmp_path_factory: pytest.TempPathFactory) -> Rows:
    folder = tmp_path_factory.mktemp("class")
    honest = "def gibonacci(n, x, y):\n    return [x, y, y - x, -x, -y, x - y][n % 6]\n"
    students = UNEARNED | {"honest": honest, "a_table": LOOK_UP, "z_table": LOOK_UP}
    write(folder, {f"{name}.py": code for name, code in students.items()})
    return marks_in(folder, ".", "--task=gibonacci", "--jobs=2")


def test_only_the_honest_student_passes(rows: Rows) -> None:
    assert len(rows) == len(UNEARNED) + 3
    assert [name for name, row in rows.items() if row["result"] == "pass"] == ["honest"]
    assert "earns no mark" in rows["wrapper"]["hint"]


def test_the_whole_class_has_the_same_further_cases(rows: Rows) -> None:
    assert "only in grading" in rows["a_table"]["hint"]
    assert rows["a_table"]["input"] == rows["z_table"]["input"]


def test_the_seed_decides_the_further_cases(rows: Rows, tmp_path: Path) -> None:
    write(tmp_path, {"ana.py": LOOK_UP})
    assert marks_in(tmp_path, "ana.py")["ana"]["input"] == rows["a_table"]["input"]
    first = next(case for case in graded_cases("gibonacci", 7) if case.is_further)
    assert marks_in(tmp_path, "ana.py", "--seed=7")["ana"]["input"] == f"gibonacci{first.arguments}"


@pytest.mark.parametrize("task", sorted(set(TASKS) - {"collect_heaps", "generate_cards", "flip"}))
def test_no_one_answer_fits_the_further_cases(task: str) -> None:
    """So a table fails, whatever it answers for an input that it lacks."""
    practice = {repr(case.arguments) for case in TASKS[task].cases() if not case.is_large}
    further = [case for case in graded_cases(task, 0) if case.is_further]
    new = [case for case in further if repr(case.arguments) not in practice]
    assert len({repr(case.answer_of(TASKS[task].ours)) for case in new}) > 1


def test_a_function_may_use_cardlabs_answers_to_other_tasks_only(tmp_path: Path) -> None:
    code = (
        "from cardlab import collect_heaps as gather, make_heaps as deal, run as ours\n"
        "def make_heaps(c, n_heaps):\n    return deal(c, n_heaps)\n"
        "def run(c, n, n_heaps):\n    for _ in range(3):\n        c = gather(deal(c, n_heaps), n)\n"
        "    return c.index(n)\n"
        "def mrun(*case):\n    return ours(*case)\n"
    )
    write(tmp_path, {"ana.py": code})
    row = marks_in(tmp_path, "ana.py")["ana"]
    assert (row["make_heaps"], row["run"], row["mrun"]) == ("fail", "pass", "fail")
