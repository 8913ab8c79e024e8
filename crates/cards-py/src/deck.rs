//! Decks of names. The library moves numbered cards, so all that it needs from a deck is its size
//! and where the chosen card lies.

use heap_trick::{Deck, Faces};
use pyo3::buffer::PyUntypedBuffer;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyList, PyString};

use crate::arguments::{Object, check_room, sequence, type_error, value_error};

/// numpy keeps each letter in four bytes, and pads a name with zeros to the array's width.
const LETTER: usize = 4;

/// What a name takes while it is dealt and gathered: its places in a few lists.
const BYTES_A_NAME: u64 = 64;

/// Where a card lies, in a deck of so many.
pub struct Found {
    pub cards: usize,
    pub start: usize,
}

/// The names in a deck, each as a plain `str`.
pub fn names<'py>(deck: &Object<'py>) -> PyResult<Vec<Object<'py>>> {
    let given = sequence(deck, "a deck")?;
    check_room(given.len() as u64, BYTES_A_NAME)?;
    let mut names = Vec::new();
    for name in given {
        let text = text_of(&name)?;
        if name.is_exact_instance_of::<PyString>() {
            names.push(name);
        } else {
            names.push(PyString::new(deck.py(), text).into_any());
        }
    }
    Ok(names)
}

/// Looks through the whole deck for `card`, which must be there once.
pub fn find(deck: &Object<'_>, card: &Object<'_>) -> PyResult<Found> {
    let name = text_of(card)?;
    let (cards, places) = match width_of_names(deck) {
        Some(width) => search_array(deck, width, name)?,
        None => search_list(&sequence(deck, "a deck")?, name)?,
    };
    match places[..] {
        [start] => Ok(Found { cards, start }),
        [] => Err(value_error(format!("card {name:?} is not in the deck"))),
        _ => Err(value_error(heap_trick::Error::NotChosenOnce(places.len()))),
    }
}

/// The deck as a numpy array of names, written straight into the array's memory.
pub fn to_array<'py>(py: Python<'py>, deck: &Deck) -> PyResult<Object<'py>> {
    let name_of = |card| Faces::Letters.name(card).map_err(value_error);
    let letters = match deck.iter().max() {
        Some(&last) => name_of(last)?.as_str().len(),
        None => 1,
    };
    let memory = PyByteArray::new_with(py, deck.len() * letters * LETTER, |memory| {
        for (&card, place) in deck.iter().zip(memory.chunks_exact_mut(letters * LETTER)) {
            write_name(name_of(card)?.as_str(), place);
        }
        Ok(())
    })?;
    py.import("numpy")?.call_method1("frombuffer", (memory, format!("U{letters}")))
}

#[inline]
fn text_of<'a>(name: &'a Object<'_>) -> PyResult<&'a str> {
    match name.cast::<PyString>() {
        Ok(name) => name.to_str(),
        Err(_) => Err(type_error("a card's name", "a str", name)),
    }
}

/// The number of cards, and the places of those with this name.
fn search_list(deck: &Bound<'_, PyList>, name: &str) -> PyResult<(usize, Vec<usize>)> {
    let mut places = Vec::new();
    for (place, other) in deck.iter().enumerate() {
        // Names are so short that a loop compares them sooner than a call to `memcmp`.
        if text_of(&other)?.bytes().eq(name.bytes()) {
            places.push(place);
        }
    }
    Ok((deck.len(), places))
}

/// The bytes that each name takes, if this is a flat array of names in this machine's byte order.
fn width_of_names(deck: &Object<'_>) -> Option<usize> {
    if deck.is_instance_of::<PyList>() {
        return None;
    }
    let buffer = PyUntypedBuffer::get(deck).ok()?;
    // Names of up to two letters have the format `2w`.
    let letters: usize = buffer.format().to_str().ok()?.strip_suffix('w')?.parse().ok()?;
    (buffer.dimensions() == 1 && letters > 0).then_some(letters * LETTER)
}

/// As [`search_list`], but in a copy of the array's memory, which spares making a `str` a card.
fn search_array(deck: &Object<'_>, width: usize, name: &str) -> PyResult<(usize, Vec<usize>)> {
    let memory = deck.call_method0(intern!(deck.py(), "tobytes"))?.cast_into::<PyBytes>()?;
    let memory = memory.as_bytes();
    let cards = memory.len() / width;
    if name.chars().count() * LETTER > width || name.ends_with('\0') {
        return Ok((cards, Vec::new()));
    }
    let mut wanted = vec![0; width];
    write_name(name, &mut wanted);
    // Comparing the first letters is one instruction, and spares most names a call to `memcmp`.
    let is_wanted = |name: &[u8]| name[..LETTER] == wanted[..LETTER] && name == wanted;
    let names = memory.chunks_exact(width).enumerate();
    Ok((cards, names.filter(|(_, name)| is_wanted(name)).map(|(place, _)| place).collect()))
}

fn write_name(name: &str, place: &mut [u8]) {
    for (letter, bytes) in name.chars().zip(place.chunks_exact_mut(LETTER)) {
        bytes.copy_from_slice(&u32::from(letter).to_ne_bytes());
    }
}
