"""The exercises. Importing a module adds its tasks, with their cases and the slips of learners.

Right answers always come from Rust. What is worked out here is the wrong ones.
"""

# isort: off
# They are imported in the order of the labs, which is the order of every report.
from cardlab.tasks import dealing, collecting, positions  # noqa: F401
from cardlab.tasks import hands, flipping, validity, generating  # noqa: F401
from cardlab.tasks import gibonacci, pairs  # noqa: F401
from cardlab.judging.task import TASKS

__all__ = ["TASKS"]
