"""The task `generate_cards`, which is random, and so is judged by its properties.

Each test of variety waits for something that a fair hand shows at least one time in three. So a
right function misses it in 64 calls with a chance under (2/3)^64, or 10^-11, and there are fewer
than 1,000 such tests.
"""

from collections.abc import Iterator, Sequence

from cardlab._native import generate_cards, why_invalid
from cardlab.judging.answers import RETURNED_NOTHING, other_type_in
from cardlab.judging.task import Attempt, Case, Mistake
from cardlab.tasks.building import add_task
from cardlab.tasks.hands import EMPTY, OF_HANDS, Hand
from cardlab_worker.values import shown

CALLS = 64
SIDES = "The sides do not vary enough. Any number should be as likely on top as underneath."
ORDER = "The order of the cards does not vary enough. Shuffle them."


def cases() -> Iterator[Case]:
    yield Case((0,), beyond=EMPTY)
    for cards in (1, 2, 3, 4, 5, 10, 25):
        yield Case((cards,), calls=CALLS)
    yield Case((200,), calls=2)


def mistake_in(attempt: Attempt) -> Mistake | None:
    (cards,) = attempt.case.arguments
    expected = f"a valid hand, such as {shown(generate_cards(cards, seed=0))}"
    for answer in attempt.answers:
        if flaw := flaw_in(answer, cards):
            return Mistake(expected, shown(answer), flaw)
    if attempt.raised:
        return Mistake(expected, attempt.outcome)
    if attempt.case.calls == CALLS:
        return sameness_in(attempt.answers)
    return None


def flaw_in(answer: object, cards: int) -> str | None:
    if answer is None:
        return RETURNED_NOTHING
    if not isinstance(answer, list | tuple):
        return "The answer is not a list of pairs."
    try:
        reason = why_invalid(answer)
    except (TypeError, ValueError) as error:
        return f"The answer is not a list of pairs of integers: {error}."
    if len(answer) != cards:
        return f"The number of cards is {len(answer)}, not {cards}."
    return f"The hand is not valid: {reason}." if reason else None


def sameness_in(hands: list[Hand]) -> Mistake | None:
    for in_each_hand in zip(*map(facts, hands), strict=True):
        if len(set(in_each_hand)) == 1:
            fact, hint, holds = in_each_hand[0]
            how_often = "all" if holds else "none"
            got = f"{fact} in {how_often} of {CALLS} hands, such as {shown(hands[0])}"
            return Mistake("hands that vary in both order and sides", got, hint)
    return None


def facts(hand: Hand) -> Iterator[tuple[str, str, bool]]:
    """What should be true of only some hands, the hint if it is not, and whether it is of this."""
    tops = {top for top, _ in hand}
    for number in range(1, 2 * len(hand) + 1):
        yield f"{number} is on top", SIDES, number in tops
    first, last = hand[0], hand[-1]
    rises = [top < under for top, under in hand]
    yield "the first card shows its smaller side", SIDES, rises[0]
    yield "the last card shows its smaller side", SIDES, rises[-1]
    if len(hand) > 1:
        yield "the first two cards face alike", SIDES, rises[0] == rises[1]
        yield "the first top is below the last", ORDER, first[0] < last[0]
        yield "the first hidden side is below the last", ORDER, first[1] < last[1]
        yield "the first card's smaller side is below the last's", ORDER, min(first) < min(last)
        yield "the first card's larger side is below the last's", ORDER, max(first) < max(last)


def remark_on_the_pairs(attempts: Sequence[Attempt]) -> str | None:
    largest = max(attempts, key=lambda tried: tried.case.arguments)
    one, other = ({frozenset(card) for card in hand} for hand in largest.answers)
    if one == other:
        return "The same two numbers always share a card. In a fair hand, any two might."
    return None


def remark_on_the_cards(attempts: Sequence[Attempt]) -> str | None:
    # The first attempt is at a hand of one card.
    return other_type_in(attempts[0].answer, [(1, 2)])


add_task(
    generate_cards,
    cases,
    inputs=lambda cards, rng: (cards,),
    mistake_in=mistake_in,
    remarks=(remark_on_the_pairs, remark_on_the_cards),
    **OF_HANDS,
)
