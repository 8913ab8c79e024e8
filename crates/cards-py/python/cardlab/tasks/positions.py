"""The tasks `run` and `mrun`, which have the same answers."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from cardlab._native import final_position, mrun, run, table
from cardlab.judging.answers import answers_as, remark_on_types
from cardlab.judging.task import Arguments, Attempt, Case, Function
from cardlab.tasks.building import add_task
from cardlab.tasks.decks import RACE_SIZES, STYLES, deck_of_about, decks
from cardlab.tasks.shortcut import remark_on_dealing

MOST_TRIED_IN_FULL = 36
MIDDLES: list[Callable[[int], float]] = [
    lambda cards: cards // 2,
    lambda cards: (cards - 1) // 2,
    lambda cards: cards / 2,
    lambda cards: cards // 2 + 1,
]


def cases() -> Iterator[Case]:
    for deck, n_heaps in decks():
        for start in starts(deck, n_heaps):
            yield Case((deck, deck[start], n_heaps))


def starts(deck: list[str], n_heaps: int) -> Sequence[int]:
    """Every card of a small deck. Of a large one, its ends and wherever the answer changes."""
    if len(deck) <= MOST_TRIED_IN_FULL:
        return range(len(deck))
    positions = [row["position"] for row in table(deck, n_heaps)]
    changes = [start for start in range(1, len(deck)) if positions[start] != positions[start - 1]]
    chosen = {0, len(deck) // 2, len(deck) - 1}
    for start in changes[:2] + changes[-2:]:
        chosen |= {start - 1, start}
    return sorted(chosen)


def played(
    deck: list[str],
    card: str,
    n_heaps: int,
    *,
    rounds: int = 3,
    gather: str = "middle",
    deal: str = "face-up",
) -> int:
    start = deck.index(card)
    return final_position(len(deck), start, n_heaps, rounds=rounds, gather=gather, deal=deal)


def cut(deck: list[str], card: str, n_heaps: int) -> int:
    each = len(deck) // n_heaps
    return each * (n_heaps // 2) + deck.index(card) % each


def always_three(deck: list[str], card: str, n_heaps: int) -> int | None:
    return run(deck, card, 3) if len(deck) % 3 == 0 else None


def has_fractions(attempts: Sequence[Attempt]) -> bool:
    return any(isinstance(tried.answer, float) and tried.answer % 1 > 0 for tried in attempts)


def fails_only_past_three_heaps(attempts: Sequence[Attempt]) -> bool:
    with_three = [tried for tried in attempts if tried.case.arguments[2] == 3]
    return len(with_three) > MOST_TRIED_IN_FULL and not any(map(answers_as(run), with_three))


def answers_the_middle(attempts: Sequence[Attempt]) -> bool:
    """In any one of the ways to work out the middle of a deck."""
    return any(
        all(tried.answer == middle(len(tried.case.arguments[0])) for tried in attempts)
        for middle in MIDDLES
    )


SLIPS: dict[str, Function] = {
    "It is counting from 1. The top card is at position 0.": lambda *case: run(*case) + 1,
    "It always answers 10, which is the middle of 21 cards only.": lambda *case: 10,
    "It answers where the card starts, not where it ends.": partial(played, rounds=0),
    "It plays one round, not three. Does each round start from the result of the last?": (
        partial(played, rounds=1)
    ),
    "It plays two rounds, not three.": partial(played, rounds=2),
    "It plays four rounds, not three.": partial(played, rounds=4),
    "It plays five rounds, not three.": partial(played, rounds=5),
    "It plays a round for each heap. There are three rounds, however many heaps there are.": (
        lambda deck, card, n_heaps: played(deck, card, n_heaps, rounds=n_heaps)
    ),
    "The deck is cut into heaps, not dealt one card at a time.": cut,
    "The card's heap goes on top, not in the middle.": partial(played, gather="top"),
    "The card's heap goes at the bottom, not in the middle.": partial(played, gather="bottom"),
    "The card's heap always goes second, which is the middle of 3 heaps only.": (
        partial(played, gather="1")
    ),
    "It counts from the bottom, or deals each heap upside down.": (
        partial(played, deal="face-down")
    ),
    "It takes the deck to be in order. Look for the card in the deck that is given.": (
        lambda deck, card, n_heaps: run(sorted(deck), card, n_heaps)
    ),
    "It always deals 3 heaps. Pass `n_heaps` on.": always_three,
}

PATTERNS = {
    "It always answers the middle of the deck. On some decks the card ends elsewhere.": (
        answers_the_middle
    ),
    "Some positions are fractions. Divide with //, not /.": has_fractions,
    "It is right with 3 heaps only. Look for a 3 or a 1.": fails_only_past_three_heaps,
}


def inputs(cards: int, rng: random.Random) -> Arguments:
    deck = deck_of_about(cards)
    return deck, deck[len(deck) // 2], 3


for answer, own_remarks in ((run, []), (mrun, [remark_on_dealing])):
    add_task(
        answer,
        inputs=inputs,
        slips=SLIPS,
        sizes=RACE_SIZES,
        unit="cards",
        cases=cases,
        patterns=PATTERNS,
        styles=STYLES,
        remarks=[remark_on_types(answer), *own_remarks],
    )
