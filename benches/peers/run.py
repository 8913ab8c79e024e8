"""Runs the Python contenders on the inputs in a folder, and prints a line of JSON for each."""

import argparse
import json
import sys
from importlib.util import find_spec
from pathlib import Path

import contenders  # noqa: F401 (importing them enters them)
from harness import CONTENDERS, Case, sample, weigh


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--samples", type=int, required=True)
    parser.add_argument("--seconds", type=float, required=True)
    args = parser.parse_args()

    left_out = set()
    for line in (args.folder / "inputs.jsonl").read_text().splitlines():
        shared = json.loads(line)
        case = Case(args.folder / shared.pop("file"), shared.pop("facts"))
        for entry in CONTENDERS:
            if entry.group != shared["group"] or case.length > (entry.most or case.length):
                continue
            if entry.needs_numpy and not find_spec("numpy"):
                left_out.add(f"{entry.group}/{entry.name}")
                continue
            job, expected = entry.prepare(case)
            answer, peak = weigh(job)
            if answer != expected:
                sys.exit(f"{entry.group}/{entry.name}/{shared['case']} gives a wrong answer")
            times = sample(job, args.samples, args.seconds)
            print(json.dumps(shared | {"contender": entry.name, "peak_bytes": peak, "ns": times}))
    if left_out:
        print(f"No numpy, so left out: {', '.join(sorted(left_out))}", file=sys.stderr)


if __name__ == "__main__":
    main()
