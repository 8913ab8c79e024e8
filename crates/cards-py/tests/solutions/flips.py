"""`flip`."""

import numpy as np

from solutions.marks import right, wrong


@right("flip")
def by_slice_assignment(cards, selection=None):
    tops = {top for top, _ in cards}
    chosen = tops if selection is None else set(selection)
    assert chosen <= tops, "invalid selection"
    cards[:] = [(b, a) if a in chosen else (a, b) for a, b in cards]


@right("flip", remark="asks for a tuple")
def by_a_mask(hand, which=None):
    table = np.array(hand, int).reshape(-1, 2)
    if which is None:
        which = table[:, 0]
    if not np.isin(which, table[:, 0]).all():
        raise AssertionError
    for index in np.flatnonzero(np.isin(table[:, 0], which)):
        hand[index] = list(table[index, ::-1])


@right("flip", remark="asks for 'invalid selection'")
def in_other_words(cards, selection=None):
    assert set(selection or ()) <= {top for top, _ in cards}, "no such card"
    by_slice_assignment(cards, selection)


@wrong("flip", "flipping before checking")
def checks_as_it_goes(cards, selection=None):
    tops = [top for top, _ in cards]
    for number in tops if selection is None else selection:
        assert number in tops, "invalid selection"
        cards[tops.index(number)] = cards[tops.index(number)][::-1]


@wrong("flip", "flipping before checking")
def checks_afterwards(cards, selection=None):
    tops = {top for top, _ in cards}
    chosen = tops if selection is None else set(selection)
    by_slice_assignment(cards, chosen & tops)
    assert chosen <= tops, "invalid selection"


@wrong("flip", "empty selection")
def takes_empty_for_none(cards, selection=None):
    by_slice_assignment(cards, selection or None)


@wrong("flip", "in place")
def on_a_copy(cards, selection=None):
    by_slice_assignment(list(cards), selection)


@wrong("flip", "returns something")
def returns_a_new_list(cards, selection=None):
    cards = list(cards)
    by_slice_assignment(cards, selection)
    return cards


@wrong("flip", "must be an AssertionError")
def with_a_value_error(cards, selection=None):
    if not set(selection or ()) <= {top for top, _ in cards}:
        raise ValueError("invalid selection")
    by_slice_assignment(cards, selection)


@wrong("flip", "not showing")
def allows_hidden_numbers(cards, selection=None):
    if selection is not None:
        assert all(any(number in card for card in cards) for number in selection)
        selection = [top for top, under in cards if top in selection or under in selection]
    by_slice_assignment(cards, selection)


@wrong("flip", "selected twice")
def flips_twice(cards, selection=None):
    places = {top: index for index, (top, _) in enumerate(cards)}
    selection = list(places) if selection is None else selection
    assert all(number in places for number in selection)
    for number in selection:
        cards[places[number]] = cards[places[number]][::-1]


@wrong("flip")
def moves_flipped_cards_to_the_end(cards, selection=None):
    before = list(cards)
    by_slice_assignment(cards, selection)
    cards.sort(key=lambda card: card not in before)


@wrong("flip", "`...` still")
def left_unfilled(cards, selection=None): ...
