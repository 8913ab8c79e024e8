"""The labs' cells, filled in."""

import random

import numpy as np


def make_heaps(c, n_heaps=3):
    return [list(c[heap::n_heaps]) for heap in range(n_heaps)]


def collect_heaps(h, n):
    others = [heap for heap in h if n not in heap]
    random.shuffle(others)
    others.insert(len(others) // 2, next(heap for heap in h if n in heap))
    return [card for heap in others for card in heap]


def run(c, n, n_heaps=3):
    for _ in range(3):
        c = collect_heaps(make_heaps(c, n_heaps), n)
    return c.index(n)


def mrun(c, picked_card, n_heaps=3):
    position = np.argwhere(c == picked_card).item()
    for _ in range(3):
        position = len(c) // n_heaps * (n_heaps // 2) + position // n_heaps
    return position


def visible(cards):
    return sum(top for top, _ in cards)


def maximum(cards):
    return sum(map(max, cards))


def flip(cards, selection=None):
    tops = {top for top, _ in cards}
    chosen = tops if selection is None else set(selection)
    assert chosen <= tops, "invalid selection"
    cards[:] = [card[::-1] if card[0] in chosen else card for card in cards]


def isvalid(cards):
    return {number for card in cards for number in card} == set(range(1, 2 * len(cards) + 1))


def generate_cards(n):
    numbers = random.sample(range(1, 2 * n + 1), 2 * n)
    return list(zip(numbers[:n], numbers[n:], strict=True))


def gibonacci(n, x, y):
    return [x, y, y - x, -x, -y, x - y][n % 6]


def all_met(m, n, games):
    first_sides = [set(game[: m // 2]) for game in games]
    return len({tuple(p in side for side in first_sides) for p in range(1, m + 1)}) == m
