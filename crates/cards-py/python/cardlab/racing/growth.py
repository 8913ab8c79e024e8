"""A function's times in a race, and how they grow with size.

If time is c * size^k, then log time against log size is a straight line of slope k. At small sizes
the cost of the call hides that, so only the largest sizes are fitted.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import exp, log
from statistics import linear_regression

FEWEST_SIZES = 3
STEEPEST_POWER = 4.5
# How far the slopes between neighbouring sizes may differ, and still be one power.
WIDEST_SPREAD = 1.0
NAMES = {0: "constant", 1: "linear", 2: "quadratic", 3: "cubic"}
# A program's start-up varies by about this share, or by this many seconds if that is more. Less
# work than that cannot be measured.
START_UP_NOISE = 0.3
LEAST_NOISE = 0.001


@dataclass(frozen=True)
class Growth:
    """Time is about size^power. If `base` is set, it is better described as base^size."""

    power: float
    base: float | None = None

    def __str__(self) -> str:
        if self.base is not None:
            return f"{self.base:.2f}^n, exponential"
        formula = f"n^{max(self.power, 0):.1f}"
        nearest = max(round(self.power), 0)
        if nearest in NAMES and abs(max(self.power, 0) - nearest) <= 0.3:
            return f"{formula}, {NAMES[nearest]}"
        return formula


def fit(times: Mapping[int, float]) -> Growth | None:
    """None if too few sizes were timed, or their times lie on no one line."""
    sizes = sorted(times)[-FEWEST_SIZES:]
    if len(sizes) < FEWEST_SIZES:
        return None
    log_times = [log(times[size]) for size in sizes]
    log_sizes = [log(size) for size in sizes]
    power = linear_regression(log_sizes, log_times).slope
    if power > STEEPEST_POWER:
        return Growth(power, exp(linear_regression(sizes, log_times).slope))
    first_slope = linear_regression(log_sizes[:2], log_times[:2]).slope
    last_slope = linear_regression(log_sizes[-2:], log_times[-2:]).slope
    return Growth(power) if abs(first_slope - last_slope) <= WIDEST_SPREAD else None


@dataclass
class Runner:
    """A function's times in a race."""

    name: str
    times: dict[int, float] = field(default_factory=dict)
    """The seconds of a call at each size. For a program, start-up is taken off."""
    start_up: float | None = None
    """The seconds that a program takes on the smallest input."""
    stopped: str | None = None
    """Why it did not reach the largest size."""

    @property
    def clear_times(self) -> dict[int, float]:
        """The times that stand out from the noise of starting up."""
        noise = max(START_UP_NOISE * self.start_up, LEAST_NOISE) if self.start_up else 0
        return {size: seconds for size, seconds in self.times.items() if seconds > noise}

    @property
    def growth(self) -> Growth | None:
        """None if the times at the largest sizes do not show it."""
        largest = sorted(self.times)[-FEWEST_SIZES:]
        if any(size not in self.clear_times for size in largest):
            return None
        return fit(self.times)
