"""The result of a race, and how it shows in a terminal and in a notebook."""

import io
from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING

from cardlab.judging.verdict import Verdict
from cardlab.racing.plot import draw, duration
from cardlab.racing.runner import Runner

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True, repr=False)
class Race:
    """The result of `race`. A notebook shows its table and its plot."""

    unit: str
    sizes: list[int]
    runners: list[Runner]
    """The functions that passed, and then ours."""
    verdicts: list[Verdict]
    """For each function that was entered."""

    @property
    def passed(self) -> bool:
        return all(self.verdicts)

    @property
    def rows(self) -> list[dict[str, str | int | float]]:
        """Each time, with its `name`, `size` and `seconds`, ready for `pandas.DataFrame`."""
        return [
            {"name": runner.name, "size": size, "seconds": seconds}
            for runner in self.runners
            for size, seconds in runner.times.items()
        ]

    def plot(self) -> "Figure":
        """The plot, as matplotlib's figure. `plot().savefig("race.png")` keeps it."""
        return draw(self.unit, self.runners)

    def _table(self) -> list[list[str]]:
        table = [[self.unit, *(runner.name for runner in self.runners)]]
        if any(runner.start_up for runner in self.runners):
            times = [duration(each.start_up) if each.start_up else "" for each in self.runners]
            table.append(["start-up", *times])
        for size in self.sizes:
            table.append([f"{size:,}", *(_cell(runner, size) for runner in self.runners)])
        table.append(["growth", *(str(runner.growth or "unknown") for runner in self.runners)])
        return table

    def _notes(self) -> list[str]:
        notes = [f"{each.name} stopped: {each.stopped}." for each in self.runners if each.stopped]
        if any(runner.start_up for runner in self.runners):
            notes.append(
                "A program's times include reading its input and printing its answer. "
                "Its start-up is left out, and ~0 is too little to tell from that."
            )
        return notes

    def __repr__(self) -> str:
        lines = [f"{verdict}\n" for verdict in self.verdicts if not verdict.passed]
        table = self._table()
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        for row in table:
            lines.append("   ".join(map(str.rjust, row, widths)))
        return "\n".join(lines + self._notes())

    def _repr_html_(self) -> str:
        parts = [verdict._repr_html_() for verdict in self.verdicts if not verdict.passed]
        header, *rows = self._table()
        body = "".join(_html_row("td", row) for row in rows)
        parts.append(
            f"<table><thead>{_html_row('th', header)}</thead><tbody>{body}</tbody></table>"
        )
        parts += [f"<p>{escape(note)}</p>" for note in self._notes()]
        picture = io.StringIO()
        self.plot().savefig(picture, format="svg", metadata={"Date": None})
        _, tag, rest = picture.getvalue().partition("<svg")
        return "".join([*parts, tag, rest])


def _cell(runner: Runner, size: int) -> str:
    if size not in runner.times:
        return ""
    return duration(runner.times[size]) if size in runner.clear_times else "~0"


def _html_row(tag: str, cells: list[str]) -> str:
    style = "text-align:right;padding:.15em .8em"
    inside = "".join(f'<{tag} style="{style}">{escape(cell)}</{tag}>' for cell in cells)
    return f"<tr>{inside}</tr>"
