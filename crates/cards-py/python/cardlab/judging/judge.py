"""Takes a function through a task's cases, from small to large, and finds its first mistake.

After a mistake it goes on for a moment, since one wrong answer fits many slips and a hundred fit
one.
"""

import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from cardlab.judging.programs import Program
from cardlab.judging.slips import KEEPS_STATE, ONLY_THE_PRACTICE, plain_slip, slip_that_fits
from cardlab.judging.task import Attempt, Case, Mistake, Raised, Task
from cardlab.judging.verdict import Failure, Verdict
from cardlab.running.starting import Solution
from cardlab.running.workers import Garbled, Stopped, TooSlow, Worker, fits
from cardlab_worker.calling import fresh
from cardlab_worker.values import decoded, shortened, shown

# A function may give up on a large case if it was already slowing down, as plain recursion does.
SECONDS_THAT_SHOW_SLOWING = 0.001
SECONDS_WHEN_SLOWING = 1.0
SECONDS_TO_FIND_THE_SLIP = 2.0
# A function that shuffles can be right by luck, but seldom so many times running.
FRESH_STARTS = 8


def attempt(worker: Worker, task: Task, style: str, case: Case, seconds: float) -> Attempt:
    """Has the worker call its function on the case. Raises Stopped."""
    details = (style, case.arguments, case.calls, task.judges_changes, case.is_watched)
    try:
        answers, error, left, spent, *seen = worker.ask(seconds, list, "attempt", *details)
        if not (fits(error, (str, str | None, bool)) if error else len(answers) == case.calls):
            raise Garbled
        raised = Raised(shortened(error[0]), error[1], error[2]) if error else None
        left = decoded(left[0]) if left else case.arguments[0]
        proof, sign = (shortened(str(text)) if text else None for text in seen)
        return Attempt(case, [*map(decoded, answers)], raised, left, float(spent), proof, sign)
    except (ValueError, TypeError, LookupError, OverflowError):
        raise Garbled from None


@dataclass
class Trial:
    """How a function fared with its input in one style."""

    style: str
    attempts: list[Attempt] = field(default_factory=list)
    right: int = 0
    """The attempts before the first mistake."""
    mistake: Mistake | None = None
    was_too_slow: bool = False
    too_large: Case | None = None

    @property
    def failed(self) -> Attempt:
        """The attempt with the first mistake."""
        return self.attempts[self.right]

    def note(self, task: Task, tried: Attempt) -> None:
        self.attempts.append(tried)
        self.mistake = self.mistake or task.mistake_in(tried)
        if self.mistake is None:
            self.right += 1

    def note_stop(self, task: Task, case: Case, stopped: Stopped) -> None:
        self.note(task, Attempt(case, [], Raised(str(stopped))))
        assert self.mistake, "no task is passed by giving no answer"
        self.was_too_slow = isinstance(stopped, TooSlow)
        hint = "A loop may never end." if self.was_too_slow else None
        self.mistake = Mistake(self.mistake.expected, str(stopped), hint)

    def is_slowing(self) -> bool:
        """It looks back a few cases, since a slow function may see the answer to one at once."""
        return any(tried.seconds > SECONDS_THAT_SHOW_SLOWING for tried in self.attempts[-3:])

    def progress(self) -> tuple[int, bool]:
        """A style in which it always raises is one that the function was not written for."""
        ever_ran = self.was_too_slow or any(not tried.raised for tried in self.attempts)
        return self.right, ever_ran


