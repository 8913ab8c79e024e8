"""What the judge found, and how it shows in a terminal and in a notebook."""

from dataclasses import dataclass, field
from html import escape
from typing import Any

GREEN = "#2e9e4f"
RED = "#d64541"


@dataclass(frozen=True)
class Failure:
    """The smallest case that went wrong, in words."""

    input: str
    expected: str
    got: str
    hint: str | None
    """The likely slip, if the answers fit one."""
    arguments: tuple[Any, ...] = field(repr=False, compare=False)
    """The input itself, to call the function on. `input` leaves out the middle of a long one."""


@dataclass(frozen=True, repr=False)
class Verdict:
    """The result of `check`. It is true if the function passed."""

    task: str
    name: str
    cases: int
    """How many cases it got right, before any failure."""
    failure: Failure | None = None
    notes: tuple[str, ...] = ()

    @staticmethod
    def missing(task: str, reason: str) -> "Verdict":
        """For a task with no function to judge. It ranks below any that was judged."""
        return Verdict(task, task, -1, Failure("", "", reason, None, ()))

    @property
    def passed(self) -> bool:
        return self.failure is None

    def __bool__(self) -> bool:
        return self.passed

    def _headline(self) -> str:
        who = self.name if self.name == self.task else f"{self.name}, as {self.task},"
        if self.passed:
            return f"{who} passed all {self.cases} cases."
        if self.failure and not self.failure.input:
            return f"{who} failed: {self.failure.got}."
        return f"{who} failed. The smallest case that shows it:"

    def _rows(self) -> list[tuple[str, str]]:
        rows = []
        if self.failure and self.failure.input:
            rows.append(("Input", self.failure.input))
            rows.append(("Expected", self.failure.expected))
            rows.append(("Yours", self.failure.got))
            if self.failure.hint:
                rows.append(("Likely slip", self.failure.hint))
        return rows + [("Note", note) for note in self.notes]

    def __repr__(self) -> str:
        lines = [f"  {label:<12} {text}" for label, text in self._rows()]
        return "\n".join([self._headline(), *lines])

    def _repr_html_(self) -> str:
        colour, mark = (GREEN, "✓") if self.passed else (RED, "✗")
        inside = ""
        for label, text in self._rows():
            font = "inherit" if label in ("Likely slip", "Note") else "monospace"
            inside += (
                f'<div style="display:flex;align-items:baseline;margin-top:.3em">'
                f'<b style="flex:0 0 7em">{label}</b>'
                f'<span style="font-family:{font};overflow-wrap:anywhere">{escape(text)}</span>'
                "</div>"
            )
        return (
            f'<div style="border-left:4px solid {colour};padding:.3em .8em;margin:.4em 0">'
            f'<b style="color:{colour}">{mark}</b> {escape(self._headline())}{inside}</div>'
        )


class Verdicts(dict[str, Verdict]):
    """The result of `check_all`: a verdict for each task. It is true if some passed and all did."""

    @property
    def passed(self) -> bool:
        return len(self) > 0 and all(self.values())

    def __bool__(self) -> bool:
        return self.passed

    def _summary(self) -> str:
        if len(self) == 0:
            return "No function has the name of a task, so nothing was checked."
        return f"{sum(verdict.passed for verdict in self.values())} of {len(self)} passed."

    def __repr__(self) -> str:
        return "\n".join([*map(repr, self.values()), self._summary()])

    def _repr_html_(self) -> str:
        verdicts = "".join(verdict._repr_html_() for verdict in self.values())
        return f"{verdicts}<p><b>{self._summary()}</b></p>"
