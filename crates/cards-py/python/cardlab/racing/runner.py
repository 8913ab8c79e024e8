"""One function's part in a race."""

from dataclasses import dataclass, field

from cardlab.racing.growth import FEWEST_SIZES, Growth, fit

# A program's start-up varies by about this share, or by this many seconds if that is more. Less
# work than that cannot be measured.
START_UP_NOISE = 0.3
LEAST_NOISE = 0.001


@dataclass
class Runner:
    """A function's times in a race."""

    name: str
    times: dict[int, float] = field(default_factory=dict)
    """The least seconds of a call at each size. For a program, start-up is taken off."""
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