@dataclass(frozen=True)
class Judge:
    """One solution, the task that it is for, and the seconds that a call may take."""

    solution: Solution
    task: Task
    seconds: float

    def decide(self, cases: Sequence[Case] | None = None) -> tuple[Verdict, str]:
        """The verdict on the `cases`, or on the practice ones, and the style that went best."""
        cases = cases or self.task.cases()
        trials = []
        # A program reads the same text in every style.
        for style in self.task.styles[:1] if self.solution.is_program else self.task.styles:
            trials.append(self._try(style, (case for case in cases if not case.beyond)))
            if trials[-1].mistake is None or trials[-1].was_too_slow:
                break
        best = max(trials, key=Trial.progress)
        name = self.solution.name
        if best.mistake is None:
            return Verdict(self.task.name, name, best.right, notes=self._remarks(best)), best.style

        case = best.failed.case
        hint = plain_slip(best.mistake) or self._slip(best)
        expected, got = best.mistake.expected, best.mistake.got
        failure = Failure(self._call(case), expected, got, hint, fresh(case.arguments, best.style))
        # An exception may be due to the style, so say what the function did in the others.
        notes = tuple(
            f"That is on {best.style}. On {other.style}: {other.mistake.got}"
            for other in trials
            if best.failed.raised and other.mistake and other.mistake.got != got
        )
        return Verdict(self.task.name, name, best.right, failure, notes), best.style

    def _try(self, style: str, cases: Iterable[Case]) -> Trial:
        """Tries the cases in one new worker."""
        trial = Trial(style)
        deadline = float("inf")
        with self.solution.worker() as worker:
            for case in cases:
                if self.solution.is_program and not case.suits_programs:
                    continue
                if trial.mistake and case.is_large and trial.is_slowing():
                    break
                may_be_slow = case.is_large and (self.solution.is_program or trial.is_slowing())
                try:
                    seconds = self._patience(case, may_be_slow)
                    tried = attempt(worker, self.task, style, case, seconds)
                except Stopped as stopped:
                    is_too_deep = case.is_large and stopped.is_out_of_room
                    if is_too_deep or (may_be_slow and isinstance(stopped, TooSlow)):
                        trial.too_large = case
                    elif trial.mistake is None:
                        trial.note_stop(self.task, case, stopped)
                    break
                if case.is_large and tried.raised and tried.raised.is_out_of_room:
                    trial.too_large = case
                    break
                trial.note(self.task, tried)
                if trial.mistake:
                    deadline = min(deadline, time.monotonic() + SECONDS_TO_FIND_THE_SLIP)
                    if plain_slip(trial.mistake) or time.monotonic() > deadline:
                        break
        return trial

    def _patience(self, case: Case, may_be_slow: bool) -> float:
        if may_be_slow and not case.is_worth_waiting_for:
            return min(self.seconds, SECONDS_WHEN_SLOWING)
        # A program starts anew for each call, which is slow in some languages.
        return self.seconds * case.calls if self.solution.is_program else self.seconds

    def _slip(self, trial: Trial) -> str | None:
        alone = (self._try(trial.style, [trial.failed.case]) for _ in range(FRESH_STARTS))
        if trial.right and not self.solution.is_program and all(each.right for each in alone):
            return KEEPS_STATE
        if trial.failed.case.is_further:
            return ONLY_THE_PRACTICE
        return slip_that_fits(self.task, trial.attempts)

    def _call(self, case: Case) -> str:
        call = f"{self.task.name}({', '.join(map(shown, case.arguments))})"
        if isinstance(program := self.solution.function, Program):
            return f"{call}, given as {shortened(repr(program.input_for(case.arguments)))}"
        return call

    def _remarks(self, trial: Trial) -> tuple[str, ...]:
        """What is worth saying about a function that passed."""
        remarks = [remark(trial.attempts) for remark in self.task.remarks]
        if trial.too_large:
            remarks.append(
                f"It is too slow, or needs too much memory or recursion, for "
                f"{_brief_call(self.task, trial.too_large)}. That is no failure. "
                f"{self.task.if_too_slow}".rstrip()
            )
        remarks.append(self._mistake_beyond_the_exercise(trial.style))
        if trial.style != self.task.styles[0]:
            remarks.append(f"It works on {trial.style}, but not on {self.task.styles[0]}.")
        if self.solution.function is self.task.ours:
            remarks.append("This is cardlab's own function.")
        return tuple(filter(None, remarks))

    def _mistake_beyond_the_exercise(self, style: str) -> str | None:
        cases = [case for case in self.task.cases() if case.beyond]
        trial = self._try(style, cases) if cases else None
        if trial is None or trial.mistake is None:
            return None
        case = trial.failed.case
        return (
            f"It goes wrong with {case.beyond}, which the exercise does not ask for. "
            f"{self._call(case)}: expected {trial.mistake.expected}; got {trial.mistake.got}."
        )


def _brief_call(task: Task, case: Case) -> str:
    """The call, with "..." for each long argument."""
    texts = [text if len(text) <= 20 else "..." for text in map(shown, case.arguments)]
    return f"{task.name}({', '.join(texts)})"
