"""The exercises' own functions, against answers worked by hand."""

import random
import re
import subprocess
import sys
from collections.abc import Callable
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

import cardlab as lab

DECK = lab.create_deck(3, 4)
HAND = [(5, 9), (6, 10), (2, 7), (1, 8), (4, 3)]


def test_a_deck_is_an_array_of_names() -> None:
    assert lab.create_deck(3, 2).tolist() == ["AA", "AB", "AC", "AD", "AE", "AF"]
    assert lab.create_deck(1, 677)[-2:].tolist() == ["ZZ", "AAA"]
    deck = lab.create_deck(3, 4)
    np.random.shuffle(deck)
    assert sorted(deck) == list(DECK)


@pytest.mark.parametrize(
    "draw",
    [
        lambda **seed: lab.create_deck(3, 7, shuffle=True, **seed).tolist(),
        lambda **seed: lab.pick_card(DECK, **seed),
        lambda **seed: lab.collect_heaps(lab.make_heaps(lab.create_deck(7, 1), 7), "AA", **seed),
        lambda **seed: lab.generate_cards(5, **seed),
    ],
)
def test_a_seed_repeats_a_draw_and_no_seed_varies_it(draw: Callable[..., object]) -> None:
    assert draw(seed=7) == draw(seed=np.int64(7))
    assert len({str(draw(seed=seed)) for seed in range(30)}) > 5
    random.seed(0)
    assert len({str(draw()) for _ in range(30)}) > 5


@pytest.mark.parametrize(
    "form",
    [
        np.array,
        list,
        tuple,
        pd.Series,
        lambda deck: deck.tolist(),
        lambda deck: deck.astype(object),
        lambda deck: deck.astype(">U2"),
        lambda deck: deck.astype("U3"),
        lambda deck: deck.astype("U4"),
        lambda deck: deck.astype("U5"),
        lambda deck: deck.repeat(2)[::2],
        lambda deck: deck[::-1].copy()[::-1],
    ],
)
def test_any_sequence_of_names_is_a_deck(form: Callable[..., object]) -> None:
    deck = form(DECK)
    heaps = lab.make_heaps(deck)
    assert heaps == [["AA", "AD", "AG", "AJ"], ["AB", "AE", "AH", "AK"], ["AC", "AF", "AI", "AL"]]
    assert type(heaps[0][0]) is type(lab.pick_card(deck)) is str
    for play in (lab.run, lab.mrun):
        assert [play(deck, card) for card in DECK] == [5] * 6 + [6] * 6


def test_names_may_be_of_any_length_and_only_the_chosen_one_must_be_single() -> None:
    deck = ["10♥", "1", "10", "x", "x", "𝄞"]
    for form in (list, np.array):
        assert [lab.run(form(deck), card) for card in ("10♥", "1", "10", "𝄞")] == [2, 2, 2, 3]


def test_the_heap_with_the_card_is_collected_in_the_middle() -> None:
    heaps = [["a", "b"], ["c", "d"], ["e", "f"]]
    seen = {"".join(lab.collect_heaps(heaps, "b", seed=seed)) for seed in range(20)}
    assert seen == {"cdabef", "efabcd"}


def test_the_worked_example_of_two_sided_cards() -> None:
    cards = HAND.copy()
    assert (lab.visible(cards), lab.maximum(cards)) == (18, 38)
    assert lab.flip(cards) is None
    assert lab.visible(cards) == 37
    lab.flip(cards, [3])
    for selection in ([1], (9, 10, 2), [9, -1], [9, 10**30]):
        with pytest.raises(AssertionError, match="^invalid selection$"):
            lab.flip(cards, selection)
    lab.flip(cards, [])
    lab.flip(cards, {4, 7, 9})
    assert cards == [(5, 9), (10, 6), (2, 7), (8, 1), (3, 4)]


def test_flip_goes_by_position_in_a_series() -> None:
    cards = pd.Series([(1, 2), (3, 4)], index=[10, 0])
    lab.flip(cards, [1])
    assert cards.to_dict() == {10: (2, 1), 0: (3, 4)}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a limit on memory")
