"""What a Python contender is, and the decorators that enter one."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

Job = Callable[[], int]
Prepared = tuple[Job, int]


@dataclass(frozen=True)
class Case:
    """An input left by the Rust benchmarks: a file, and facts about it."""

    file: Path
    facts: dict[str, int]

    @property
    def length(self) -> int:
        """How many numbers the file holds, if they are of 32 bits."""
        return self.file.stat().st_size // 4


Prepare = Callable[[Case], Prepared]
Quality = dict[str, int | None]
Plan = Callable[[Case, float], Quality | None]


def missing(packages: tuple[str, ...]) -> list[str]:
    return [package for package in packages if find_spec(package) is None]


@dataclass(frozen=True)
class Contender:
    group: str
    name: str
    prepare: Prepare
    needs: tuple[str, ...]
    most: int | None

    def lacks(self) -> list[str]:
        return missing(self.needs)

    def takes(self, case: Case) -> bool:
        return self.most is None or case.length <= self.most


@dataclass(frozen=True)
class Planner:
    """It searches for so many seconds, then says how good its answer is, if it found one."""

    group: str
    name: str
    plan: Plan
    needs: tuple[str, ...]

    def lacks(self) -> list[str]:
        return missing(self.needs)


CONTENDERS: list[Contender] = []
PLANNERS: list[Planner] = []


def contender(
    group: str, name: str, *, needs: tuple[str, ...] = ("numpy",), most: int | None = None
) -> Callable[[Prepare], Prepare]:
    """Enters a contender, for the cases of its group that have at most `most` numbers."""

    def enter(prepare: Prepare) -> Prepare:
        CONTENDERS.append(Contender(group, name, prepare, needs, most))
        return prepare

    return enter


def planner(group: str, name: str, *, needs: tuple[str, ...]) -> Callable[[Plan], Plan]:
    """Enters a planner, for every case of its group."""

    def enter(plan: Plan) -> Plan:
        PLANNERS.append(Planner(group, name, plan, needs))
        return plan

    return enter
