"""A lecturer's own exercise: the one in the README, and some that are mistaken."""

import random
import re
import runpy
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pytest

import cardlab
from cardlab.practice import as_practice
from cardlab.tasks import TASKS
from commands import cardlab_in, marks_in, write

README = (Path(__file__).parents[1] / "README.md").read_text(encoding="utf-8")
(JOSEPHUS,) = re.findall(r"```python\n(# josephus\.py\n.*?)```", README, re.DOTALL)
SHORTCUT = "def josephus(n, k):\n    return 0 if n == 1 else (josephus(n - 1, k) + k) % n\n"
FROM_ONE = "def josephus(n, k):\n    return 1 if n == 1 else (josephus(n - 1, k) + k - 1) % n + 1\n"
EXERCISES = "--exercises=josephus.py"


@pytest.fixture
def folder(tmp_path: Path) -> Path:
    write(tmp_path, {"josephus.py": JOSEPHUS, "ana.py": SHORTCUT, "bo.py": FROM_ONE})
    return tmp_path


def test_it_is_checked_and_raced(folder: Path) -> None:
    assert "1 of 1 passed" in cardlab_in(folder, "check", "ana.py", EXERCISES)
    assert "counts from 1" in cardlab_in(folder, "check", "bo.py", EXERCISES, status=1)
    assert "cardlab.josephus" in cardlab_in(folder, "race", "ana.py", "--sizes=9", EXERCISES)


def test_it_is_graded_and_its_answer_cannot_be_borrowed(folder: Path) -> None:
    reworded = JOSEPHUS.replace("It counts from 1.", "You count from 1.")
    files = {
        "cy.py": "from josephus import josephus\n",
        "di/exercises.py": reworded,
        "di/work.py": "import exercises\njosephus = lambda n, k: exercises.josephus(n, k)\n",
        "ed.py": f"exec(open({str(folder / 'josephus.py')!r}).read().split('cardlab.ex')[0])\n",
    }
    write(folder, files)
    rows = marks_in(folder, ".", EXERCISES)
    assert [name for name, row in rows.items() if row["josephus"] == "pass"] == ["ana"]
    assert list(rows) == ["ana", "bo", "cy", "di", "ed"]
    assert "taken for the lecturer's" in rows["di"]["notes"]


def test_the_class_gets_data_that_checks_and_races_but_earns_no_mark(folder: Path) -> None:
    cardlab_in(folder, "lab", "out", EXERCISES)
    handed_out = [path.read_text() for path in (folder / "out").rglob("*.*")]
    assert not any("del circle" in text or "randint" in text for text in handed_out)

    look_up = (
        "import json\n(task,) = json.load(open('exercises.json'))['exercises']\n"
        "table = {tuple(case['arguments']): case['answers'][0] for case in task['cases']}\n"
        "def josephus(n, k):\n    return table[n, k]\n"
    )
    write(folder / "out", {"bo.py": FROM_ONE, "ana.py": SHORTCUT})
    assert "counts from 1" in cardlab_in(folder / "out", "check", "bo.py", status=1)
    raced = cardlab_in(folder / "out", "race", "ana.py", "--sizes=9,10", "--limit=600")
    assert ["size", "ana.py"] in map(str.split, raced.splitlines()) and "stopped" not in raced
    message = cardlab_in(folder, "grade", "bo.py", "--exercises=out/exercises.json", status=2)
    assert "only its practice cases" in message

    data = (folder / "out/exercises.json").read_text()
    write(folder, {"class/cy/cy.py": look_up, "class/cy/exercises.json": data})
    assert "only in grading" in marks_in(folder, "class", EXERCISES, "--seed=1")["cy"]["hint"]


def test_arrays_and_exceptions_survive_being_handed_out(tmp_path: Path) -> None:
    def spread(numbers: np.ndarray) -> int:
        return numbers.max() - numbers.min()

    def second_less_first(numbers: np.ndarray) -> int:
        return numbers[1] - numbers[0]

    slips = {"It looks at two only.": second_less_first}
    cardlab.exercise(spread, inputs=lambda size, rng: (np.arange(size) ** 2,), slips=slips)
    (tmp_path / "data.json").write_text(as_practice([TASKS.pop("spread")]))
    cardlab.load_exercises(tmp_path / "data.json")
    assert cardlab.check(spread).passed
    assert cardlab.check(second_less_first, "spread").failure.hint == "It looks at two only."


def test_it_takes_a_program(folder: Path) -> None:
    runpy.run_path(str(folder / "josephus.py"))
    code = "n, k = map(int, open(0))\np = 0\nfor m in range(1, n + 1): p = (p + k) % m\nprint(p)"
    assert cardlab.check(cardlab.program([sys.executable, "-S", "-c", code], "josephus")).passed


def test_it_gets_a_blank_notebook_and_starters(folder: Path) -> None:
    cardlab_in(folder, "lab", "out", EXERCISES)
    row = marks_in(folder, "out/exercises.ipynb", EXERCISES)["exercises"]
    assert (row["passed"], row["failed"]) == ("0", "josephus")
    starter = folder / "out/starters/rust/josephus.rs"
    starter.write_text(
        starter.read_text().replace("todo!()", "(1..=n).fold(0, |p, m| (p + k) % m)")
    )
    subprocess.run(["rustc", starter], cwd=folder, check=True)
    assert "passed all" in cardlab_in(folder, "check", "josephus", EXERCISES)


def test_an_answer_may_be_a_float_a_set_or_a_dictionary() -> None:
    def summary(numbers: list[int]) -> dict[str, object]:
        return {"mean": sum(numbers) / len(numbers), "seen": set(numbers)}

    def rounded_differently(numbers: list[int]) -> dict[str, object]:
        return {"seen": set(numbers), "mean": sum(each / len(numbers) for each in numbers)}

    cardlab.exercise(summary, inputs=lambda size, rng: (rng.choices(range(9), k=size),))
    assert cardlab.check(rounded_differently, "summary").passed
    assert not cardlab.check(lambda numbers: summary(numbers[:5]), "summary").passed
    with pytest.raises(ValueError, match="no standard input and output"):
        cardlab.program(sys.executable, "summary")


def double(n: int) -> int:
    return 2 * n


@pytest.mark.parametrize(
    ("answer", "inputs", "cause"),
    [
        (double, lambda size, rng: size, r"a tuple of arguments such as \(n,\)"),
        (double, lambda size, rng: (None,), "double at size 1: it raised TypeError"),
        (lambda n: n, lambda size, rng: (size,), "made with def"),
        (cardlab.run, lambda size, rng: (size,), "one of cardlab's own"),
    ],
)
def test_a_mistaken_exercise_is_refused_at_once(
    answer: Callable[..., object], inputs: Callable[[int, random.Random], object], cause: str
) -> None:
    with pytest.raises((TypeError, ValueError), match=cause):
        cardlab.exercise(answer, inputs=inputs)