@pytest.mark.parametrize(
    ("call", "error"),
    [
        ("flip([(1, 2)], range(10**9))", "AssertionError: invalid selection"),
        ("generate_cards(10**8)", "MemoryError: 100000000 cards"),
        ("visible(range(10**9))", "ValueError: the cards"),
    ],
)
def test_a_huge_request_raises_and_does_not_abort(call: str, error: str) -> None:
    limit = "resource.setrlimit(resource.RLIMIT_AS, (4 * 10**9, 4 * 10**9))"
    command = [sys.executable, "-c", f"import cardlab, resource; {limit}; cardlab.{call}"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.stderr.splitlines()[-1].startswith(error)


def test_isvalid_is_false_for_any_wrong_integer() -> None:
    assert lab.isvalid(HAND) and lab.isvalid([]) and lab.isvalid(np.array(HAND))
    for wrong in (0, 1, 3, -2, 2**32 + 2, 2**64 + 2, -(10**5000), np.int8(-2)):
        assert lab.isvalid([(1, wrong)]) is False


def test_the_contests() -> None:
    assert [lab.gibonacci(n, 3, 8) for n in range(8)] == [3, 8, 5, -3, -8, -5, 3, 8]
    assert lab.gibonacci(6 * 10**50 + 2, -(10**5000), np.int64(1)) == 10**5000 + 1
    assert lab.all_met(4, 2, [[1, 2, 3, 4], [4, 3, 1, 2]]) is False
    assert lab.all_met(4, 2, np.array([[1, 2, 3, 4], [1, 3, 2, 4]])) is True


@pytest.mark.parametrize("step", [lab.make_heaps, lab.run, lab.mrun, lab.table])
@pytest.mark.parametrize("n_heaps", [0, 2, 4, 5, 13])
def test_the_exercises_assertions(step: Callable[..., object], n_heaps: int) -> None:
    card = ["AA"] if step in (lab.run, lab.mrun) else []
    with pytest.raises(AssertionError, match="heap"):
        step(DECK, *card, n_heaps=n_heaps)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: lab.create_deck(-3, 7), ValueError, "n_heaps must be from 0"),
        (lambda: lab.create_deck(3, 7.0), TypeError, "cards_per_heap must be an integer"),
        (lambda: lab.create_deck(10**9, 10**9), ValueError, "limit"),
        (lambda: lab.pick_card([]), ValueError, "at least one card"),
        (lambda: lab.pick_card(DECK, seed=-1), ValueError, "seed"),
        (lambda: lab.run(DECK, "ZZ"), ValueError, "not in the deck"),
        (lambda: lab.run(DECK, "AAA"), ValueError, "not in the deck"),
        (lambda: lab.run(DECK, "A"), ValueError, "not in the deck"),
        (lambda: lab.mrun(["a", "a", "b"], "a"), ValueError, "not 2 times"),
        (lambda: lab.mrun(np.array(["a", "a", "b"]), "a"), ValueError, "not 2 times"),
        (lambda: lab.run("abc", "a"), TypeError, "not str"),
        (lambda: lab.run({"a", "b", "c"}, "a"), TypeError, "not set"),
        (lambda: lab.run(DECK.reshape(3, 4), "AA"), TypeError, "name must be a str"),
        (lambda: lab.run(DECK, 0), TypeError, "name must be a str"),
        (lambda: lab.run(DECK, "AA", 10**5000), ValueError, "limit"),
        (lambda: lab.collect_heaps([["a"], ["b", "c"], []], "a"), ValueError, "same number"),
        (lambda: lab.collect_heaps([["a"], ["b", "c"], ["d"]], "a"), ValueError, "same number"),
        (lambda: lab.collect_heaps([["a"], ["b"]], "a"), AssertionError, "no middle"),
        (lambda: lab.visible([(1, 2, 3)]), ValueError, "card 1 must have 2 sides"),
        (lambda: lab.maximum([(1, 2), (3, -4)]), ValueError, "card 2"),
        (lambda: lab.isvalid([(1, "2")]), TypeError, "must be an integer"),
        (lambda: lab.flip(tuple(HAND)), TypeError, "must be a list"),
        (lambda: lab.flip(HAND.copy(), 5), TypeError, "selection"),
        (lambda: lab.generate_cards(10**9), ValueError, "limit"),
        (lambda: lab.gibonacci(-1, 0, 1), ValueError, "0 or more"),
        (lambda: lab.gibonacci(1, 0.5, 1), TypeError, "x must be an integer"),
        (lambda: lab.all_met(2, 2, [[1, 2]]), ValueError, "n is 2"),
        (lambda: lab.all_met(2, 1, [[1, 3]]), ValueError, "player 3"),
        (lambda: lab.diagnose(21, gather="left"), ValueError, "not a way to gather"),
        (lambda: lab.steer(21, 21), ValueError, "outside the deck"),
        (lambda: lab.best_flip([1, 1]), ValueError, "more than once"),
        (lambda: lab.best_flip([1], "best"), ValueError, "not a goal"),
    ],
)
def test_bad_input_is_named(call: Callable[[], object], error: type[Exception], cause: str) -> None:
    with pytest.raises(error, match=cause):
        call()


def test_the_table_is_ready_for_pandas() -> None:
    frame = pd.DataFrame(lab.table(DECK))
    assert list(frame.iloc[6]) == ["AG", 6, 6]
    assert frame.groupby("position").size().to_dict() == {5: 6, 6: 6}


def test_a_diagnosis_has_its_picture_and_names_stay_text() -> None:
    stuck = lab.diagnose(36)
    assert (stuck.works, stuck.first, stuck.last, stuck.min_rounds) == (False, 17, 18, None)
    assert lab.diagnose(51, rounds=4).works
    assert lab.diagnose(12, gather="top,middle,middle").works
    assert lab.diagnose(10**18).svg is None
    page = lab.diagnose(["<i>", "b", "c", "d", "e", "f"])._repr_html_()
    assert "<svg" in page and "&lt;i&gt;" in page and "<i>" not in page


def test_a_diagnosis_suggests_only_decks_that_the_exercises_take() -> None:
    other_decks = repr(lab.diagnose(12)).partition("Another deck")[2]
    assert re.findall("[0-9]+", other_decks) == ["9", "15"]


def test_steering_and_the_best_flip() -> None:
    assert lab.steer(27, 16).gather == [1, 2, 1]
    assert lab.steer(21, 1, rounds=3).gather is None
    advice = lab.best_flip([(1, 2), (4, 3)])
    assert (advice.flip, advice.sure, advice.mean) == ([1], 6, Fraction(13, 2))
    assert advice.odds == {6: Fraction(1, 2), 7: Fraction(1, 2)}
    assert lab.best_flip([4, 1], target=7).chance == Fraction(1, 2)
