//! Python's numbers and sequences as Rust's. What does not fit is a `TypeError` or a `ValueError`
//! that names the argument.

use std::fmt::Display;
use std::hint::black_box;

use deck_types::{MAX_LAID_OUT, SeededRng};
use num_bigint::BigInt;
use pyo3::exceptions::{PyMemoryError, PyOverflowError, PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyList, PyString, PyTuple};

/// Any Python value.
pub type Object<'py> = Bound<'py, PyAny>;

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn type_error(what: impl Display, wanted: &str, found: &Object<'_>) -> PyErr {
    match found.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("{what} must be {wanted}, not {name}")),
        Err(error) => error,
    }
}

/// An integer of any size, Python's or numpy's.
pub fn integer(value: &Object<'_>, what: impl Display) -> PyResult<BigInt> {
    match value.extract::<i64>() {
        Ok(small) => Ok(small.into()),
        Err(_) => value.extract().map_err(|_| type_error(what, "an integer", value)),
    }
}

/// An integer, or `None` if it is negative or too large for `T`.
pub fn if_it_fits<T: TryFrom<u64>>(value: &Object<'_>, what: impl Display) -> PyResult<Option<T>> {
    match value.extract::<u64>() {
        Ok(number) => Ok(number.try_into().ok()),
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => Ok(None),
        Err(_) => Err(type_error(what, "an integer", value)),
    }
}

/// An integer from 0 to the most that `T` holds.
pub fn whole<T: TryFrom<u64>>(value: &Object<'_>, what: impl Display) -> PyResult<T> {
    if let Some(number) = if_it_fits(value, &what)? {
        return Ok(number);
    }
    let bits = 8 * size_of::<T>();
    let found = value.str().map_or("so long a number".into(), |digits| digits.to_string());
    Err(value_error(format!("{what} must be from 0 to the limit of 2^{bits} - 1, not {found}")))
}

/// The items of a list, a tuple, an array or the like. Text, sets and dictionaries are refused.
pub fn sequence<'py>(value: &Object<'py>, what: impl Display) -> PyResult<Bound<'py, PyList>> {
    let py = value.py();
    if let Ok(list) = value.cast::<PyList>() {
        return Ok(list.clone());
    }
    if let Ok(tuple) = value.cast::<PyTuple>() {
        return Ok(tuple.to_list());
    }
    let is_refused = value.is_instance_of::<PyString>()
        || value.is_instance_of::<PyBytes>()
        || value.is_instance_of::<PyDict>()
        || !value.hasattr(intern!(py, "__getitem__"))?
        || value.len().is_err();
    if is_refused {
        return Err(type_error(what, "a list, a tuple or an array", value));
    }
    if value.len()? as u64 > MAX_LAID_OUT {
        return Err(value_error(format!("{what} is past the limit of {MAX_LAID_OUT} items")));
    }
    // An array lists its own items several times faster than a loop over it does.
    let items = match value.getattr_opt(intern!(py, "tolist"))? {
        Some(tolist) => tolist.call0()?,
        None => py.get_type::<PyList>().call1((value,))?,
    };
    Ok(items.cast_into()?)
}

/// Raises `MemoryError` unless there is room for so many cards, each of about `bytes_each`.
///
/// Rust ends the whole process when memory runs out, so a function that may need much asks first.
/// A number past the limit is let through, for the library to refuse in its own words.
pub fn check_room(cards: u64, bytes_each: u64) -> PyResult<()> {
    if cards > MAX_LAID_OUT {
        return Ok(());
    }
    let bytes = cards * bytes_each;
    let mut room: Vec<u8> = Vec::new();
    let reserved = room.try_reserve_exact(bytes.try_into().unwrap_or(usize::MAX));
    // Otherwise the compiler may leave out an allocation that is never used.
    black_box(&room);
    reserved.map_err(|_| {
        let mebibytes = bytes >> 20;
        PyMemoryError::new_err(format!("{cards} cards need about {mebibytes} MiB of memory"))
    })
}

/// The generator for `seed`. With no seed it asks Python for one, so `random.seed` works too.
pub fn generator(py: Python<'_>, seed: Option<&Object<'_>>) -> PyResult<SeededRng> {
    let seed = match seed {
        Some(seed) => whole(seed, "seed")?,
        None => py.import("random")?.call_method1("getrandbits", (64,))?.extract()?,
    };
    Ok(SeededRng::new(seed))
}
