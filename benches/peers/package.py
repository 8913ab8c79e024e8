"""The group `cardlab`: our Python package against the classroom versions.

`cargo xtask bench` builds the package with maturin, and leaves it beside its copy of this folder.
"""

import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from contenders import card_names, heap_classroom, heap_formula
from harness import Case, Prepared, contender

with suppress(ImportError):
    import numpy as np

NEEDS = ("numpy", "maturin")


def calling(function: str, case: Case, *, on_an_array: bool) -> Prepared:
    folder = Path(__file__).parent.parent / "package"
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    cardlab = import_module("cardlab")
    if not Path(str(cardlab.__file__)).is_relative_to(folder):
        sys.exit(f"{cardlab.__file__} is not the cardlab that was built for this run")

    play = getattr(cardlab, function)
    names = card_names(case.length)
    deck = np.array(names) if on_an_array else names
    card = deck[case.facts["start"]]
    n_heaps = case.facts["heaps"]
    return lambda: play(deck, card, n_heaps), case.facts["position"]


@contender("cardlab", "run-list", needs=NEEDS)
def run_list(case: Case) -> Prepared:
    return calling("run", case, on_an_array=False)


@contender("cardlab", "run-array", needs=NEEDS)
def run_array(case: Case) -> Prepared:
    return calling("run", case, on_an_array=True)


@contender("cardlab", "mrun-array", needs=NEEDS)
def mrun_array(case: Case) -> Prepared:
    return calling("mrun", case, on_an_array=True)


contender("cardlab", "python-run", needs=NEEDS)(heap_classroom)
contender("cardlab", "python-mrun", needs=NEEDS)(heap_formula)
