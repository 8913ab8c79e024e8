"""`race`: checks some functions, and times those that pass beside ours."""

from collections.abc import Iterable, Sequence

from cardlab.checking import SECONDS, check_seconds, checked_sizes, task_for, task_name
from cardlab.judging.judge import Judge
from cardlab.judging.task import Function, Task
from cardlab.racing.course import Lane, run_course
from cardlab.racing.results import Race
from cardlab.racing.runner import Runner


def race(
    *fns: Function, task: str | None = None, limit: float = 0.1, sizes: Iterable[int] | None = None
) -> Race:
    """Checks your functions, then times them beside ours as the input grows.

    Each stops once a call takes `limit` seconds. The task is the functions' name, unless you give
    one; `run` and `mrun` can race each other. A function that fails its check is not timed. Give
    `sizes` to choose the sizes of the inputs.
    """
    return race_within(SECONDS, fns, task, limit, sizes)


def race_within(
    seconds: float,
    fns: Sequence[Function],
    task: str | None,
    limit: float,
    sizes: Iterable[int] | None,
) -> Race:
    """Holds a race in which the check allows each call so many `seconds`."""
    check_seconds(limit)
    chosen = None if sizes is None else checked_sizes(sizes)
    tasks = _tasks_of(fns, task)
    largest = tasks[0].largest
    if chosen and chosen[-1] > largest:
        raise ValueError(f"a size of {chosen[-1]:,} is past this task's limit of {largest:,}")

    lanes = []
    verdicts = []
    names: list[str] = []
    for function, its_task in zip(fns, tasks, strict=True):
        verdict, style = Judge(function, its_task, seconds).decide()
        verdicts.append(verdict)
        names.append(verdict.name)
        if verdict.passed:
            repeats = names.count(verdict.name)
            name = verdict.name if repeats == 1 else f"{verdict.name} ({repeats})"
            lanes.append(Lane(function, its_task, style, Runner(name)))
    for each in {each.name: each for each in tasks}.values():
        runner = Runner(f"cardlab.{each.name}")
        lanes.append(Lane(each.ours, each, each.styles[0], runner, is_ours=True))
    tried = run_course(lanes, chosen, limit)
    return Race(tasks[0].unit, tried, [lane.runner for lane in lanes], verdicts)


def _tasks_of(functions: Sequence[Function], task: str | None) -> list[Task]:
    """A function that is not named after a task takes that of the first that is."""
    if not functions:
        raise TypeError("race needs at least one function")
    first_named = next(filter(None, map(task_name, functions)), None)
    tasks = [task_for(fn, task or task_name(fn) or first_named) for fn in functions]
    for other in tasks:
        if other.name != tasks[0].name and {other.name, tasks[0].name} != {"run", "mrun"}:
            raise ValueError(
                f"{tasks[0].name} and {other.name} are different tasks; race them apart"
            )
    return tasks
