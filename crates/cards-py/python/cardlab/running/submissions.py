"""A learner's file, run in a confined worker that has a copy of that learner's files and no more.

If a statement hangs or ends the worker, the file is run again without that statement.
"""

import re
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import cardlab
from cardlab import _native
from cardlab.judging.task import TASKS
from cardlab.running.confinement import SECONDS_TO_START, Rules, confine, folder_with, remove
from cardlab.running.starting import Solution, fresh_worker
from cardlab.running.workers import OutOfTime, Stopped, TooSlow, Worker
from cardlab_worker.defining import Wanted
from cardlab_worker.parsing import IPYTHON
from cardlab_worker.values import shortened

# A task's answer is the function of its name. These three all say where a card ends.
SAME_ANSWERS = {"run", "mrun", "table"}
NO_ANSWERS = {"create_deck", "pick_card"}


class Submission:
    """Making one runs the file. Close it afterwards."""

    def __init__(self, name: Path, files: Mapping[Path, Path], rules: Rules) -> None:
        """`files` gives the real path for each name in the learner's folder. `name` is to run."""
        self._name = name
        self._files = files
        self._rules = rules
        self._lent = NO_ANSWERS
        self._skipped: dict[int, str] = {}
        """For each statement that hung or ended the worker, a note that says so."""
        self._worker: Worker | None = None
        self.deadline = time.monotonic() + rules.timeout
        self.functions: dict[str, str] = {}
        """The name of the function for each task that has one."""
        self.missing: dict[str, str] = {}
        """For each other task that was set or tried, why it has none."""
        self.notes: list[str] = []
        self.cut_short: str | None = None
        """Why the file did not run to its end."""
        try:
            shape = ([(str, str)], [(str, str)], [str])
            functions, missing, notes = self._run().ask(rules.seconds, shape, "findings")
            self.functions = {task: name for task, name in functions if task in TASKS}
            self.missing = {task: shortened(why) for task, why in missing}
            self.notes = [*map(shortened, notes)]
        except (Stopped, OutOfTime) as stopped:
            self.cut_short = str(stopped)
        self.notes[:0] = self._skipped.values()

    def solution(self, task: str, *, may_borrow: bool) -> Solution:
        """The task's function. If it `may_borrow`, it has cardlab's answers to the other tasks."""
        answers = SAME_ANSWERS | {name for name in TASKS if hasattr(_native, name)}
        others = answers - (SAME_ANSWERS if task in SAME_ANSWERS else {task})
        lent = NO_ANSWERS | others if may_borrow else NO_ANSWERS
        name = self.functions[task]
        return Solution(shortened(name), partial(self._worker_for, name, lent))

    def close(self) -> None:
        if self._worker:
            self._worker.stop()
            remove(self._folder.parent)

    @contextmanager
    def _worker_for(self, name: str, lent: set[str]) -> Iterator[Worker]:
        worker = self._worker
        if not worker or worker.status is not None or lent != self._lent:
            self._lent = lent
            worker = self._run()
        worker.deadline = self.deadline
        with worker.copy(SECONDS_TO_START):
            worker.ask(self._rules.seconds, None, "choose", name)
            yield worker

    def _run(self) -> Worker:
        """Runs the file in a new worker, again and again until no statement stops it."""
        rules = self._rules
        counts = {task: TASKS[task].argument_count for task in rules.tasks}
        wanted = Wanted(list(TASKS), rules.tasks, counts)
        while True:
            self.close()
            self._folder = folder_with(self._files, rules)
            worker = self._worker = fresh_worker(self._slow_imports())
            confine(worker, self._folder, rules)
            worker.deadline = self.deadline
            opening = (self._name, wanted, cardlab.__all__, self._lent)
            if self._run_each(worker, worker.ask(rules.timeout, [(str, bool)], "open", *opening)):
                return worker

    def _run_each(self, worker: Worker, statements: list[tuple[str, bool]]) -> bool:
        """False if one of them stopped the worker."""
        for index, (place, is_import) in enumerate(statements):
            # The first import of a large package can take long, through no fault of the learner's.
            seconds = self._rules.seconds * (4 if is_import else 1)
            try:
                if index not in self._skipped:
                    worker.ask(seconds, None, "run", index)
            except (Stopped, OutOfTime) as stopped:
                how = f"was stopped after {seconds:g} s" if type(stopped) is TooSlow else stopped
                self._skipped[index] = f"{shortened(place)} {how}"
                if isinstance(stopped, OutOfTime):
                    raise
                return False
        return True

    def _slow_imports(self) -> list[str]:
        """These are imported once for the class, and not again for each student."""
        code = self._files[self._name].read_text(errors="replace")
        named = set(re.findall(r"(?:import|from) (matplotlib\.pyplot|pandas|IPython)\b", code))
        if self._name.suffix == ".ipynb" or IPYTHON.search(code):
            named.add("IPython")
        return ["numpy", *named]
