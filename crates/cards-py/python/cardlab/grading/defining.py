"""Runs a file's statements one by one, to get its functions. One that fails costs only itself."""

import __future__

import ast
import importlib
import sys
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType

from cardlab.checking import function_named
from cardlab.grading.parsing import Parsed, Statement
from cardlab.grading.rules import CONTEST_NAME, Rules
from cardlab.grading.shell import stand_in_for_ipython
from cardlab.grading.withholding import LeftOut, is_ours
from cardlab.judging.calling import in_words
from cardlab.judging.task import Function
from cardlab.tasks import TASKS

MOST_NAMES_NOTED = 8


@dataclass
class Defined:
    """What came of running a file."""

    functions: dict[str, Function] = field(default_factory=dict)
    """The last function that each name of interest had."""
    broken: dict[str, str] = field(default_factory=dict)
    """For a function that could not be defined, why not."""
    notes: list[str] = field(default_factory=list)
    not_found: dict[str, str] = field(default_factory=dict)
    """Each module or name that is not there, with the first place that uses it."""

    def function_for(self, task: str, rules: Rules) -> Function | None:
        names = [name for name in rules.names_for(task) if name in self.functions]
        return self.functions[names[0]] if names else None

    def why_there_is_none(self, task: str, rules: Rules) -> str:
        for name in rules.names_for(task):
            if name in self.broken:
                return self.broken[name]
        return f"{rules.tasks.get(task) or 'it'} is not defined"

    def tasks(self, rules: Rules) -> list[str]:
        """Those that were set, or else those that the file tried to define."""
        return list(rules.tasks) or [name for name in TASKS if name in self.functions | self.broken]

    def note_failure(self, statement: Statement, error: BaseException) -> None:
        problem = f"{statement.place} {in_words(error)}"
        if isinstance(statement.tree, ast.FunctionDef):
            self.broken[statement.tree.name] = problem
        if isinstance(error, ModuleNotFoundError | NameError) and error.name:
            self.not_found.setdefault(error.name.partition(".")[0], statement.place)
        else:
            self.notes.append(problem)

    def note_on_what_was_not_found(self) -> str | None:
        """One note for them all, since a lab's login fails again in every cell that submits."""
        names = [f"{name} ({place})" for name, place in self.not_found.items()]
        if len(names) > MOST_NAMES_NOTED:
            names[MOST_NAMES_NOTED:] = ["and others"]
        return f"passed over the lines that need {', '.join(names)}" if names else None


def define(
    parsed: Parsed,
    path: Path,
    rules: Rules,
    skipped: Collection[int],
    announce: Callable[[int, Statement], None],
) -> Defined:
    """Runs all but the `skipped` statements, and announces each first. Lets MemoryError through."""
    defined = Defined()
    for block in parsed.unreadable:
        defined.notes.append(block.problem)
        if block.function:
            defined.broken[block.function] = block.problem

    namespace = _new_namespace(path, "__main__" if parsed.is_a_notebook else "submission")
    for index, statement in enumerate(parsed.statements):
        if index in skipped:
            continue
        announce(index, statement)
        if statement.is_import:
            importlib.invalidate_caches()  # An earlier cell may have written the module.
        try:
            # Annotations are not evaluated, so a failed import of a type costs no function.
            flags = __future__.annotations.compiler_flag
            code = compile(ast.Module([statement.tree], []), path.name, "exec", flags)
            exec(code, namespace)  # noqa: S102 (running the file is the job)
        except LeftOut:
            pass
        except MemoryError:
            raise
        except BaseException as error:  # noqa: BLE001 (sys.exit must not cost what follows)
            defined.note_failure(statement, error)
        for name in (*TASKS, CONTEST_NAME, *filter(None, rules.tasks.values())):
            function = function_named(name, namespace)
            if function is not None and not is_ours(function):
                defined.functions[name] = function
    return defined


def _new_namespace(path: Path, name: str) -> dict[str, object]:
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(path)
    sys.argv = [str(path)]
    sys.dont_write_bytecode = True
    stand_in_for_ipython(vars(module))
    return vars(module)
