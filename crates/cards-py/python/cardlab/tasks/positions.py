"""The tasks `run` and `mrun`, which have the same answers."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from cardlab._native import final_position, mrun, run, table
from cardlab.judging.answers import answers_as, remark_on_types
from cardlab.judging.task import Arguments, Attempt, Case, Function, Mistake
from cardlab.tasks.building import add_task
from cardlab.tasks.dealing import OF_DECKS, any_deck, deck_of, deck_of_about, decks

MOST_TRIED_IN_FULL = 36
WATCHED_SHAPES = [(3, 7), (5, 4), (3, 12), (7, 7), (3, 225)]


def cases() -> Iterator[Case]:
    for deck, n_heaps in decks():
        for start in starts(deck, n_heaps):
            yield Case((deck, deck[start], n_heaps))


def cases_for_mrun() -> Iterator[Case]:
    """The same, and then a few on which the worker watches how the answer is found."""
    yield from cases()
    for n_heaps, each in WATCHED_SHAPES:
        deck = deck_of(n_heaps, each)
        yield Case((deck, deck[1], n_heaps), suits_programs=False, is_watched=True)


def further_inputs(each: int, rng: random.Random) -> Arguments:
    deck, n_heaps = any_deck(each, rng)
    return deck, rng.choice(deck), n_heaps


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


def played(deck: list[str], card: str, n_heaps: int, **otherwise: Any) -> int:
    """Where the card ends with other `rounds`, another `gather` or another `deal`."""
    return final_position(len(deck), deck.index(card), n_heaps, **otherwise)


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
    answers = [tried.answer for tried in attempts]
    sizes = [len(tried.case.arguments[0]) for tried in attempts]
    middles = [(n // 2, (n - 1) // 2, n / 2, n // 2 + 1) for n in sizes]
    return answers in map(list, zip(*middles, strict=True))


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
    deck = deck_of_about(cards, rng)
    return deck, deck[len(deck) // 2], 3


def mistake_in(attempt: Attempt) -> Mistake | None:
    mistake = answers_as(run)(attempt)
    if mistake or not attempt.proof_of_dealing:
        return mistake
    hint = "mrun may not deal. Find the card's position once, and then use only arithmetic."
    got = f"{attempt.outcome}, but {attempt.proof_of_dealing}"
    return Mistake(f"{attempt.outcome}, by arithmetic alone", got, hint)


def remark_on_dealing(attempts: Sequence[Attempt]) -> str | None:
    sign = next((tried.sign_of_dealing for tried in attempts if tried.sign_of_dealing), None)
    return sign and f"It seems to deal the cards, since it uses {sign}. mrun needs only arithmetic."


for answer, own_cases in ((run, cases), (mrun, cases_for_mrun)):
    add_task(
        answer,
        own_cases,
        inputs=inputs,
        slips=SLIPS,
        further_inputs=further_inputs,
        mistake_in=mistake_in,
        patterns=PATTERNS,
        remarks=[remark_on_types(run), remark_on_dealing],
        **OF_DECKS,
    )
