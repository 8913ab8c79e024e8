"""Runs a file's statements one by one, to get its functions. One that fails costs only itself."""

import __future__

import ast
import importlib
import inspect
import os
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from cardlab_worker.calling import Function, function_named, in_words
from cardlab_worker.confining import Withheld, is_cardlabs
from cardlab_worker.parsing import Parsed, Statement, parse
from cardlab_worker.reading import cells_in
from cardlab_worker.shell import stand_in_for_ipython

CONTEST_NAME = "solution"
"""The contest gives both of its functions this name."""
MOST_NAMES_NOTED = 8


@dataclass(frozen=True)
class Wanted:
    tasks: list[str]
    """Every task that there is."""
    chosen: Mapping[str, str | None]
    """Those that were set, each with its function's name if one was given."""
    argument_counts: Mapping[str, int]


class Script:
    """A script or a notebook in the working folder, and what has come of running it so far."""

    def __init__(self, path: Path, wanted: Wanted) -> None:
        self.path = path.absolute()
        self.wanted = wanted
        self.functions: dict[str, Function] = {}
        """The last function that each name had."""
        self.broken: dict[str, str] = {}
        """For a function that could not be defined, why not."""
        self.not_found: dict[str, str] = {}
        """Each module or name that is not there, with the first place that uses it."""
        self.notes: list[str] = []
        parsed = self._parsed()
        self.statements = parsed.statements
        self.namespace = self._new_namespace("__main__" if parsed.is_a_notebook else "submission")

    def _parsed(self) -> Parsed:
        try:
            parsed = parse(cells_in(self.path))
        except (OSError, ValueError, MemoryError, RuntimeError) as error:
            cause = error.strerror if isinstance(error, OSError) else str(error)
            self.notes.append(f"the file cannot be read: {cause or 'it is too large'}")
            return Parsed(is_a_notebook=False)
        for block in parsed.unreadable:
            self.notes.append(block.problem)
            if block.function:
                self.broken[block.function] = block.problem
        return parsed

    def _new_namespace(self, name: str) -> dict[str, object]:
        sys.path += [str(self.path.parent), os.getcwd()]
        os.chdir(self.path.parent)
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = str(self.path)
        sys.argv = [str(self.path)]
        sys.dont_write_bytecode = True
        stand_in_for_ipython(vars(module))
        return vars(module)

    def run(self, statement: Statement) -> None:
        """Lets MemoryError through, since what was taken may still be held."""
        if statement.is_import:
            importlib.invalidate_caches()  # An earlier cell may have written the module.
        # What is under `__main__` only adds names, and replaces none.
        kept = dict(self.namespace) if statement.is_under_main else {}
        try:
            # Annotations are not evaluated, so a failed import of a type costs no function.
            flags = __future__.annotations.compiler_flag
            code = compile(ast.Module([statement.tree], []), self.path.name, "exec", flags)
            exec(code, self.namespace)  # noqa: S102 (running the file is the job)
        except MemoryError:
            raise
        except BaseException as error:  # noqa: BLE001 (sys.exit must not cost what follows)
            self._note_failure(statement, error)
        self.namespace.update(kept)
        names = [*self.wanted.tasks, *self.wanted.chosen.values(), CONTEST_NAME, statement.function]
        for name in filter(None, names):
            function = function_named(name, self.namespace)
            if function is not None and not is_cardlabs(function):
                self.functions[name] = function

    def _note_failure(self, statement: Statement, error: BaseException) -> None:
        problem = f"{statement.place} {in_words(error)}"
        if statement.function:
            self.broken[statement.function] = problem
        if isinstance(error, Withheld):
            # A lab's own cells check, race and draw, and leaving those out needs no note.
            if error.name in self.wanted.tasks:
                self.not_found.setdefault(f"cardlab.{error.name}", statement.place)
        elif isinstance(error, ModuleNotFoundError | NameError) and error.name:
            self.not_found.setdefault(error.name.partition(".")[0], statement.place)
        else:
            self.notes.append(problem)

    def findings(self) -> list[object]:
        """The tasks with their functions' names, the tasks with why they have none, and notes."""
        # A function with no parameters, such as a script's `run()`, is no try at a task.
        tried = {name for name, each in self.functions.items() if _argument_counts(each) != [0]}
        tasks = self.wanted.chosen or (tried | set(self.broken)) & set(self.wanted.tasks)
        found = {}
        missing = {}
        for task in tasks:
            match self._candidates(task):
                case [name] if name in self.functions:
                    found[task] = name
                case [name]:
                    missing[task] = self.broken[name]
                case []:
                    missing[task] = f"{self.wanted.chosen.get(task) or 'it'} is not defined"
                case names:
                    missing[task] = f"it is not defined, and could be any of {', '.join(names)}"
        return [list(found.items()), list(missing.items()), self._all_notes(found)]

    def _candidates(self, task: str) -> list[str]:
        """The function named for the task. Failing that, if it is the one task, all that fit it."""
        is_the_one = self.wanted.chosen == {task: None}
        for name in [task, CONTEST_NAME] if is_the_one else [self.wanted.chosen.get(task) or task]:
            if name in self.functions or name in self.broken:
                return [name]
        others = [name for name in self.functions if is_the_one and name not in self.wanted.tasks]
        count = self.wanted.argument_counts.get(task)
        return [name for name in others if count in _argument_counts(self.functions[name])]

    def _all_notes(self, found: dict[str, str]) -> list[str]:
        notes = self.notes.copy()
        if CONTEST_NAME in self.functions and CONTEST_NAME not in found.values():
            notes.insert(
                0, "a function `solution` was found; to judge it, give --task TASK=solution"
            )
        # One note for them all, since a lab's login fails again in every cell that submits.
        names = [f"{name} ({place})" for name, place in self.not_found.items()]
        if len(names) > MOST_NAMES_NOTED:
            names[MOST_NAMES_NOTED:] = ["and others"]
        return [*notes, f"passed over the lines that need {', '.join(names)}"] if names else notes


def _argument_counts(function: Function) -> list[int]:
    """The numbers of arguments that it takes. The list is empty if it has `*args`."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return []
    named = [each for each in parameters if each.kind is not each.VAR_KEYWORD]
    if any(each.kind is each.VAR_POSITIONAL for each in named):
        return []
    return list(range(sum(each.default is each.empty for each in named), len(named) + 1))
