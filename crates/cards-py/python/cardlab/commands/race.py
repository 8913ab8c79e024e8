"""`python -m cardlab race FILE...`"""

import argparse
import contextlib
import functools
import io
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from cardlab.commands.arguments import rules_from
from cardlab.commands.check import work_in
from cardlab.commands.files import Refusal, paths_named
from cardlab.grading.defining import define
from cardlab.grading.grade import grade
from cardlab.grading.parsing import parse
from cardlab.grading.reading import cells_in
from cardlab.grading.rules import Rules
from cardlab.grading.running import Job
from cardlab.grading.students import File
from cardlab.grading.withholding import leave_out
from cardlab.judging.programs import Program
from cardlab.judging.task import Function
from cardlab.judging.values import printable
from cardlab.racing.start import race_within


def race(options: argparse.Namespace) -> int:
    """Holds a race for each task that the files have."""
    rules = rules_from(options)
    works = [(path, work_in(path, rules)) for path in paths_named(options.files)]
    entrants: dict[str, list[Function]] = {}
    faults: list[str] = []
    for path, work in works:
        if isinstance(work, Program):
            entrants.setdefault(work.task, []).append(work)
            continue
        for task, function in _functions_in(work, rules, faults).items():
            entrants.setdefault(task, []).append(_named(function, path.name))

    try:
        races = {
            task: race_within(rules.seconds, functions, task, options.limit, options.sizes)
            for task, functions in entrants.items()
        }
    except ValueError as error:
        raise Refusal(str(error)) from None
    parts = [*map(printable, faults), *(f"{task}\n{result}" for task, result in races.items())]
    print("\n\n".join(parts))
    return 0 if not faults and all(result.passed for result in races.values()) else 1


def _functions_in(file: File, rules: Rules, faults: list[str]) -> dict[str, Function]:
    """The function for each task. Adds to `faults` for each that is missing.

    The functions must be in this process to race. So the file is tried in a process of its own
    first, and any statement that hung or crashed there is left out here.
    """
    trial = grade(Job(file, [], rules))
    if trial.cut_short:
        faults.append(f"{file.name}: {trial.cut_short}")
        return {}
    with _surroundings_for(file):
        defined = define(
            parse(cells_in(file.path)), file.path, rules, trial.skipped, lambda *_: None
        )
    if not defined.tasks(rules):
        faults.append(" ".join([f"{file.name}: no function has the name of a task.", *trial.notes]))
    functions = {}
    for task in defined.tasks(rules):
        function = defined.function_for(task, rules)
        if function is None:
            faults.append(f"{file.name}: {task}: {defined.why_there_is_none(task, rules)}")
        else:
            functions[task] = function
    return functions


@contextlib.contextmanager
def _surroundings_for(file: File) -> Iterator[None]:
    """An empty folder, with nothing to read and nowhere to print, as the file had in its trial."""
    leave_out("check", "check_all", "race")
    os.environ["MPLBACKEND"] = "Agg"
    sys.stdin = io.StringIO()
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        contextlib.chdir(folder),
        open(os.devnull, "w", errors="replace") as nowhere,
        contextlib.redirect_stdout(nowhere),
        contextlib.redirect_stderr(nowhere),
    ):
        sys.path += [folder, str(file.path.parent)]
        modules_before = dict(sys.modules)
        yield
        # A notebook takes the name `__main__`, by which the next trial's process is started.
        sys.modules["__main__"] = modules_before["__main__"]
        # The next file may have a module of its own under the same name.
        for name in sys.modules.keys() - modules_before.keys():
            home = Path(getattr(sys.modules[name], "__file__", None) or "").parent
            if home in (Path(folder), file.path.parent):
                del sys.modules[name]
        sys.path.remove(str(file.path.parent))


def _named(function: Function, name: str) -> Function:
    """The same function under another name, which a race shows above its column."""
    named = functools.partial(function)
    vars(named)["__name__"] = name
    return named
