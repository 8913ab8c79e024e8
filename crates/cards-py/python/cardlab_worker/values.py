"""A learner's values as plain data, which is safe to send, compare and show.

They travel as JSON. What JSON lacks is an object with one key, such as `{"tuple": [1, 4]}`.
"""

import copy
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
# Python refuses to write a very long integer in decimal, so a longer one than this goes in hex.
MOST_BITS = 1_000


@dataclass(frozen=True, repr=False)
class Other:
    """A value of a type that no right answer has. Only its text is kept."""

    text: str

    def __repr__(self) -> str:
        return self.text


def plain(value: Any) -> Any:
    """Arrays and other sequences become lists, and numpy's numbers and strings become Python's."""
    return decoded(encoded(value))


def encoded(value: Any, depth: int = 0) -> Any:
    """Any value, ready for `json.dumps`."""
    if isinstance(value, np.ndarray | np.generic) or type(value).__name__ in ("Series", "Index"):
        value = np.asarray(value).tolist()
    if depth < DEEPEST and isinstance(value, tuple):
        return {"tuple": _each_encoded(list(value), depth)}
    if depth < DEEPEST and isinstance(value, list):
        return _each_encoded(list(value), depth)
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str):
        return str(value)
    if isinstance(value, int | numbers.Integral):
        return int(value) if int(value).bit_length() <= MOST_BITS else {"int": hex(int(value))}
    if isinstance(value, numbers.Real):
        return float(value)
    if depth < DEEPEST and isinstance(value, range | deque | Iterator):
        return _each_encoded(list(islice(value, MOST_YIELDED)), depth)
    if depth < DEEPEST and isinstance(value, set | frozenset):
        return {"set": _each_encoded(list(value), depth)}
    if depth < DEEPEST and isinstance(value, dict):
        return {"dict": [_each_encoded(list(pair), depth) for pair in value.items()]}
    return {"other": value.text if isinstance(value, Other) else shortened(repr(value))}


def _each_encoded(items: list[Any], depth: int) -> list[Any]:
    # A deck, a card and a game need no work item by item.
    types = set(map(type, items))
    if types == {str} or (types == {int} and max(map(int.bit_length, items)) <= MOST_BITS):
        return items
    return [encoded(item, depth + 1) for item in items]


def decoded(data: Any, depth: int = 0) -> Any:
    """The reverse of `encoded`. Raises ValueError or TypeError for data that it never gives."""
    if depth > DEEPEST:
        raise ValueError("it is nested too deeply")
    match data:
        case list():
            return _each_decoded(data, depth)
        case {"tuple": list(items)}:
            return tuple(_each_decoded(items, depth))
        case {"int": str(digits)}:
            return int(digits, 16)
        case {"set": list(items)}:
            return set(map(_as_a_key, _each_decoded(items, depth)))
        case {"dict": list(pairs)}:
            pairs = [_each_decoded(pair, depth) for pair in pairs]
            return {_as_a_key(key): item for key, item in pairs}
        case {"other": str(text)}:
            return Other(shortened(text))
        case dict():
            raise ValueError("it is of no known type")
    return data


def _each_decoded(items: list[Any], depth: int) -> list[Any]:
    if set(map(type, items)) <= {int, str}:
        return items
    return [decoded(item, depth + 1) for item in items]


def _as_a_key(key: object) -> object:
    return frozenset(key) if isinstance(key, set) else key


def copied(value: Any) -> Any:
    """A deep copy with no list in it twice. It is several times quicker than `copy.deepcopy`."""
    if type(value) not in (list, tuple):
        return value if type(value) in (int, str) else copy.deepcopy(value)
    if set(map(type, value)) <= {int, str}:
        return value[:]
    return type(value)([copied(item) for item in value])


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
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
