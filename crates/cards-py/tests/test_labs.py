"""The notebooks that `python -m cardlab lab` writes, run in a real kernel."""

import inspect
import os
import re
import shutil
import subprocess
import sysconfig
import venv
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from cardlab.tasks import TASKS
from commands import cardlab_in, marks_in
from solutions import labs

TASKS_IN = {"heap_trick": 4, "two_sided_cards": 5, "puzzles": 2}


@pytest.fixture(scope="module")
def folder(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("lab")
    cardlab_in(folder, "lab", ".")
    return folder


def shown_by(lab: nbformat.NotebookNode) -> str:
    """Runs it from top to bottom, and returns the HTML that it shows."""
    nbformat.validate(lab)
    NotebookClient(lab, timeout=300).execute()
    outputs = [output for cell in lab.cells for output in cell.get("outputs", [])]
    return "".join(output.get("data", {}).get("text/html", "") for output in outputs)


@pytest.mark.parametrize("name", TASKS_IN)
def test_a_blank_lab_runs_and_passes_nothing(folder: Path, name: str) -> None:
    shown = shown_by(nbformat.read(folder / f"{name}.ipynb", as_version=4))
    assert "passed all" not in shown
    assert shown.count("It is not written yet") >= TASKS_IN[name]


@pytest.mark.parametrize("name", TASKS_IN)
def test_a_filled_lab_passes_and_ends_with_a_race(folder: Path, tmp_path: Path, name: str) -> None:
    lab = nbformat.read(folder / f"{name}.ipynb", as_version=4)
    for cell in lab.cells:
        if blank := re.match(r"def (\w+)", cell.source):
            cell.source = inspect.getsource(getattr(labs, blank[1]))
    shown = shown_by(lab)
    assert shown.count("passed all") == TASKS_IN[name] and "failed" not in shown
    assert "growth" in lab.cells[-1].outputs[0].data["text/html"]

    nbformat.write(lab, tmp_path / "ana.ipynb")
    row = marks_in(tmp_path, "ana.ipynb")["ana"]
    assert (row["result"], row["passed"], row["notes"]) == ("pass", str(TASKS_IN[name]), "")


def test_the_blank_labs_have_every_task_and_score_nothing(folder: Path) -> None:
    rows = marks_in(folder, *(f"{name}.ipynb" for name in TASKS_IN)).values()
    assert [row["passed"] for row in rows] == ["0", "0", "0"]
    assert [row["failed"].split() for row in rows] == [list(TASKS)] * 3


def test_no_file_is_replaced(tmp_path: Path) -> None:
    (tmp_path / "puzzles.ipynb").write_text("my work")
    assert "Kept puzzles.ipynb" in cardlab_in(tmp_path, "lab", ".")
    assert "is a file" in cardlab_in(tmp_path, "lab", "puzzles.ipynb", status=2)
    assert (tmp_path / "puzzles.ipynb").read_text() == "my work"


def python_without_cardlab(folder: Path) -> Path:
    """A new environment with links to all the other packages of this one."""
    venv.create(folder, symlinks=True)
    (packages,) = folder.glob("lib/*/site-packages")
    for package in Path(sysconfig.get_path("purelib")).iterdir():
        if not package.name.startswith("cardlab"):
            (packages / package.name).symlink_to(package)
    return folder / "bin/python"


@pytest.mark.skipif("CARDLAB_WHEEL" not in os.environ, reason="CARDLAB_WHEEL names no wheel")
@pytest.mark.parametrize("is_beside", [True, False])
def test_the_first_cell_installs_the_wheel_that_fits(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch, is_beside: bool
) -> None:
    monkeypatch.delenv("VIRTUAL_ENV", raising=False)  # IPython would look there too.
    wheel = Path(os.environ["CARDLAB_WHEEL"]).absolute()
    shutil.copy(wheel, tmp_path / "cardlab-9.0.0-cp311-abi3-win_amd64.whl")
    if is_beside:
        shutil.copy(wheel, tmp_path / f"{wheel.stem} (1).whl")
    cardlab_in(tmp_path, "lab", ".", "--install-from", "" if is_beside else wheel.as_uri())
    cell = nbformat.read(tmp_path / "puzzles.ipynb", as_version=4).cells[0].source
    python = python_without_cardlab(tmp_path / "python")
    command = [python, "-m", "IPython", "--HistoryManager.enabled=False", "-c"]
    code = f"{cell}\nprint(cardlab.__file__)"
    printed = subprocess.check_output([*command, code], cwd=tmp_path, text=True)
    assert printed.splitlines()[-1].startswith(str(tmp_path / "python"))
