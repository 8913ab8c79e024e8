"""What `python -m cardlab grade` makes of each kind of file."""

import os
import select
import signal
import subprocess
import sys
from multiprocessing.connection import Connection
from pathlib import Path

import pytest

from cardlab.grading.grade import grade
from cardlab.grading.rules import Rules
from cardlab.grading.running import Job
from cardlab.grading.students import File
from commands import RIGHT, WRONG, Rows, cardlab_in, marks_in, notebook, write

PASSING = {
    "plain.py": RIGHT,
    "windows.py": ("# coding: cp1252\n# año\n" + RIGHT).replace("\n", "\r\n").encode("cp1252"),
    "notepad.py": RIGHT.encode("utf-8-sig"),
    "exported.py": "get_ipython().system('x')\n!echo it's \\\n  more\nsys.exit()\n" + RIGHT,
    "exits.py": "import os, sys\nprint(input())\nsys.exit(1)\nos._exit(1)\n" + RIGHT,
    "greedy.py": "kept = []\nwhile True:\n    kept.append(bytes(2**20))\n" + RIGHT,
    "typo.py": "def other(:\n    pass\ndef empty():\n" + RIGHT + "print 'done'\n",
    "shadowed.py": "from numpy import flip, maximum\n" + RIGHT + "visible = visible([])\n",
    "floats.py": "def visible(cards):\n    return float(sum(dict(cards)))\n",
    "lab.ipynb": notebook(
        "!wget nothing\n%matplotlib inline\nimport absent, operator\nfiles = !ls\nsum?",
        "%%bash\nexit 1",
        "def visible(cards):\n    return ...",
        "%%time\nif True:\n    !ls\ndef visible(cards: absent.Hand):\n"
        "    return (sum(map(operator.itemgetter(0), cards))\n    % 10**9)",
        "student.submit_task(namespace=globals())",
    ),
    "ipython.ipynb": notebook(
        "%pip install nothing\n%time top = 0",
        ">>> def visible(hand):\n...     display(hand)\n...     return sum(c[top] for c in hand)",
        "%%timeit\n" + WRONG,
        "%%writefile other.py\n" + WRONG,
    ),
    "module.ipynb": notebook(
        "%%writefile mine.py\ndisplay(1)\n" + RIGHT, "from mine import visible"
    ),
    "login.ipynb": notebook(
        "import init; init.init(force_download=False)",
        *["student.submit_task(namespace=globals())"] * 9,
        "1 // 0",
        RIGHT,
    ),
}

FAILING = {
    "=wrong.py": (WRONG, "-1"),
    "syntax.py": (RIGHT + "def maximum(cards)\n    return 0\n", "line 3 has a syntax error"),
    "borrowed.py": ("from cardlab import *\n", "no function"),
    "calls.py": ("import cardlab\nvisible = lambda c: cardlab.visible(c)\n", "cardlab's own"),
    "renames.py": ("from cardlab import run as r\nmrun = lambda *a: r(*a)\n", "cardlab's own"),
    "classmate.py": ("from plain import visible\n", "need plain"),
    "written.ipynb": (notebook("%%writefile mine.py\n" + RIGHT), "no function"),
    "contest.py": (RIGHT.replace("visible", "solution"), "--task TASK=solution"),
    "empty.py": ("", "no function"),
    "binary.py": (b"\x00\x01", "not text"),
    "wide.py": (RIGHT.encode("utf-16"), "save it as UTF-8"),
    "cut.ipynb": (notebook(RIGHT)[:-9], "not a notebook"),
    "list.ipynb": ("[1]", "not a notebook"),
}


@pytest.fixture(scope="module")
def rows(tmp_path_factory: pytest.TempPathFactory) -> Rows:
    folder = tmp_path_factory.mktemp("class")
    write(folder, PASSING | {name: content for name, (content, _) in FAILING.items()})
    write(folder, {"init.py": "raise OSError('the login script ran')"})
    return marks_in(folder, ".", "absent.py", "--memory=200")


@pytest.mark.parametrize("name", PASSING)
def test_other_lines_do_not_cost_a_function(rows: Rows, name: str) -> None:
    row = rows[Path(name).stem]
    assert (row["result"], row["passed"]) == ("pass", "1"), row


@pytest.mark.parametrize("name", FAILING)
def test_a_bad_file_has_its_cause(rows: Rows, name: str) -> None:
    row = rows[Path(name).stem]
    assert row["result"] == "fail"
    assert FAILING[name][1] in row["got"] + row["notes"]


