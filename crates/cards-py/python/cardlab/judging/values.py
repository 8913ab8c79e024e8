"""A learner's values as plain data, which is safe to send, compare and show."""

import copy
import math
import numbers
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np

DEEPEST = 8
MOST_YIELDED = 1_000_000
LONGEST_SHOWN = 400


@dataclass(frozen=True, repr=False)
class Other:
    """A value of a type that no right answer has. Only its text is kept."""

    text: str

    def __repr__(self) -> str:
        return self.text


def plain(value: Any, depth: int = 0) -> object:
    """Arrays and other sequences become lists, and numpy's numbers and strings become Python's."""
    if type(value) in (int, str):
        return value
    if _is_flat(value):
        return value[:]
    if isinstance(value, np.ndarray | np.generic) or type(value).__name__ in ("Series", "Index"):
        value = np.asarray(value).tolist()
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str):
        return str(value)
    if isinstance(value, numbers.Integral):
        return int(value)
    if isinstance(value, numbers.Real):
        return float(value)
    if depth < DEEPEST and isinstance(value, tuple):
        return tuple(plain(item, depth + 1) for item in value)
    if depth < DEEPEST and isinstance(value, list | range | deque | Iterator):
        return [plain(item, depth + 1) for item in islice(value, MOST_YIELDED)]
    if depth < DEEPEST and isinstance(value, set | frozenset):
        return {_as_a_key(item, depth + 1) for item in value}
    if depth < DEEPEST and isinstance(value, dict):
        return {_as_a_key(key, depth + 1): plain(item, depth + 1) for key, item in value.items()}
    return Other(shortened(repr(value)))


def _is_flat(value: Any) -> bool:
    """Is it a list or a tuple of only integers and text, as a deck, a card and a game are?"""
    return type(value) in (list, tuple) and set(map(type, value)) <= {int, str}


def _as_a_key(value: object, depth: int) -> object:
    key = plain(value, depth)
    return frozenset(key) if isinstance(key, set) else key


def holds_other(value: object) -> bool:
    """Is any part of this plain value an `Other`?"""
    if isinstance(value, dict):
        value = list(value.items())
    if isinstance(value, list | tuple | set | frozenset):
        return any(map(holds_other, value))
    return isinstance(value, Other)


def copied(value: Any) -> Any:
    """A deep copy. It is several times quicker than `copy.deepcopy` on a deck or a hand."""
    if type(value) in (int, str):
        return value
    if _is_flat(value):
        return value[:]
    if type(value) in (list, tuple):
        return type(value)([copied(item) for item in value])
    return copy.deepcopy(value)


def same(answer: object, right: object) -> bool:
    """Is a plain answer the right one? A tuple equals a list and 2.0 equals 2, but True is not 1.

    Where the right answer is a float, an answer may be off by rounding.
    """
    if isinstance(answer, list | tuple) and isinstance(right, list | tuple):
        return len(answer) == len(right) and all(map(same, answer, right))
    if isinstance(answer, dict) and isinstance(right, dict):
        return answer.keys() == right.keys() and all(same(answer[key], right[key]) for key in right)
    if isinstance(answer, bool) != isinstance(right, bool):
        return False
    if isinstance(right, float) and isinstance(answer, int | float) and abs(answer) < 1e300:
        return math.isclose(answer, right, rel_tol=1e-9, abs_tol=1e-12)
    return answer == right


def shown(value: object) -> str:
    """A value as Python would write it, on one line."""
    try:
        return shortened(repr(value))
    except ValueError:
        return "a number too long to show"


def shortened(text: str) -> str:
    """One line of limited length, with nothing in it that would steer a terminal."""
    if len(text) > LONGEST_SHOWN:
        text = f"{text[: LONGEST_SHOWN - 80]} ... {text[-75:]}"
    return printable(" ".join(text.split()))


def printable(text: str) -> str:
    """The text, with each control character written as its escape."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
