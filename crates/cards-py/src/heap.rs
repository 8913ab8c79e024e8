//! The six steps of the heap trick, under the exercise's names. The library plays with a deck in
//! order, so each of its cards stands for the name at that position.

use heap_trick::{Card, Deck, Error, Gather, Round, Routine};
use pyo3::exceptions::PyAssertionError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};

use crate::arguments::{Object, check_room, generator, sequence, value_error, whole};
use crate::deck::{find, names, to_array};

/// What a row of `table` takes, as a dictionary with two integers of its own.
const BYTES_A_ROW: u64 = 300;

/// A numpy array of `n_heaps * cards_per_heap` names: AA, AB, AC and so on, unless shuffled.
#[pyfunction]
#[pyo3(signature = (n_heaps, cards_per_heap, shuffle=None, *, seed=None))]
#[pyo3(text_signature = "(n_heaps, cards_per_heap, shuffle=False, *, seed=None)")]
pub fn create_deck<'py>(
    n_heaps: &Object<'py>,
    cards_per_heap: &Object<'py>,
    shuffle: Option<&Object<'py>>,
    seed: Option<&Object<'py>>,
) -> PyResult<Object<'py>> {
    let py = n_heaps.py();
    let per_heap = whole(cards_per_heap, "cards_per_heap")?;
    let n_heaps = heap_count(n_heaps)?;
    check_room(n_heaps.saturating_mul(per_heap), size_of::<Card>() as u64)?;
    let mut deck = heap_trick::create_deck(n_heaps, per_heap).map_err(value_error)?;
    if shuffle.map_or(Ok(false), Object::is_truthy)? {
        deck = deck.shuffled(&mut generator(py, seed)?);
    }
    to_array(py, &deck)
}

/// The name of any card of the deck `c`, each as likely as the next.
#[pyfunction]
#[pyo3(signature = (c, *, seed=None))]
pub fn pick_card<'py>(c: &Object<'py>, seed: Option<&Object<'py>>) -> PyResult<Object<'py>> {
    let names = names(c)?;
    let card = heap_trick::pick_card(&numbered(names.len())?, &mut generator(c.py(), seed)?);
    Ok(names[card.index() as usize].clone())
}

/// Deals the deck `c`, one card at a time, into `n_heaps` lists of names.
///
/// Raises `AssertionError` if `n_heaps` is even, or does not divide the deck.
#[pyfunction]
#[pyo3(signature = (c, n_heaps=3))]
pub fn make_heaps<'py>(
    c: &Object<'py>,
    #[pyo3(from_py_with = heap_count)] n_heaps: u64,
) -> PyResult<Vec<Vec<Object<'py>>>> {
    let names = names(c)?;
    let heaps = heap_trick::make_heaps(&numbered(names.len())?, n_heaps).map_err(refusal)?;
    Ok(heaps.iter().map(|heap| named(heap, &names)).collect())
}

/// Gathers the heaps `h` into one list. The heap that holds the card `n` goes in the middle, and
/// the others go around it in random order.
///
/// Raises `AssertionError` if the number of heaps is even.
#[pyfunction]
#[pyo3(signature = (h, n, *, seed=None))]
pub fn collect_heaps<'py>(
    h: &Object<'py>,
    n: &Object<'py>,
    seed: Option<&Object<'py>>,
) -> PyResult<Vec<Object<'py>>> {
    let mut given = Vec::new();
    for heap in sequence(h, "the heaps")? {
        given.push(names(sequence(&heap, "a heap")?.as_any())?);
    }
    if given.iter().any(|heap| heap.len() != given[0].len()) {
        return Err(value_error("the heaps must all have the same number of cards"));
    }
    let mut names = given.concat();
    let deck = numbered(names.len())?;
    let heaps = heap_trick::make_heaps(&deck, given.len() as u64).map_err(refusal)?;
    // Each of the library's cards takes the name that lies in its place in the given heaps.
    for (cards, heap) in heaps.iter().zip(given) {
        for (card, name) in cards.iter().zip(heap) {
            names[card.index() as usize] = name;
        }
    }
    let card = deck[find(PyList::new(h.py(), &names)?.as_any(), n)?.start];
    let mut rng = generator(h.py(), seed)?;
    let gathered = heap_trick::collect_heaps(&heaps, card, &mut rng).map_err(refusal)?;
    Ok(named(&gathered, &names))
}

