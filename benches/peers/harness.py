"""Checks a Python contender's answer, then times and weighs it."""

import timeit
import tracemalloc
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

Job = Callable[[], int]
Prepared = tuple[Job, int]


@dataclass(frozen=True)
class Case:
    """An input left by the Rust benchmarks: a file of 32-bit numbers, and facts about it."""

    file: Path
    facts: dict[str, int]

    @property
    def length(self) -> int:
        return self.file.stat().st_size // 4


Prepare = Callable[[Case], Prepared]


@dataclass(frozen=True)
class Contender:
    group: str
    name: str
    prepare: Prepare
    needs_numpy: bool
    most: int | None


CONTENDERS: list[Contender] = []


def contender(
    group: str, name: str, *, needs_numpy: bool = True, most: int | None = None
) -> Callable[[Prepare], Prepare]:
    """Enters a contender, for the cases of its group that have at most `most` numbers."""

    def enter(prepare: Prepare) -> Prepare:
        CONTENDERS.append(Contender(group, name, prepare, needs_numpy, most))
        return prepare

    return enter


def weigh(job: Job) -> tuple[int, int]:
    """Returns the answer of one call, and the most bytes that it held."""
    tracemalloc.start()
    answer = job()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return answer, peak


def sample(job: Job, samples: int, seconds: float) -> list[float]:
    """Returns the nanoseconds a call took in each sample. Finding their size is the warm-up."""
    timer, calls = timeit.Timer(job), 1
    while timer.timeit(calls) < seconds / samples / 2:
        calls *= 2
    return [total / calls * 1e9 for total in timer.repeat(samples, calls)]
