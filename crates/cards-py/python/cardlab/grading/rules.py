"""What every file is held to."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

CONTEST_NAME = "solution"
"""The contest gives both of its functions this name."""


@dataclass(frozen=True)
class Rules:
    tasks: Mapping[str, str | None] = field(default_factory=dict)
    """Those that were set, each with its function's name if one was given. If none were set, a file
    is judged on those that it has."""
    seconds: float = 5
    """For one statement of the file, or one call."""
    timeout: float = 60
    """For the whole file."""
    megabytes: int = 2048
    exercises: Path | None = None
    """The lecturer's own."""
    command: Literal["grade", "check", "race"] = "grade"
    """Only `grade` keeps a file from cardlab's answers, and from the files beside it."""

    def names_for(self, task: str) -> list[str]:
        """The names that this task's function may have, with the best first."""
        if name := self.tasks.get(task):
            return [name]
        return [task, CONTEST_NAME] if len(self.tasks) == 1 else [task]
