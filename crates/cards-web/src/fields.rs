//! The text of a field, as a value. A blank field is `None`, which leaves the default.

use std::fmt::Display;

use cards_report::Context;
use cards_report::parse::{field, words};

use crate::refusal::{Blame, Refusal};

/// One value, read by `parse`.
pub fn one<T, E: Display>(
    field: &str,
    text: &str,
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<Option<T>, Refusal> {
    match text.trim() {
        "" => Ok(None),
        word => parse(word).map(Some).blame(field),
    }
}

/// Values with commas or spaces between them.
pub fn list<T, E: Display>(
    field: &str,
    text: &str,
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<Option<Vec<T>>, Refusal> {
    let items: Vec<T> = words(text).map(parse).collect::<Result<_, _>>().blame(field)?;
    Ok(if items.is_empty() { None } else { Some(items) })
}

pub fn seeded(seed: &str) -> Result<Context, Refusal> {
    Ok(Context::new(field::any(seed).blame("seed")?))
}
