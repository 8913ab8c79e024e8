"""Watches a call of `mrun`, to see whether it deals the cards. Its answer cannot show that."""

import dis
import sys
from types import FrameType
from typing import Any

import numpy as np

FUNCTIONS_THAT_DEAL = ("run", "make_heaps", "collect_heaps")
NAMES_THAT_SUGGEST_DEALING = ("shuffle", "reshape", "concatenate", "extend")
# Looking at the variables after each line is slow, so on a larger deck only calls are watched.
MOST_CARDS = 100
LIBRARIES = {"cardlab", "cardlab_worker", "numpy", "pandas", *sys.stdlib_module_names}


def is_the_learners(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).partition(".")[0] not in LIBRARIES


class Watcher:
    """Make the call inside `with watcher:`, on a deck in order with three cards or more a heap."""

    def __init__(self, deck: list[str], card: str, n_heaps: int) -> None:
        self.proof: str | None = None
        """What it was seen to do."""
        self.sign: str | None = None
        """What in its code only suggests dealing."""
        self._is_small = len(deck) <= MOST_CARDS
        self._heaps = [_words(deck[start::n_heaps]) for start in range(n_heaps)]
        positions = list(range(len(deck)))
        self._heaps_of_positions = [_words(positions[start::n_heaps]) for start in range(n_heaps)]

    def __enter__(self) -> None:
        sys.setprofile(self._see_call)
        sys.settrace(self._see_line if self._is_small else None)

    def __exit__(self, *error: object) -> None:
        sys.settrace(None)
        sys.setprofile(None)

    def _see_call(self, frame: FrameType, event: str, compiled: Any) -> None:
        if not is_the_learners(frame):
            return
        name = None
        if event == "c_call" and getattr(compiled, "__module__", None) == "cardlab._native":
            name = compiled.__name__
        elif event == "call":
            self.sign = self.sign or _sign_in(frame)
            if frame.f_back and is_the_learners(frame.f_back):
                name = frame.f_code.co_qualname
        if name in FUNCTIONS_THAT_DEAL:
            self.proof = self.proof or f"it calls {name}"

    def _see_line(self, frame: FrameType, event: str, returned: object) -> Any:
        if self.proof or not is_the_learners(frame):
            return None
        for name, value in [*frame.f_locals.items(), ("a result", returned)]:
            words = _words(value)
            has_a_heap = any(heap in words for heap in self._heaps)
            if has_a_heap or all(heap in words for heap in self._heaps_of_positions):
                self.proof = f"it deals the heaps into {name} (in {frame.f_code.co_name})"
        return self._see_line


def _words(value: object, depth: int = 0) -> str:
    """The names and numbers in a value, in order, each between spaces."""
    if isinstance(value, np.ndarray):
        value = value.tolist()
    elif isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple) and depth < 2 and len(value) <= MOST_CARDS:
        return "".join(_words(item, depth + 1) for item in value)
    is_a_word = isinstance(value, str) or (isinstance(value, int) and 0 <= value < MOST_CARDS)
    return f" {value} " if is_a_word else " ? "


def _sign_in(frame: FrameType) -> str | None:
    for name in NAMES_THAT_SUGGEST_DEALING:
        if name in frame.f_code.co_names:
            return f"`{name}`"
    for step in dis.get_instructions(frame.f_code):
        if step.opname == "BUILD_SLICE" and step.arg == 3:
            return "a slice such as `c[i::n_heaps]`"
    return None