def test_a_row_has_the_first_failure_and_no_formula(rows: Rows) -> None:
    row = rows["=wrong"]
    assert row["file"] == "'=wrong.py"
    assert (row["input"], row["expected"], row["got"]) == ("visible([(1, 2)])", "1", "-1")


def test_the_notes_say_what_was_passed_over(rows: Rows) -> None:
    assert "No such file" in rows["absent"]["notes"]
    assert rows["greedy"]["notes"] == "line 2 ran out of memory"
    assert rows["ipython"]["notes"] == ""
    assert "asks for an int" in rows["floats"]["notes"]


def test_a_login_is_not_run_and_takes_only_the_last_note(rows: Rows) -> None:
    assert "init" not in rows
    assert rows["login"]["notes"].split("; ") == [
        "cell 12, line 1 raised ZeroDivisionError: integer division or modulo by zero",
        "passed over the lines that need init (cell 2, line 1), student (cell 3, line 1)",
    ]


def test_a_task_that_was_set_must_be_there(tmp_path: Path) -> None:
    write(tmp_path, {"ana.py": RIGHT})
    printed = cardlab_in(tmp_path, "grade", "ana.py", "--task=visible", "--task=flip")
    assert printed == "ana.py  fail    1/2  flip: it is not defined\n"


def test_a_function_may_have_the_contests_name_or_one_that_is_given(tmp_path: Path) -> None:
    write(tmp_path, {f"{name}.py": RIGHT.replace("visible", name) for name in ("solution", "tops")})
    rows = marks_in(tmp_path, ".", "--task=visible")
    assert (rows["solution"]["visible"], rows["tops"]["visible"]) == ("pass", "fail")
    rows = marks_in(tmp_path, ".", "--task=visible=tops")
    assert (rows["solution"]["visible"], rows["tops"]["visible"]) == ("fail", "pass")


def test_a_function_may_use_cardlabs_answers_to_other_tasks(tmp_path: Path) -> None:
    code = "from cardlab import visible\nmaximum = lambda c: visible([(max(x), 0) for x in c])\n"
    write(tmp_path, {"ana.py": code})
    assert marks_in(tmp_path, "ana.py")["ana"]["maximum"] == "pass"


def test_an_endless_loop_costs_only_its_statement_or_its_function(tmp_path: Path) -> None:
    write(tmp_path, {"ana.py": "while True: pass\ndef visible(cards):\n    while True: pass\n"})
    row = marks_in(tmp_path, "ana.py", "--seconds=2")["ana"]
    assert (row["notes"], row["got"]) == ("line 1 was stopped after 2 s", "no answer after 2 s")


def test_a_file_has_a_limit_of_time_in_all(tmp_path: Path) -> None:
    write(tmp_path, {"bo.py": "import time\n" + "time.sleep(1)\n" * 99 + RIGHT})
    assert "the file's 3 s" in cardlab_in(tmp_path, "grade", "bo.py", "--timeout=3")


@pytest.mark.parametrize("ending", [signal.SIGHUP, signal.SIGTERM, signal.SIGKILL])
def test_a_learners_loop_ends_with_the_grader(tmp_path: Path, ending: signal.Signals) -> None:
    # The loop holds a pipe open, so reading that pipe ends when the loop does.
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    loop = f"def visible(cards):\n    held = open({str(pipe)!r}, 'w')\n    while True: pass\n"
    write(tmp_path, {"ana.py": loop})
    command = [sys.executable, "-m", "cardlab", "grade", "ana.py", "--seconds=600"]
    # Tests that run under `nohup` would otherwise pass on that SIGHUP is to be ignored.
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    with subprocess.Popen(command, cwd=tmp_path) as grader, pipe.open() as held:
        grader.send_signal(ending)
        assert grader.wait() != 0
        assert select.select([held], [], [], 60)[0], "the loop still runs"


def test_a_pipe_that_breaks_as_on_windows_costs_only_a_statement(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    receive = Connection.recv

    def receive_as_on_windows(connection: Connection) -> object:
        try:
            return receive(connection)
        except EOFError:
            raise BrokenPipeError from None

    monkeypatch.setattr(Connection, "recv", receive_as_on_windows)
    write(tmp_path, {"ana.py": "import os\nos._exit(3)\n" + RIGHT})
    found = grade(Job(File(tmp_path / "ana.py", Path("ana.py")), [], Rules()))
    assert found.notes == ["line 2 ended Python (exit status 3)"]
    assert found.results["visible"].passed
