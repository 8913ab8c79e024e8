"""Offers the Python contenders to the Rust benchmark, which tells each when to take its turn.

The lines of JSON that the two exchange are described at `Case::rivals` in fair-race.
"""

import argparse
import json
import os
import sys
import time
import timeit
import tracemalloc
from pathlib import Path

import contenders  # noqa: F401 (importing them enters them)
import nights  # noqa: F401
import package  # noqa: F401
from harness import CONTENDERS, PLANNERS, Case, Contender, Planner, Prepared

SEARCH_SECONDS = float(os.environ.get("BENCH_SEARCH_SECONDS", "10"))


def list_left_out(group: str | None) -> None:
    entries: list[Contender | Planner] = [*CONTENDERS, *PLANNERS]
    for entry in entries:
        if entry.lacks() and group in (None, entry.group):
            print(f"{entry.group}/{entry.name}, which needs {' and '.join(entry.lacks())}")


def serve(group: str, case: Case) -> None:
    planners = {each.name: each for each in PLANNERS if each.group == group and not each.lacks()}
    entered = {
        each.name: each
        for each in CONTENDERS
        if each.group == group and not each.lacks() and each.takes(case)
    }
    say([*entered, *planners])

    prepared: dict[str, Prepared] = {}
    for line in sys.stdin:
        request = json.loads(line)
        name, calls = request["contender"], request["calls"]
        if name in planners:
            say(plan(planners[name], case))
            continue
        if name not in prepared:
            prepared[name] = entered[name].prepare(case)
        job, _ = prepared[name]
        say(check(prepared[name]) if calls is None else timeit.timeit(job, number=calls))


def check(prepared: Prepared) -> dict[str, object]:
    """Makes one call, and weighs it."""
    job, expected = prepared
    tracemalloc.start()
    answer = job()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return {"is_right": answer == expected, "answer": answer, "peak_bytes": peak}


def plan(planner: Planner, case: Case) -> dict[str, object]:
    """Runs a planner once. Its memory is outside Python, so it is not weighed."""
    start = time.perf_counter()
    quality = planner.plan(case, SEARCH_SECONDS)
    return {"seconds": time.perf_counter() - start, "quality": quality}


def say(reply: object) -> None:
    print(json.dumps(reply), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    tasks = parser.add_subparsers(dest="task", required=True)
    left_out = tasks.add_parser("left-out", help="list the contenders that lack a package")
    left_out.add_argument("group", nargs="?")
    serving = tasks.add_parser("serve", help="offer a group's contenders on one input")
    serving.add_argument("group")
    serving.add_argument("facts", type=json.loads)
    serving.add_argument("file", type=Path)

    args = parser.parse_args()
    if args.task == "left-out":
        list_left_out(args.group)
    else:
        serve(args.group, Case(args.file, args.facts))


if __name__ == "__main__":
    main()
