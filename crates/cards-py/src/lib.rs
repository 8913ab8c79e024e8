//! The compiled half of the Python package `cardlab`. It turns Python's values into the libraries',
//! asks them, and turns the answers back. The README describes the package.
//!
//! Comments on functions that Python can call are their docstrings, so they are written for Python.
#![cfg(feature = "python")]

mod arguments;
#[cfg(target_os = "linux")]
mod confinement;
mod contests;
mod deck;
mod hand;
mod heap;
mod reports;

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use pyo3::exceptions::PyImportError;
use pyo3::prelude::*;

type Paths = Vec<PathBuf>;

static IS_SEALED: AtomicBool = AtomicBool::new(false);

#[pymodule(name = "_native")]
fn native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    if IS_SEALED.load(Ordering::Relaxed) {
        return Err(PyImportError::new_err("cardlab's own answers are withheld"));
    }
    macro_rules! export {
        ($file:ident: $($function:ident),+) => {
            $(module.add_function(wrap_pyfunction!($file::$function, module)?)?;)+
        };
    }
    export!(contests: all_met, gibonacci);
    export!(hand: flip, generate_cards, isvalid, maximum, visible, why_invalid);
    export!(heap: collect_heaps, create_deck, make_heaps, mrun, pick_card, run);
    export!(heap: final_position, table);
    export!(reports: advise, defuse, diagnose, steer);
    export!(crate: confine, seal);
    Ok(())
}

/// From now on this process cannot import the module afresh, to get back a deleted function.
#[pyfunction]
fn seal() {
    IS_SEALED.store(true, Ordering::Relaxed);
}

/// Confines this thread to the given paths, for good. Returns why that fell short, if it did.
#[pyfunction]
#[allow(clippy::needless_pass_by_value, unused_variables)]
fn confine(listable: Paths, readable: Paths, writable: Paths) -> Option<String> {
    #[cfg(target_os = "linux")]
    let outcome = confinement::confine(&listable, &readable, &writable);
    #[cfg(not(target_os = "linux"))]
    let outcome: Result<(), _> = Err("it is not Linux");
    outcome.err().map(|cause| format!("{cause}"))
}
