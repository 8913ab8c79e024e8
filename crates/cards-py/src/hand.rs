//! Two-sided cards, as lists of `(visible, hidden)` tuples.

use std::collections::HashSet;

use cards_core::{Error, Selection, TwoSided};
use pyo3::exceptions::PyAssertionError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::arguments::{
    Object, check_room, generator, if_it_fits, sequence, type_error, value_error, whole,
};

/// What a card takes in Python, as a tuple of two integers in a list, and in Rust beside that.
const BYTES_A_CARD: u64 = 160;

/// The sum of the numbers showing: the first of each `(visible, hidden)` pair.
#[pyfunction]
pub fn visible(cards: &Object<'_>) -> PyResult<u128> {
    Ok(cards_core::visible(&hand(cards)?))
}

/// The sum of each card's larger side: the most that any flip could show.
#[pyfunction]
pub fn maximum(cards: &Object<'_>) -> PyResult<u128> {
    Ok(cards_core::maximum(&hand(cards)?))
}

/// Turns over the cards that show a number in `selection`.
///
/// It changes the list in place. With no selection it turns over every card. If a selected number
/// is not showing, it raises `AssertionError` and changes nothing.
#[pyfunction]
#[pyo3(signature = (cards, selection=None))]
pub fn flip(cards: &Object<'_>, selection: Option<&Object<'_>>) -> PyResult<()> {
    let before = hand(cards)?;
    if !cards.hasattr("__setitem__")? {
        return Err(type_error("cards that are flipped in place", "a list", cards));
    }
    check_room(before.len() as u64, BYTES_A_CARD)?;
    let numbers = selection.map(|selection| selected(selection, before.len())).transpose()?;
    let mut after = before.clone();
    cards_core::flip(&mut after, numbers.as_deref().map_or(Selection::All, Selection::Showing))
        .map_err(refusal)?;
    // A pandas Series takes `cards[0]` for a label. Its `iat` takes a position.
    let by_position = cards.getattr_opt("iat")?.unwrap_or_else(|| cards.clone());
    for (index, card) in after.iter().enumerate() {
        if *card != before[index] {
            by_position.set_item(index, (card.visible, card.hidden))?;
        }
    }
    Ok(())
}

/// Do the n cards bear each of the numbers from 1 to 2n exactly once?
#[pyfunction]
pub fn isvalid(cards: &Object<'_>) -> PyResult<bool> {
    Ok(why_invalid(cards)?.is_none())
}

/// What makes the hand invalid, or `None` if it is valid.
#[pyfunction]
pub fn why_invalid(cards: &Object<'_>) -> PyResult<Option<String>> {
    let mut all_fit = true;
    let hand = read_hand(cards, |side, nth| {
        let number = if_it_fits(side, format_args!("each side of card {nth}"))?;
        all_fit &= number.is_some();
        Ok(number.unwrap_or_default())
    })?;
    if !all_fit {
        return Ok(Some("a number is negative, or too large for any hand".into()));
    }
    Ok(cards_core::validate(&hand).err().map(|error| error.to_string()))
}

/// A valid hand of `n` cards, as a list of tuples. Every such hand is equally likely.
#[pyfunction]
#[pyo3(signature = (n, *, seed=None))]
pub fn generate_cards(n: &Object<'_>, seed: Option<&Object<'_>>) -> PyResult<Vec<(u32, u32)>> {
    let mut rng = generator(n.py(), seed)?;
    let cards = whole(n, "n")?;
    check_room(cards, BYTES_A_CARD)?;
    let hand = cards_core::generate_cards(cards, &mut rng).map_err(refusal)?;
    Ok(hand.iter().map(|card| (card.visible, card.hidden)).collect())
}

/// The numbers showing, from a list of them or from a whole hand.
pub fn tops(cards: &Object<'_>) -> PyResult<Vec<u32>> {
    let items = sequence(cards, "the cards")?;
    if items.iter().any(|item| item.len().is_ok()) {
        return Ok(hand(cards)?.iter().map(|card| card.visible).collect());
    }
    items.iter().map(|top| whole(&top, "a visible number")).collect()
}

fn hand(cards: &Object<'_>) -> PyResult<Vec<TwoSided>> {
    read_hand(cards, |side, nth| whole(side, format_args!("each side of card {nth}")))
}

/// `number` reads one side of the nth card.
fn read_hand(
    cards: &Object<'_>,
    mut number: impl FnMut(&Object<'_>, usize) -> PyResult<u32>,
) -> PyResult<Vec<TwoSided>> {
    let cards = sequence(cards, "the cards")?;
    check_room(cards.len() as u64, size_of::<TwoSided>() as u64)?;
    let mut hand = Vec::with_capacity(cards.len());
    for (card, nth) in cards.iter().zip(1..) {
        let sides = match card.cast::<PyTuple>() {
            Ok(tuple) => tuple.clone(),
            Err(_) => sequence(&card, format_args!("card {nth}"))?.to_tuple(),
        };
        if sides.len() != 2 {
            return Err(value_error(format!("card {nth} must have 2 sides, not {}", sides.len())));
        }
        let visible = number(&sides.get_item(0)?, nth)?;
        let hidden = number(&sides.get_item(1)?, nth)?;
        hand.push(TwoSided::new(visible, hidden));
    }
    Ok(hand)
}

/// The different numbers in a selection. It stops reading once there are more of them than `cards`.
fn selected(selection: &Object<'_>, cards: usize) -> PyResult<Vec<u32>> {
    let items = selection
        .try_iter()
        .map_err(|_| type_error("the selection", "a collection of numbers", selection))?;
    let invalid = || refusal(Error::InvalidSelection(Vec::new()));
    let mut numbers = HashSet::new();
    for item in items {
        // No card can show a number that does not fit.
        numbers.insert(if_it_fits(&item?, "a selected number")?.ok_or_else(invalid)?);
        if numbers.len() > cards {
            return Err(invalid());
        }
        // Ctrl-C must be able to end a selection that repeats for ever.
        selection.py().check_signals()?;
    }
    Ok(numbers.into_iter().collect())
}

/// The exercise asserts that the selection is valid.
fn refusal(error: Error) -> PyErr {
    match error {
        Error::InvalidSelection(_) => PyAssertionError::new_err(error.to_string()),
        other => value_error(other),
    }
}
