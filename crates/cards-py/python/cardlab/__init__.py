"""Four card puzzles as Python exercises, with a judge that shows your smallest mistake.

Write a function of an exercise, such as `make_heaps`, and call `check` on it. The functions of the
same names here are the right answers, and come from Rust.
"""

import os
import sys

# `python -m` looks for modules in the working folder first. The class may be there, and a student's
# `random.py` must not run in the grader.
if sys.argv[:1] == ["-m"] and "cardlab" in sys.orig_argv and sys.path[0] == os.getcwd():
    del sys.path[0]

from cardlab._native import (
    all_met,
    collect_heaps,
    create_deck,
    flip,
    generate_cards,
    gibonacci,
    isvalid,
    make_heaps,
    maximum,
    mrun,
    pick_card,
    run,
    table,
    visible,
)
from cardlab.checking import check, check_all, program
from cardlab.exercises import exercise
from cardlab.judging.programs import Program
from cardlab.judging.verdict import Failure, Verdict, Verdicts
from cardlab.practice import load_exercises
from cardlab.racing.results import Race
from cardlab.racing.start import race
from cardlab.reports import Advice, Diagnosis, Steering, best_flip, diagnose, steer

__all__ = [
    "Advice",
    "Diagnosis",
    "Failure",
    "Program",
    "Race",
    "Steering",
    "Verdict",
    "Verdicts",
    "all_met",
    "best_flip",
    "check",
    "check_all",
    "collect_heaps",
    "create_deck",
    "diagnose",
    "exercise",
    "flip",
    "generate_cards",
    "gibonacci",
    "isvalid",
    "load_exercises",
    "make_heaps",
    "maximum",
    "mrun",
    "pick_card",
    "program",
    "race",
    "run",
    "steer",
    "table",
    "visible",
]
