"""The shape of a value, such as "a list of pairs of integers".

A program prints only words, so it takes a shape to read them as a value. The starter programs take
their types from shapes too. A shape is worked out from examples.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

Kind: TypeAlias = Literal[
    "integer",
    "float",
    "bool",
    "word",
    "line",  # Text that may have spaces in it, or be empty.
    "list",
    "tuple",
    "games",  # The contest's own form for lists of players: 1 2 3 4,4 3 1 2.
    "or invalid",  # Its one part, or else the words "invalid selection".
]


@dataclass(frozen=True)
class Shape:
    kind: Kind
    parts: tuple["Shape", ...] = ()
    """The shape of a list's items, or of each item of a tuple."""


INTEGER = Shape("integer")
WORD = Shape("word")


def list_of(item: Shape) -> Shape:
    return Shape("list", (item,))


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
    return list_of(shape_of([item for row in rows for item in row], has_a_line=False))


def _shape_of_text(examples: list[str], has_a_line: bool) -> Shape:
    for text in examples:
        if "\n" in text or (text.split() != [text] and not has_a_line):
            raise ValueError(f"the text {text!r} cannot be told from what is beside it")
    return Shape("line") if has_a_line else WORD
