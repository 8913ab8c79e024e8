"""The result of a race, and how it shows in a terminal and in a notebook."""

import io
from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING

from cardlab.judging.verdict import Verdict
from cardlab.racing.growth import Runner

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MARKERS = "osD^vPX"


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
        # matplotlib takes half a second to import, which only a race should pay.
        from matplotlib.figure import Figure

        figure = Figure(figsize=(7, 4), layout="constrained")
        axes = figure.subplots()
        axes.set(xscale="log", yscale="log", xlabel=self.unit, ylabel="time of one call")
        for index, runner in enumerate(self.runners):
            times = runner.clear_times
            name = runner.name.replace("$", r"\$").lstrip("_")
            (line,) = axes.plot(
                list(times),
                list(times.values()),
                marker=MARKERS[index % len(MARKERS)],
                markersize=4,
                label=f"{name}: {runner.growth}" if runner.growth else name,
            )
            if runner.start_up is not None:
                label = f"{name}: start-up"
                axes.axhline(runner.start_up, color=line.get_color(), linestyle=":", label=label)
        axes.xaxis.set_major_formatter(lambda size, _: f"{size:,.0f}")
        axes.yaxis.set_major_formatter(lambda seconds, _: duration(seconds))
        axes.tick_params(which="minor", labelleft=False, labelbottom=False)
        axes.grid(alpha=0.3)
        figure.legend(loc="outside upper center", ncols=2, frameon=False)
        return figure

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
        table = self._table() if self.sizes else []
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        for row in table:
            lines.append("   ".join(map(str.rjust, row, widths)))
        return "\n".join(lines + self._notes())

    def _repr_html_(self) -> str:
        parts = [verdict._repr_html_() for verdict in self.verdicts if not verdict.passed]
        if not self.sizes:
            return "".join(parts)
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


def duration(seconds: float) -> str:
    """Three digits, in a unit that suits them."""
    for unit, length in (("ns", 1e-9), ("µs", 1e-6), ("ms", 1e-3)):
        if seconds < 999.5 * length:
            return f"{seconds / length:.3g} {unit}"
    return f"{seconds:.3g} s"


def _cell(runner: Runner, size: int) -> str:
    if size not in runner.times:
        return ""
    return duration(runner.times[size]) if size in runner.clear_times else "~0"


def _html_row(tag: str, cells: list[str]) -> str:
    style = "text-align:right;padding:.15em .8em"
    inside = "".join(f'<{tag} style="{style}">{escape(cell)}</{tag}>' for cell in cells)
    return f"<tr>{inside}</tr>"
