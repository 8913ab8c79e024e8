"""What several files of tests need."""

from collections.abc import Iterator

import pytest

from cardlab.tasks import TASKS


@pytest.fixture(autouse=True)
def only_our_own_tasks() -> Iterator[None]:
    """Forgets any exercise that a test adds."""
    ours = set(TASKS)
    yield
    for name in set(TASKS) - ours:
        del TASKS[name]
