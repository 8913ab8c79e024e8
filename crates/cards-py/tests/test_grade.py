"""What `python -m cardlab grade` makes of each kind of file."""

import glob
import os
import select
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from cardlab.__main__ import main
from cardlab.running import workers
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
    "main.py": "import sys\ndef run():\n    sys.exit()\n" + RIGHT,
    "guarded.py": "if __name__ == '__main__':\n    import operator\n    TOP = 0\n"
    "    exit(input())\n    def visible(cards):\n"
    "        return sum(map(operator.itemgetter(TOP), cards))\n",
    "stub.py": RIGHT + "if __name__ == '__main__':\n    def visible(cards): ...\n",
    "plots.py": "import matplotlib.pyplot as plt\nplt.plot([1])\nplt.savefig('a.png')\n"
    "import pandas\npandas.DataFrame([1]).to_csv('a.csv')\nimport asyncio\n"
    "asyncio.run(asyncio.sleep(0))\n" + RIGHT,
    "random.py": "raise SystemExit('a student took the place of a library')\n" + RIGHT,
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
    "syntax.py": (RIGHT.replace(":", ""), "line 1 has a syntax error"),
    "classmate.py": ("from plain import visible\n", "need plain"),
    "written.ipynb": (notebook("%%writefile mine.py\n" + RIGHT), "not defined"),
    "contest.py": (RIGHT.replace("visible", "solution"), "--task TASK=solution"),
    "empty.py": ("", "not defined"),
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
    assert rows["ipython"]["notes"] == rows["plots"]["notes"] == rows["guarded"]["notes"] == ""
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


def test_with_one_task_set_the_one_function_that_fits_is_judged(tmp_path: Path) -> None:
    tops = RIGHT.replace("visible", "tops")
    files = {
        "solution.py": RIGHT.replace("visible", "solution") + "def other(cards): ...\n",
        "tops.py": tops + "def add(a, b): ...\ndef main(*words): ...\ntops([])\n",
        "either.py": tops + "def other(cards): ...\n",
        "under_main.py": "if __name__ == '__main__':\n    check = lambda c: sum(dict(c))\n",
        "second_file/a.py": "print(1)\n",
        "second_file/b.py": tops,
        "other_task.py": RIGHT.replace("visible", "maximum"),
    }
    write(tmp_path, files)
    rows = marks_in(tmp_path, ".", "--task=visible")
    failed = [name for name, row in rows.items() if row["visible"] == "fail"]
    assert failed == ["either", "other_task"]
    assert rows["tops"]["notes"] == "`tops` was judged as visible"
    assert rows["either"]["got"] == "it is not defined, and could be any of tops, other"
    rows = marks_in(tmp_path, "solution.py", "either.py", "--task=visible=tops")
    assert (rows["solution"]["visible"], rows["either"]["visible"]) == ("fail", "pass")


def test_an_endless_loop_costs_only_its_statement_or_its_function(tmp_path: Path) -> None:
    write(tmp_path, {"ana.py": "while True: pass\ndef visible(cards):\n    while True: pass\n"})
    row = marks_in(tmp_path, "ana.py", "--seconds=2")["ana"]
    assert (row["notes"], row["got"]) == ("line 1 was stopped after 2 s", "no answer after 2 s")


def test_a_file_has_a_limit_of_time_in_all(tmp_path: Path) -> None:
    write(tmp_path, {"bo.py": "import time\n" + "time.sleep(1)\n" * 99 + RIGHT})
    assert "the file's time had run out" in cardlab_in(tmp_path, "grade", "bo.py", "--timeout=3")


@pytest.mark.parametrize(
    ("ending", "jobs"), [(signal.SIGHUP, 1), (signal.SIGTERM, 2), (signal.SIGKILL, 2)]
)
def test_a_learners_loop_ends_with_the_grader(
    tmp_path: Path, ending: signal.Signals, jobs: int
) -> None:
    loop = "def visible(cards):\n    os.mkdir(f'{os.getpid()}.pid')\n    while True: pass\n"
    write(tmp_path, {"ana.py": "import os\n" + loop, "bo.py": RIGHT})
    command = [sys.executable, "-m", "cardlab", "grade", "ana.py", "bo.py", f"--jobs={jobs}"]
    command += ["--seconds=600", "--timeout=600"]
    # Tests that run under `nohup` would otherwise pass on that SIGHUP is to be ignored.
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    variables = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen(command, cwd=tmp_path, env=variables) as grader:
        while not (found := glob.glob(f"{tmp_path}/*/*/work/*.pid")):
            assert grader.poll() is None
            time.sleep(0.05)
        learner = os.pidfd_open(int(Path(found[0]).stem))
        grader.send_signal(ending)
        assert grader.wait() != 0
        assert select.select([learner], [], [], 60)[0], "the loop still runs"


def test_with_no_fork_as_on_windows_each_trial_runs_the_file_anew(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    write(tmp_path, {"ana.py": "import os\nos._exit(3)\n" + RIGHT})
    monkeypatch.setattr(workers, "CAN_FORK", False)
    monkeypatch.setattr(
        sys, "argv", ["cardlab", "check", str(tmp_path / "ana.py"), "--timeout=600"]
    )
    assert main() == 0
    assert "line 2 ended Python (exit status 3)" in capsys.readouterr().out


def test_check_takes_the_scripts_that_a_file_imports_and_no_others(tmp_path: Path) -> None:
    code = "import os\nfrom mine import visible\nassert {*os.listdir()} == {'ana.py', 'mine.py'}\n"
    write(tmp_path, {"ana.py": code, "mine.py": RIGHT, "bo.py": RIGHT})
    printed = cardlab_in(tmp_path, "check", "ana.py")
    assert "1 of 1 passed" in printed and "Note" not in printed
