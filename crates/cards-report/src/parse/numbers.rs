//! Whole numbers: one from an argument, or millions from a file.

use std::num::IntErrorKind;

use num_bigint::Sign;

use super::error::Error;
use super::lists::words;
use super::whole::{self, Fault};

/// Reads one whole number of 0 or more, such as `27`, `3^3`, `3**3`, `3³`, `2.7e1` or `1,000`.
///
/// The readers in [`field`](super::field) do the same, and also say what range a setting takes.
///
/// # Errors
/// Fails if the word is not a whole number of 0 or more, or does not fit in 64 bits.
pub fn count(word: &str) -> Result<u64, Error> {
    let too_large = || Error::TooLarge(word.into(), u64::MAX);
    match whole::integer(word) {
        Ok(number) if number.sign() == Sign::Minus => Err(Error::NotANumber(word.into())),
        Ok(number) => number.try_into().map_err(|_| too_large()),
        Err(Fault::Unreadable) => Err(Error::NotANumber(word.into())),
        Err(_) => Err(too_large()),
    }
}

/// Reads a list of numbers onto the end of `numbers`.
pub(crate) fn append_numbers(text: &str, numbers: &mut Vec<u32>) -> Result<(), Error> {
    for word in words(text) {
        let number = word.parse::<u32>().map_err(|error| match error.kind() {
            IntErrorKind::PosOverflow => Error::TooLarge(word.into(), u32::MAX.into()),
            _ => Error::NotANumber(word.into()),
        })?;
        numbers.push(number);
    }
    Ok(())
}
