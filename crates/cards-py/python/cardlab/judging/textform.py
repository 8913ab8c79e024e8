"""What a program in another language reads and prints.

Each argument has a line. A list is its length and then its items, and a tuple is just its items.
So the hand [(1, 4), (3, 2)] is the line `2 1 4 3 2`. The answer is printed in the same way.
"""

import re
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cardlab.judging.shapes import Shape

INVALID = "invalid selection"


class Unreadable(ValueError):
    """A program printed something that is no answer. The message says what was wanted."""


@dataclass(frozen=True)
class TextForm:
    """One task's input and output as text."""

    parameters: Mapping[str, Shape]
    result: Shape

    def input_for(self, arguments: Sequence[Any]) -> str:
        pairs = zip(arguments, self.parameters.values(), strict=True)
        return "".join(written(value, shape) + "\n" for value, shape in pairs)

    def answer_in(self, printed: str, arguments: Sequence[Any]) -> Any:
        """What a Python function would have returned for these arguments."""
        if self.result.kind == "line":
            return printed.rstrip("\r\n")
        return value_in(printed, self.result)


def written(value: Any, shape: Shape) -> str:
    match shape.kind:
        case "bool":
            return "true" if value else "false"
        case "list":
            return " ".join([str(len(value)), *(written(item, shape.parts[0]) for item in value)])
        case "tuple":
            return " ".join(map(written, value, shape.parts))
        case "games":
            return ",".join(" ".join(map(str, game)) for game in value)
        case "or invalid":
            return written(value, shape.parts[0])
        case _:
            return str(value)


def value_in(printed: str, shape: Shape) -> Any:
    """Line breaks count as spaces. Raises Unreadable."""
    words = deque(printed.split())
    try:
        value = _take(words, shape)
    except (ValueError, IndexError):
        raise Unreadable(in_prose(shape)) from None
    if words:
        raise Unreadable(in_prose(shape))
    return value


def _take(words: deque[str], shape: Shape) -> Any:
    """Takes one value from the front. Raises IndexError if the words run out."""
    match shape.kind:
        case "integer":
            return int(_take_word(words, "[-+]?[0-9]+"))
        case "float":
            return float(words.popleft())
        case "bool":
            return _take_word(words, "true|false").lower() == "true"
        case "list":
            length = int(_take_word(words, "[0-9]+"))
            return [_take(words, shape.parts[0]) for _ in range(length)]
        case "tuple":
            return tuple(_take(words, part) for part in shape.parts)
        case "or invalid":
            return _take(words, shape.parts[0])
        case _:
            return words.popleft()


def _take_word(words: deque[str], pattern: str) -> str:
    if not re.fullmatch(pattern, words[0], re.IGNORECASE):
        raise ValueError(words[0])
    return words.popleft()


def in_prose(shape: Shape) -> str:
    """How a value of this shape is written, for a person."""
    match shape.kind:
        case "list":
            return f"a count, and then for each item {in_prose(shape.parts[0])}"
        case "tuple":
            return " and ".join(map(in_prose, shape.parts))
        case "or invalid":
            return f"{in_prose(shape.parts[0])}; or the words `{INVALID}`"
        case "games":
            return "each game's players, with commas between the games"
        case "bool":
            return "true or false"
        case "integer":
            return "an integer"
        case "float":
            return "a number"
        case "word":
            return "a word"
        case "line":
            return "text"
