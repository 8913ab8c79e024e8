"""Programs in other languages, and the starters for them."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import cardlab
from cardlab import check, program
from cardlab.judging.task import Attempt, Case
from cardlab.judging.textform import Shape, value_in
from cardlab.tasks import TASKS
from cardlab_worker.values import copied
from commands import cardlab_in

GIBONACCI = "n, x, y = map(int, open(0)); print([x, y, y - x, -x, -y, x - y][n % 6])"
BODIES = tomllib.loads((Path(__file__).parent / "solutions/starters.toml").read_text())
GAPS = {"rust": "todo!()", "cpp": 'throw std::logic_error("not yet implemented");'}


def python(code: str) -> cardlab.Program:
    return program([sys.executable, "-S", "-c", code], "gibonacci")


@pytest.fixture(scope="module")
def starters(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("lab")
    cardlab_in(folder, "lab", ".")
    return folder / "starters"


def build(starters: Path, language: str, task: str, body: str, folder: Path) -> Path:
    """Compiles a starter, with `body` in its gap."""
    (starter,) = (starters / language).glob(f"{task}.*")
    (folder / starter.name).write_text(starter.read_text().replace(GAPS[language], body))
    compiler = ["rustc"] if language == "rust" else ["g++", "-std=c++17", "-Wall", "-Werror"]
    subprocess.run([*compiler, "-o", task, starter.name], cwd=folder, check=True)
    return folder / task


@pytest.mark.parametrize(
    ("task", "arguments", "text"),
    [
        ("gibonacci", (4, -3, 8), "4\n-3\n8\n"),
        ("all_met", (4, 2, [[1, 2, 3, 4], [4, 3, 1, 2]]), "4\n2\n1 2 3 4,4 3 1 2\n"),
        ("run", (["AA", "AB", "AC"], "AB", 3), "3 AA AB AC\nAB\n3\n"),
        ("collect_heaps", ([["AA"], ["AB"], ["AC"]], "AB"), "3 1 AA 1 AB 1 AC\nAB\n"),
        ("flip", ([(1, 4), (3, 2)],), "2 1 4 3 2\n2 1 3\n"),
    ],
)
def test_each_argument_has_a_line(task: str, arguments: tuple[object, ...], text: str) -> None:
    assert program(sys.executable, task).input_for(arguments) == text


@pytest.mark.parametrize("language", GAPS)
@pytest.mark.parametrize("task", TASKS)
def test_a_starter_passes_once_its_function_is_written(
    starters: Path, tmp_path: Path, task: str, language: str
) -> None:
    built = build(starters, language, task, BODIES[task][language], tmp_path)
    verdict = check(program(built, task), seconds=60)
    assert verdict.passed, verdict


@pytest.mark.parametrize("language", GAPS)
def test_a_blank_starter_builds_and_fails(starters: Path, tmp_path: Path, language: str) -> None:
    build(starters, language, "visible", GAPS[language], tmp_path)
    assert "not written yet" in cardlab_in(tmp_path, "check", "visible", status=1)


def test_the_readme_shows_each_tasks_text() -> None:
    readme = (Path(__file__).parents[1] / "README.md").read_text(encoding="utf-8")
    table = readme.partition("| Task | It reads | It prints |\n|---|---|---|\n")[2]
    shown = []
    for row in table.partition("\n\n")[0].splitlines():
        names, lines, (printed,) = (re.findall("`(.*?)`", cell) for cell in row.split("|")[1:4])
        for name in names:
            form = TASKS[name].text_form()
            arguments = tuple(map(read_back, lines, form.parameters.values()))
            assert form.input_for(arguments).splitlines() == lines
            changed = copied(arguments)
            answer = form.answer_in(printed, changed)
            attempt = Attempt(Case(arguments), [answer], None, changed[0])
            assert TASKS[name].mistake_in(attempt) is None
        shown += names
    assert shown == list(TASKS)


def read_back(line: str, shape: Shape) -> object:
    if shape.kind == "games":
        return [[int(player) for player in game.split()] for game in line.split(",")]
    return value_in(line, shape)


def test_a_programs_start_up_is_told_apart() -> None:
    yours, ours = cardlab.race(python(GIBONACCI), limit=600, sizes=[10]).runners
    assert yours.start_up > 0 and ours.start_up is None


@pytest.mark.parametrize(
    ("code", "seconds", "got"),
    [
        ("print('G = 3')", 60, "printed 'G = 3'"),
        ("print(3); raise OSError('oh')", 60, "OSError: oh"),
        ("while True: print('3' * 999)", 60, "more than the limit"),
        ("while True: pass", 0.5, "no answer after"),
    ],
)
def test_a_wrong_program_fails_with_its_input(code: str, seconds: float, got: str) -> None:
    failure = check(python(code), seconds=seconds).failure
    assert failure.input == r"gibonacci(0, 3, 8), given as '0\n3\n8\n'"
    assert got in failure.got


def test_a_program_that_cannot_run_is_refused(starters: Path) -> None:
    with pytest.raises(ValueError, match="no such program"):
        program("./nowhere --fast", "gibonacci")
    assert "yet to be compiled" in cardlab_in(starters, "check", "rust/run.rs", status=2)
