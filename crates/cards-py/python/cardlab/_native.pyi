"""The types of the functions that are written in Rust. `help` says more about each."""

from collections.abc import Iterable, MutableSequence, Sequence
from os import PathLike
from typing import Any, SupportsIndex, TypeAlias, TypedDict, type_check_only

import numpy as np
from numpy.typing import NDArray

_Int: TypeAlias = SupportsIndex
_Deck: TypeAlias = Sequence[str] | NDArray[np.str_]
_Numbers: TypeAlias = Sequence[_Int] | NDArray[np.integer[Any]]
_Rows: TypeAlias = Sequence[_Numbers] | NDArray[np.integer[Any]]
_Paths: TypeAlias = Sequence[str | PathLike[str]]
_TextAndJson: TypeAlias = tuple[str, str]

@type_check_only
class _Row(TypedDict):
    card: str
    start: int
    position: int

def create_deck(
    n_heaps: _Int, cards_per_heap: _Int, shuffle: bool = False, *, seed: _Int | None = None
) -> NDArray[np.str_]:
    """A numpy array of `n_heaps * cards_per_heap` names."""

def pick_card(c: _Deck, *, seed: _Int | None = None) -> str:
    """The name of a card at random."""

def make_heaps(c: _Deck, n_heaps: _Int = 3) -> list[list[str]]:
    """Deals the deck, one card at a time, into lists."""

def collect_heaps(
    h: Sequence[_Deck] | NDArray[np.str_], n: str, *, seed: _Int | None = None
) -> list[str]:
    """Gathers the heaps, with card `n`'s in the middle and the others in random order."""

def run(c: _Deck, n: str, n_heaps: _Int = 3) -> int:
    """The position of card `n`, from 0, after three rounds."""

def mrun(c: _Deck, picked_card: str, n_heaps: _Int = 3) -> int:
    """The same answer as `run`, by a formula."""

def table(c: _Deck, n_heaps: _Int = 3) -> list[_Row]:
    """A row for each card, with where `run` leaves it."""

def visible(cards: _Rows) -> int:
    """The sum of the numbers showing."""

def maximum(cards: _Rows) -> int:
    """The sum of each card's larger side."""

def flip(cards: MutableSequence[tuple[int, int]], selection: Iterable[_Int] | None = None) -> None:
    """Turns over, in place, the cards that show a selected number, or all."""

def isvalid(cards: _Rows) -> bool:
    """Do the n cards bear each of 1 to 2n once?"""

def generate_cards(n: _Int, *, seed: _Int | None = None) -> list[tuple[int, int]]:
    """A random valid hand."""

def gibonacci(n: _Int, x: _Int, y: _Int) -> int:
    """G(n), where G(0) = x, G(1) = y and G(n) = G(n-1) - G(n-2)."""

def all_met(m: _Int, n: _Int, games: _Rows) -> bool:
    """Has every pair of the `m` players been opponents in one of the `n` games?"""

# For the rest of the package.
def final_position(
    cards: int,
    start: int,
    n_heaps: int,
    *,
    rounds: int = 3,
    gather: str = "middle",
    deal: str = "face-up",
) -> int: ...
def why_invalid(cards: _Rows) -> str | None: ...
def diagnose(
    cards: _Int | _Deck, n_heaps: _Int, rounds: _Int, gather: str, deal: str
) -> tuple[_TextAndJson, str | None]: ...
def steer(
    cards: _Int | _Deck, position: _Int, n_heaps: _Int, rounds: _Int | None, deal: str
) -> _TextAndJson: ...
def advise(cards: _Numbers | _Rows, goal: str | None, target: _Int | None) -> _TextAndJson: ...
def defuse(cell: str) -> str: ...
def confine(listable: _Paths, readable: _Paths, writable: _Paths) -> str | None: ...
def seal() -> None: ...
