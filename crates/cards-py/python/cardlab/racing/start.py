"""`race`: checks some functions, and times those that pass beside ours."""

from collections.abc import Iterable, Sequence

from cardlab.checking import SECONDS, check_seconds, checked_sizes, task_for, task_name
from cardlab.judging.judge import Judge
from cardlab.judging.task import Function, Task
from cardlab.racing.course import Lane, run_course
from cardlab.racing.growth import Runner
from cardlab.racing.results import Race
from cardlab.running.starting import Solution


def race(
    *fns: Function, task: str | None = None, limit: float = 0.1, sizes: Iterable[int] | None = None
) -> Race:
    """Checks your functions, then times them beside ours as the input grows.

    Each stops once a call takes `limit` seconds. The task is the functions' name, unless you give
    one; `run` and `mrun` can race each other. A function that fails its check is not timed. Give
    `sizes` to choose the sizes of the inputs.
    """
    tasks = _tasks_of(fns, task)
    entries = [(Solution.of(fn, each.name), each) for fn, each in zip(fns, tasks, strict=True)]
    return race_within(SECONDS, entries, limit, sizes)


def race_within(
    seconds: float,
    entries: Sequence[tuple[Solution, Task]],
    limit: float,
    sizes: Iterable[int] | None,
) -> Race:
    """Holds a race in which the check allows each call so many `seconds`."""
    check_seconds(limit)
    chosen = None if sizes is None else checked_sizes(sizes)
    tasks = [task for _, task in entries]
    largest = tasks[0].largest
    if chosen and chosen[-1] > largest:
        raise ValueError(f"a size of {chosen[-1]:,} is past this task's limit of {largest:,}")
    if tasks[0].inputs is None and not set(chosen or ()) <= set(tasks[0].sizes):
        raise ValueError(f"this task was handed out with only the sizes {tasks[0].sizes}")

    lanes = []
    verdicts = []
    names: list[str] = []
    for solution, its_task in entries:
        verdict, style = Judge(solution, its_task, seconds).decide()
        verdicts.append(verdict)
        names.append(verdict.name)
        if verdict.passed:
            repeats = names.count(verdict.name)
            name = verdict.name if repeats == 1 else f"{verdict.name} ({repeats})"
            lanes.append(Lane(solution, its_task, style, Runner(name)))
    for each in {each.name: each for each in tasks if each.inputs}.values():
        runner = Runner(f"cardlab.{each.name}")
        ours = Solution.of(each.ours, each.name)
        lanes.append(Lane(ours, each, each.styles[0], runner, is_ours=True))
    tried = run_course(lanes, chosen, limit) if any(verdicts) else []
    return Race(tasks[0].unit, tried, [lane.runner for lane in lanes], verdicts)


def _tasks_of(functions: Sequence[Function], task: str | None) -> list[Task]:
    """A function that is not named after a task takes that of the first that is."""
    if not functions:
        raise TypeError("race needs at least one function")
    first_named = next(filter(None, map(task_name, functions)), None)
    tasks = [task_for(fn, task or task_name(fn) or first_named) for fn in functions]
    first = tasks[0].name
    for other in tasks:
        if other.name != first and {other.name, first} != {"run", "mrun"}:
            raise ValueError(f"{first} and {other.name} are different tasks; race them apart")
    return tasks
