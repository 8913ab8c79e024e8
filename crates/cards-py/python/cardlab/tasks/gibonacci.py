"""The task `gibonacci`."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from operator import add, sub

from cardlab._native import gibonacci
from cardlab.judging.answers import answers_as
from cardlab.judging.task import Attempt, Case, Function
from cardlab.tasks.building import add_task

# Plain recursion is right, and takes about 1.6^n steps. This far, it has time.
MOST_FOR_RECURSION = 20
LARGE = (25, 31, 37, 62, 63, 100, 101, 366, 1_001, 10_000, 100_004, 1_000_005, 10**9)
RACE_SIZES = (4, 8, 12, 16, 20, 24, 28, 32, 100, 300, 1_000, 10_000, 100_000, 1_000_000)

mistake_in = answers_as(gibonacci)


def cases() -> Iterator[Case]:
    for n in range(MOST_FOR_RECURSION + 1):
        yield Case((n, 3, 8))
        yield Case((n, 7, 2))
        if n < 8:
            for x, y in ((0, 1), (1, 0), (0, 0), (5, 5), (-4, 9), (-2, -11)):
                yield Case((n, x, y))
    for n in range(8):
        yield Case((n, 999_999_937, 123_456_789))
    for n in range(8):
        # These are past what a float holds exactly, and within numpy's integers.
        yield Case((n, 10**17 + 1, 3 * 10**17 + 8), suits_programs=False)
    for n in LARGE:
        yield Case((n, 3, 8), is_large=True)


def by_another_rule(next_term: Callable[[int, int], int], n: int, x: int, y: int) -> int | None:
    if n > MOST_FOR_RECURSION:
        return None
    for _ in range(n):
        x, y = y, next_term(x, y)
    return x


def remembers(attempts: Sequence[Attempt]) -> bool:
    """Is it right the first time that it sees each n, and is each wrong answer an earlier one?"""
    first_answers: dict[int, object] = {}
    for tried in attempts:
        n = tried.case.arguments[0]
        if mistake_in(tried) and (n not in first_answers or first_answers[n] != tried.answer):
            return False
        first_answers.setdefault(n, tried.answer)
    return True


def fails_only_on_huge_terms(attempts: Sequence[Attempt]) -> bool:
    return all(tried.case.arguments[1] > 10**6 for tried in attempts if mistake_in(tried))


def goes_wrong_later(attempts: Sequence[Attempt]) -> bool:
    return all(tried.case.arguments[0] > 2 for tried in attempts if mistake_in(tried))


SLIPS: dict[str, Function] = {
    "It adds, as Fibonacci does. G(n) is G(n-1) minus G(n-2).": partial(by_another_rule, add),
    "It subtracts the wrong way. G(n) is G(n-1) minus G(n-2).": partial(by_another_rule, sub),
    "It is one term ahead. G(0) is x.": lambda n, x, y: gibonacci(n + 1, x, y),
    "It is counting from 1. G(0) is x, and G(1) is y.": (
        lambda n, x, y: gibonacci(n - 1, x, y) if n else None
    ),
    "x and y are swapped. G(0) is x.": lambda n, x, y: gibonacci(n, y, x),
    "It starts from 0 and 1, not from x and y.": lambda n, x, y: gibonacci(n, 0, 1),
    "It loses the sign. Terms can be negative.": lambda *case: abs(gibonacci(*case)),
    "It is wrong only for n = 0. G(0) is x.": lambda n, x, y: gibonacci(n, x, y) if n else None,
}

PATTERNS = {
    "It remembers answers from earlier calls, which had another x and y.": remembers,
    "It is wrong only on large numbers. Does it use floats?": fails_only_on_huge_terms,
    "The sequence starts right, and goes wrong after a few terms. Write out a dozen by hand.": (
        goes_wrong_later
    ),
}

add_task(
    gibonacci,
    cases,
    inputs=lambda n, rng: (n, rng.randint(-999, 999), rng.randint(-999, 999)),
    slips=SLIPS,
    sizes=RACE_SIZES,
    largest=10**9,
    unit="n",
    patterns=PATTERNS,
    if_too_slow="But the contest goes up to n = 10^9. Write out a dozen terms to find a shortcut.",
)
