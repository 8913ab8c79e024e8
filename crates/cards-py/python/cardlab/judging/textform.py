"""What a program in another language reads and prints.

Each argument has a line. A list is its length and then its items, and a tuple is just its items.
So the hand [(1, 4), (3, 2)] is the line `2 1 4 3 2`. The answer is printed in the same way.
It takes a shape, such as "a list of pairs of integers", to read such words as a value.
"""

import re
from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from cardlab_worker.calling import ProgramError

INVALID = "invalid selection"

# Each kind of shape, and how it is written. The braces stand for the shape's parts.
KINDS = {
    "integer": "an integer",
    "float": "a number",
    "bool": "true or false",
    "word": "a word",
    "line": "text",
    "list": "a count, and then for each item {}",
    "tuple": "{}",
    "games": "each game's players, with commas between the games",
    "or invalid": "{}; or the words `invalid selection`",
}


@dataclass(frozen=True)
class Shape:
    kind: str
    parts: tuple["Shape", ...] = ()
    """The shape of a list's items, or of each item of a tuple."""


INTEGER = Shape("integer")


def shape_of(examples: Sequence[object], *, has_a_line: bool = True) -> Shape:
    """The shape that all the examples have. Raises ValueError if they have none in common.

    A value that `has_a_line` to itself may be text with spaces in it.
    """
    types = {type(example) for example in examples}
    if types <= {int}:
        return INTEGER
    if types <= {int, float}:
        return Shape("float")
    if types == {bool}:
        return Shape("bool")
    if types == {str}:
        return _shape_of_text([str(example) for example in examples], has_a_line)
    rows = [example for example in examples if isinstance(example, list | tuple)]
    if len(rows) < len(examples):
        names = " or ".join(sorted(each.__name__ for each in types))
        raise ValueError(f"a value of type {names} cannot be written as plain words")
    if types == {tuple} and len({len(row) for row in rows}) == 1:
        columns = zip(*rows, strict=True)
        return Shape("tuple", tuple(shape_of(column, has_a_line=False) for column in columns))
    items = [item for row in rows for item in row]
    return Shape("list", (shape_of(items, has_a_line=False),))


def _shape_of_text(examples: list[str], has_a_line: bool) -> Shape:
    for text in examples:
        if "\n" in text or (text.split() != [text] and not has_a_line):
            raise ValueError(f"the text {text!r} cannot be told from what is beside it")
    return Shape("line" if has_a_line else "word")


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
        case _:
            return str(value)


def value_in(printed: str, shape: Shape) -> Any:
    """Line breaks count as spaces. Raises ProgramError if the words are no such value."""
    words = deque(printed.split())
    with suppress(ValueError, IndexError):
        value = _take(words, shape)
        if not words:
            return value
    raise ProgramError(f"printed {printed.strip()!r}, and not just {in_prose(shape)}")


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
    return KINDS[shape.kind].format(" and ".join(map(in_prose, shape.parts)))
