"""`run` and `mrun`."""

import numpy as np

import cardlab
from solutions.heaps import by_shuffling, by_slices, cut
from solutions.marks import right, wrong


def play(c, n, n_heaps, rounds=3, deal=by_slices):
    for _ in range(rounds):
        c = by_shuffling(deal(c, n_heaps), n)
    return list(c).index(n)


@right("run")
@wrong("mrun", "may not deal")
def step_by_step(c, n, n_heaps=3):
    print("picked", n)
    return play(c, n, n_heaps)


@right("run", "mrun")
def by_argwhere(deck, picked, k=3):
    p = np.argwhere(deck == picked)[0][0]
    for _ in range(3):
        p = deck.size // k * (k // 2) + p // k
    return p


def run(c, n, n_heaps=3):
    return by_argwhere(np.array(c), n, n_heaps)


wrong("mrun", "may not deal")(lambda c, n, n_heaps: run(c, n, n_heaps))
wrong("mrun", "may not deal")(lambda c, n, n_heaps: cardlab.run(c, n, n_heaps))
wrong("mrun", "may not deal")(lambda c, n, k: (run if len(c) > 99 else by_argwhere)(c, n, k))
right("mrun")(run)


@wrong("mrun", "may not deal")
def deals_positions(c, n, n_heaps=3):
    card = list(c).index(n)
    deck = list(range(len(c)))
    for _ in range(3):
        deck = by_shuffling([deck[start::n_heaps] for start in range(n_heaps)], card)
    return deck.index(card)


@wrong("mrun", "may not deal")
def deals_in_one_line(c, n, n_heaps=3):
    for _ in range(3):
        shift = n_heaps // 2 - list(c).index(n) % n_heaps
        c = np.roll(np.reshape(c, (-1, n_heaps)).T, shift, axis=0).ravel()
    return list(c).index(n)


@right("mrun", remark="seems to deal")
def keeps_its_positions(c, n, n_heaps=3):
    path = [sorted(c).index(n), list(c).index(n)]
    for _ in range(3):
        path.extend([len(c) // n_heaps * (n_heaps // 2) + path[-1] // n_heaps])
    return path[-1]


@right("mrun", remark="the float")
def by_index(c, picked_card, n_heaps=3):
    p = c.index(picked_card)
    for _ in range(3):
        p = len(c) / n_heaps * (n_heaps // 2) + np.floor(p / n_heaps)
    return p


@wrong("run", "middle of the deck")
def the_middle(c, n, n_heaps=3):
    return len(c) // 2


@wrong("run", "middle of the deck")
def the_other_middle(c, n, n_heaps=3):
    return (len(c) - 1) // 2


@wrong("run", "always answers 10")
def ten(c, n, n_heaps=3):
    return 10


@wrong("run", "counting from 1")
def from_one(c, n, n_heaps=3):
    return play(c, n, n_heaps) + 1


@wrong("run", "one round")
def once(c, n, n_heaps=3):
    return play(c, n, n_heaps, rounds=1)


@wrong("run", "two rounds")
def twice(c, n, n_heaps=3):
    return play(c, n, n_heaps, rounds=2)


@wrong("mrun", "four rounds")
def four_times(c, n, n_heaps=3):
    return play(c, n, n_heaps, rounds=4)


@wrong("run", "a round for each heap")
def a_round_a_heap(c, n, n_heaps=3):
    return play(c, n, n_heaps, rounds=n_heaps)


@wrong("run", "cut into heaps")
def cutting(c, n, n_heaps=3):
    return play(c, n, n_heaps, deal=cut)


@wrong("run", "3 heaps")
def forgets_the_heaps(c, n, n_heaps=3):
    return play(c, n, 3)


@wrong("mrun", "in order")
def by_the_name(c, n, n_heaps=3):
    return play(sorted(c), n, n_heaps)


@wrong("run", "from the bottom")
def from_the_bottom(c, n, n_heaps=3):
    return len(c) - 1 - play(c, n, n_heaps)


@wrong("mrun", "Divide with //")
def true_division(c, n, n_heaps=3):
    p = list(c).index(n)
    for _ in range(3):
        p = len(c) // n_heaps * (n_heaps // 2) + p / n_heaps
    return p


@wrong("mrun", "always goes second")
def one_heap_above(c, n, n_heaps=3):
    p = np.where(c == n)[0][0]
    for _ in range(3):
        p = len(c) // n_heaps + p // n_heaps
    return p


@wrong("mrun")
def without_brackets(c, n, n_heaps=3):
    p = list(c).index(n)
    for _ in range(3):
        p = len(c) // n_heaps * n_heaps // 2 + p // n_heaps
    return p


@wrong("mrun", "inside a list or an array")
def in_an_array(c, n, n_heaps=3):
    return np.array([play(c, n, n_heaps)])


@wrong("mrun", "with [0][0].")
def in_an_array_twice(c, n, n_heaps=3):
    return np.array([[play(c, n, n_heaps)]])


@wrong("mrun", "before numpy 2.4")
def by_int_of_an_array(c, n, n_heaps=3):
    return by_index(list(c), c[int(np.argwhere(c == n))], n_heaps)


@wrong("run", "`...` is still")
def left_as_it_was_set(c, n, n_heaps=3):
    return ...


@wrong("run", "`...` is still")
def half_filled_in(c, n, n_heaps=3):
    position = ...
    return position // n_heaps


@wrong("run", "`...` still")
def with_an_empty_body(c, n, n_heaps=3): ...
