"""`visible`, `maximum`, `isvalid` and `generate_cards`."""

import random

import numpy as np

from solutions.marks import right, wrong

right("visible")(lambda cards: sum(top for top, _ in cards))
right("visible")(lambda hand: np.sum([card[0] for card in hand]))
right("visible")(lambda hand: sum(dict(hand)))
wrong("visible", "hidden sides")(lambda cards: sum(card[1] for card in cards))
wrong("visible", "both sides")(lambda cards: sum(map(sum, cards)))
wrong("visible", "is text")(lambda cards: str(sum(dict(cards))))
right("visible", remark="an empty hand")(lambda cards: np.array(cards)[:, 0].sum())
right("visible", remark="the float")(lambda cards: float(sum(dict(cards))))

right("maximum")(lambda cards: sum(map(max, cards)))
right("maximum")(lambda cards: np.array(cards, int).reshape(-1, 2).max(axis=1).sum())
wrong("maximum", "smaller side")(lambda cards: sum(map(min, cards)))
wrong("maximum", "on one card")(lambda cards: sum(range(len(cards) + 1, 2 * len(cards) + 1)))
wrong("maximum", "flips them all")(lambda c: max(sum(a for a, _ in c), sum(b for _, b in c)))


@wrong("maximum", "changes the list")
def by_flipping(cards):
    cards[:] = [(max(card), min(card)) for card in cards]
    return sum(top for top, _ in cards)


def numbers(cards):
    return [number for card in cards for number in card]


def wanted(cards):
    return list(range(1, 2 * len(cards) + 1))


right("isvalid")(lambda cards: sorted(numbers(cards)) == wanted(cards))
right("isvalid")(lambda cards: int(set(numbers(cards)) == set(wanted(cards))))
right("isvalid")(lambda cards: np.all(np.sort(np.ravel(cards)) == wanted(cards)))
wrong("isvalid", "outside 1 to 2n")(lambda c: len(set(numbers(c))) == 2 * len(c))
wrong("isvalid", "not for repeats")(lambda c: set(numbers(c)) <= set(wanted(c)))
wrong("isvalid", "only the sum")(lambda c: sum(numbers(c)) == sum(wanted(c)))
right("isvalid", remark="an empty hand")(lambda c: c != [] and sorted(numbers(c)) == wanted(c))
wrong("isvalid", "True of every")(lambda c: True)
wrong("isvalid")(lambda c: sorted(map(abs, numbers(c))) == wanted(c))
wrong("isvalid")(lambda c: all(n in numbers(c) for n in range(1, 2 * len(c))))


@wrong("isvalid")
def by_sum_and_product(cards):
    found = np.array(numbers(cards), object)
    needed = np.array(wanted(cards), object)
    return found.sum() == needed.sum() and found.prod() == needed.prod()


@wrong("isvalid")
def by_ticking_with_negative_indices(cards):
    seen = [False] * (2 * len(cards) + 1)
    for number in numbers(cards):
        if number == 0 or abs(number) >= len(seen) or seen[number]:
            return False
        seen[number] = True
    return True


@right("generate_cards")
def by_sampling(n):
    drawn = random.sample(range(1, 2 * n + 1), 2 * n)
    return list(zip(drawn[:n], drawn[n:], strict=True))


@right("generate_cards", remark="asks for a tuple")
def as_an_array(count):
    return (np.random.permutation(2 * count) + 1).reshape(count, 2)


def neighbours(n):
    return [(2 * i + 1, 2 * i + 2) for i in range(n)]


def turned(cards):
    return [random.choice([card, card[::-1]]) for card in cards]


right("generate_cards", remark="always share")(lambda n: random.sample(turned(neighbours(n)), n))
wrong("generate_cards", "sides")(neighbours)
wrong("generate_cards", "sides")(lambda n: random.sample(neighbours(n), n))
wrong("generate_cards", "order")(lambda n: turned(neighbours(n)))
wrong("generate_cards", "order")(lambda n: sorted(by_sampling(n)))
wrong("generate_cards", "order")(lambda n: sorted(by_sampling(n), key=max))
wrong("generate_cards", "sides")(lambda n: [tuple(sorted(card)) for card in by_sampling(n)])
wrong("generate_cards", "not valid")(lambda n: np.random.permutation(2 * n).reshape(n, 2))
wrong("generate_cards", "not valid")(lambda n: np.random.randint(1, 2 * n + 2, (n, 2)))
wrong("generate_cards", "number of cards")(lambda n: by_sampling(n // 2))
wrong("generate_cards", "pairs")(lambda n: numbers(by_sampling(n)))


@wrong("generate_cards", "sides")
def all_turned_together(n):
    cards = [tuple(sorted(card)) for card in by_sampling(n)]
    return random.choice([cards, [card[::-1] for card in cards]])