/// Deals and gathers the deck `c` three times, and returns the position of the card `n`, from 0.
///
/// Raises `AssertionError` if `n_heaps` is even, or does not divide the deck.
#[pyfunction]
#[pyo3(signature = (c, n, n_heaps=3))]
pub fn run(
    c: &Object<'_>,
    n: &Object<'_>,
    #[pyo3(from_py_with = heap_count)] n_heaps: u64,
) -> PyResult<u64> {
    let found = find(c, n)?;
    let deck = numbered(found.cards)?;
    heap_trick::run(&deck, deck[found.start], n_heaps).map_err(refusal)
}

/// Where `picked_card` is after three rounds, from 0, worked out by a formula with no dealing.
///
/// It gives the same answers and errors as `run`.
#[pyfunction]
#[pyo3(signature = (c, picked_card, n_heaps=3))]
pub fn mrun(
    c: &Object<'_>,
    picked_card: &Object<'_>,
    #[pyo3(from_py_with = heap_count)] n_heaps: u64,
) -> PyResult<u64> {
    let found = find(c, picked_card)?;
    let deck = numbered(found.cards)?;
    heap_trick::mrun(&deck, deck[found.start], n_heaps).map_err(refusal)
}

/// Where `run` leaves each card: a row for each, with its `card`, `start` and final `position`.
///
/// `pandas.DataFrame(table(c))` makes a data frame of it.
#[pyfunction]
#[pyo3(signature = (c, n_heaps=3))]
pub fn table<'py>(
    c: &Object<'py>,
    #[pyo3(from_py_with = heap_count)] n_heaps: u64,
) -> PyResult<Vec<Bound<'py, PyDict>>> {
    let names = names(c)?;
    check_room(names.len() as u64, BYTES_A_ROW)?;
    let positions = heap_trick::table(&numbered(names.len())?, n_heaps).map_err(refusal)?;
    let mut rows = Vec::new();
    for (start, name) in names.iter().enumerate() {
        let row = PyDict::new(c.py());
        row.set_item("card", name)?;
        row.set_item("start", start)?;
        row.set_item("position", positions[start])?;
        rows.push(row);
    }
    Ok(rows)
}

/// Where the card at `start` ends when the trick is played in another way, as by mistake.
#[pyfunction]
#[pyo3(signature = (cards, start, n_heaps, *, rounds=3, gather="middle", deal="face-up"))]
pub fn final_position(
    cards: u64,
    start: u64,
    n_heaps: u64,
    rounds: usize,
    gather: &str,
    deal: &str,
) -> PyResult<u64> {
    let gather: Gather = gather.parse().map_err(value_error)?;
    let deal = deal.parse().map_err(value_error)?;
    let round = Round::new(n_heaps, gather, deal).map_err(value_error)?;
    let routine = Routine::repeating(cards, &[round], rounds).map_err(value_error)?;
    routine.closed_form().position(start).map_err(value_error)
}

fn heap_count(value: &Object<'_>) -> PyResult<u64> {
    whole(value, "n_heaps")
}

fn numbered(cards: usize) -> PyResult<Deck> {
    Deck::ordered(cards as u64).map_err(value_error)
}

fn named<'py>(cards: &[Card], names: &[Object<'py>]) -> Vec<Object<'py>> {
    cards.iter().map(|card| names[card.index() as usize].clone()).collect()
}

/// The exercise asserts that the number of heaps is odd, and that it divides the deck.
fn refusal(error: Error) -> PyErr {
    match error {
        Error::NoHeaps
        | Error::NoMiddle(_)
        | Error::UnequalHeaps { .. }
        | Error::MoreHeapsThanCards { .. } => PyAssertionError::new_err(error.to_string()),
        other => value_error(other),
    }
}
