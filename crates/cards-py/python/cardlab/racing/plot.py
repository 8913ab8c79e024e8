"""A race as a picture: time against size, on logarithmic axes."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardlab.racing.runner import Runner

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MARKERS = "osD^vPX"


def duration(seconds: float) -> str:
    """Three digits, in a unit that suits them."""
    for unit, length in (("ns", 1e-9), ("µs", 1e-6), ("ms", 1e-3)):
        if seconds < 999.5 * length:
            return f"{seconds / length:.3g} {unit}"
    return f"{seconds:.3g} s"


def draw(unit: str, runners: Sequence[Runner]) -> "Figure":
    # matplotlib takes half a second to import, which only a race should pay.
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    axes.set(xscale="log", yscale="log", xlabel=unit, ylabel="time of one call")
    for index, runner in enumerate(runners):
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
