"""Times one Python contender for fair-race, as `Race::script` describes.

With no argument it lists the contenders that can run here, and says which cannot.
"""

import gc
import json
import os
import re
import sys
import time
from collections.abc import Callable
from importlib.util import find_spec

import contenders
from contenders import Job


def serve(prepare: Callable[..., Job]) -> None:
    # The Rust contenders run on the first core, and their allocator has freed a large block.
    if sys.platform == "linux":
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    bytes(31 << 20)
    gc.disable()
    jobs: list[Job] = []
    for line in sys.stdin:
        request = json.loads(line)
        if "inputs" in request:
            jobs = [prepare(*arguments) for arguments in request["inputs"]]
        start = time.process_time()
        for job in jobs * request["passes"]:
            answer = job()
        print(json.dumps({"seconds": time.process_time() - start, "answer": answer}), flush=True)


if len(sys.argv) > 1:
    serve(getattr(contenders, sys.argv[1]))
else:
    for name in filter(re.compile("(heap|hand|pairs)_").match, vars(contenders)):
        if name in contenders.WITHOUT_NUMPY or find_spec("numpy"):
            print(name)
        else:
            print(f"Left out: {name}, which needs numpy", file=sys.stderr)
