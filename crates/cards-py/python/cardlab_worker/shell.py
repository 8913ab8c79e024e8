"""Stands in for IPython, which turns each magic and shell line into a call to `get_ipython()`.

Magics that run Python where it can define something do so here too. The rest do nothing.
"""

import builtins
import runpy
import shlex
import sys
from pathlib import Path
from typing import Any

MAGICS_THAT_RUN_PYTHON = ("time", "prun", "capture")


class Shell:
    def __init__(self, namespace: dict[str, Any]) -> None:
        self.namespace = namespace

    def system(self, command: str) -> None:
        """A line such as `!wget`."""

    def getoutput(self, command: str) -> list[str]:
        """A line such as `files = !ls`."""
        return []

    def run_line_magic(self, name: str, line: str) -> object:
        if name in MAGICS_THAT_RUN_PYTHON:
            try:
                code = compile(line.strip(), f"%{name}", "eval")
            except SyntaxError:
                code = compile(line.strip(), f"%{name}", "exec")
            return eval(code, self.namespace, sys._getframe(1).f_locals)
        if name == "run" and (file := _own_file_in(line)) and file.suffix == ".py":
            defined = runpy.run_path(str(file))
            self.namespace.update({key: defined[key] for key in defined if key[0] != "_"})
        return None

    def run_cell_magic(self, name: str, line: str, body: str) -> None:
        """A cell of Python never comes here: the parser has made statements of its body."""
        if name in ("writefile", "file") and (file := _own_file_in(line)):
            mode = "a" if {"-a", "--append"} & set(line.split()) else "w"
            with file.open(mode, encoding="utf-8") as written:
                written.write(body)


def _own_file_in(line: str) -> Path | None:
    """The file that a magic names, if it lies within the working folder."""
    names = [word for word in shlex.split(line) if not word.startswith("-")]
    if names and Path(names[0]).resolve().is_relative_to(Path.cwd()):
        return Path(names[0])
    return None


def stand_in_for_ipython(namespace: dict[str, Any]) -> None:
    """Adds the names that IPython has without an import. Nothing is shown, so `display` is idle."""
    shell = Shell(namespace)
    namespace["get_ipython"] = lambda: shell
    # As in IPython, the modules that the file imports have this one too.
    vars(builtins)["display"] = lambda *objects, **options: None
