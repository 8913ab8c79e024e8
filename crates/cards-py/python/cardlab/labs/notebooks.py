"""The blank notebooks. Each is written here as Markdown, in which a block of Python is a cell."""

import inspect
import json
import re
from collections.abc import Sequence
from importlib.resources import files

from cardlab.judging.task import Task
from cardlab.practice import FILE_NAME
from cardlab_worker.values import shown

LABS = ("heap_trick", "two_sided_cards", "puzzles")

Cell = dict[str, object]


def built_in_notebooks(address: str) -> dict[str, str]:
    """The text of each, by its file's name. `address` is where they may install cardlab from."""
    return {f"{name}.ipynb": _notebook(_cells_of(name), address) for name in LABS}


def notebook_for(tasks: Sequence[Task], address: str) -> str:
    """A notebook for a lecturer's exercises, each explained by the docstring of its answer."""
    cells = [
        _prose(f"# Exercises\n\nKeep `{FILE_NAME}` in this notebook's folder."),
        _code(f'cardlab.load_exercises("{FILE_NAME}")'),
    ]
    for task in tasks:
        cases = task.cases()
        small = [case for case in cases if not case.is_large] or cases[:1]
        case = small[len(small) // 2]
        call = f"{task.name}({', '.join(map(shown, case.arguments))})"
        example = f"For example, `{call}` is `{shown(case.answer_of(task.ours))}`."
        parameters = ", ".join(inspect.signature(task.ours).parameters)
        cells += [
            _prose(f"## `{task.name}`\n\n{inspect.getdoc(task.ours) or ''}\n\n{example}"),
            _code(f"def {task.name}({parameters}):\n    raise NotImplementedError"),
            _code(f"cardlab.check({task.name})"),
        ]
    cells.append(_prose("## Race\n\nHow does the time of your work grow with its input?"))
    cells += [_code(f"cardlab.race({task.name})") for task in tasks]
    return _notebook(cells, address)


def _cells_of(name: str) -> list[Cell]:
    markdown = files("cardlab.labs").joinpath(f"{name}.md").read_text(encoding="utf-8")
    # The pieces are prose and code by turns.
    pieces = re.split(r"^```i?python\n(.*?)^```$", markdown, flags=re.DOTALL | re.MULTILINE)
    cells = []
    for index, piece in enumerate(pieces):
        if piece.strip():
            cells.append(_code(piece.strip()) if index % 2 else _prose(piece.strip()))
    return cells


def _prose(text: str) -> Cell:
    return {"cell_type": "markdown", "source": text}


def _code(text: str) -> Cell:
    return {"cell_type": "code", "source": text, "execution_count": None, "outputs": []}


def _notebook(cells: list[Cell], address: str) -> str:
    (install,) = _cells_of("install")
    first = _code(str(install["source"]).replace('ADDRESS = ""', f'ADDRESS = "{address}"'))
    notebook = {
        "cells": [
            {"id": f"cell-{nth}", "metadata": {}, **cell}
            for nth, cell in enumerate([first, *cells], start=1)
        ],
        "metadata": {
            "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
            "language_info": {"name": "python"},
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"
