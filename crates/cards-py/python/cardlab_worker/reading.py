"""The code in a script or a notebook."""

import codecs
import json
import tokenize
from dataclasses import dataclass
from pathlib import Path

MOST_BYTES = 256 * 2**20


@dataclass(frozen=True)
class Cell:
    """A notebook's cell of code, numbered from 1 among all cells, or a whole script."""

    number: int | None
    code: str

    def place(self, line: int) -> str:
        return f"cell {self.number}, line {line}" if self.number else f"line {line}"


def bytes_in(path: Path) -> bytes:
    """Raises OSError or ValueError, with the cause."""
    if path.stat().st_size > MOST_BYTES:
        raise ValueError("it is past the limit of 256 MiB")
    return path.read_bytes()


def cells_in(path: Path) -> list[Cell]:
    """Raises OSError or ValueError, with the cause."""
    data = bytes_in(path)
    # A browser may save a notebook under another ending.
    is_json = data.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"{")
    if path.suffix.lower() == ".ipynb" or is_json:
        return _notebook_cells(data)
    return [Cell(None, _script(path))]


def _script(path: Path) -> str:
    """Reads it as Python does: as UTF-8, unless it names another encoding."""
    try:
        with tokenize.open(path) as file:
            code = file.read()
    except (SyntaxError, UnicodeError, LookupError):
        raise ValueError("Python cannot read its encoding; save it as UTF-8") from None
    if "\0" in code:
        raise ValueError("it is not text, or not in UTF-8")
    return code


def _notebook_cells(data: bytes) -> list[Cell]:
    cells = []
    try:
        for number, cell in enumerate(json.loads(data)["cells"], start=1):
            if cell["cell_type"] == "code":
                cells.append(Cell(number, "".join(cell["source"])))
    except UnicodeError:
        raise ValueError("it is not a notebook in UTF-8") from None
    except json.JSONDecodeError as error:
        raise ValueError(f"it is not a notebook: {error}") from None
    except (KeyError, TypeError, RecursionError):
        raise ValueError("it is JSON, but not a notebook of format 4") from None
    return cells
