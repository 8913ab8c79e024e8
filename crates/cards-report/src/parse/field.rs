//! A reader for each setting that is typed as one value, whether after a flag or into a form.
//!
//! ```
//! use cards_report::parse::field;
//!
//! assert_eq!(field::cards("3^3")?, 27);
//! let refusal = field::rounds("2,000").unwrap_err();
//! assert_eq!(refusal.to_string(), "`2,000` is past the limit; give a whole number from 0 to 1000");
//! # Ok::<(), cards_report::parse::Error>(())
//! ```
//!
//! A number may be typed in any form that [`count`] reads. Every refusal of one is an
//! [`Error::OutOfRange`], which says what the field takes. Where that depends on other settings, as
//! a position depends on the deck, the request checks the number later.
#![expect(clippy::missing_errors_doc, reason = "the module's comment gives them once")]

use std::ops::RangeInclusive;

use cards_core::Goal;
use deck_types::MAX_LAID_OUT;
use heap_trick::{Gather, MAX_CARDS, MAX_ROUNDS, MAX_SPECTATORS};

use super::error::Error;
use super::numbers::count;
use super::whole::{self, Fault};

/// Reads a number in `range`, for a field that has no reader of its own here.
pub fn between<T: TryFrom<u64>>(range: RangeInclusive<u64>, text: &str) -> Result<T, Error> {
    let in_words = format!("from {} to {}", range.start(), range.end());
    read(range, &in_words, text)
}

/// Reads the number of cards in a deck.
pub fn cards(text: &str) -> Result<u64, Error> {
    between(1..=MAX_CARDS, text)
}

/// Reads the number of heaps in a round.
pub fn heaps(text: &str) -> Result<u64, Error> {
    checked_later("from 1 to the number of cards", text)
}

/// Reads the number of the heap that a spectator points to.
pub fn answer(text: &str) -> Result<u64, Error> {
    checked_later("from 1 to the number of heaps", text)
}

/// Reads the number of rounds in a trick.
pub fn rounds(text: &str) -> Result<usize, Error> {
    between(0..=MAX_ROUNDS as u64, text)
}

/// Reads where the chosen heap goes: `top`, `middle`, `bottom`, or the number of heaps above it.
pub fn gather(text: &str) -> Result<Gather, heap_trick::Error> {
    match count(text) {
        Ok(heaps) => Ok(Gather::Above(heaps)),
        Err(_) => text.parse(),
    }
}

/// Reads a place in the deck that is counted from 1.
pub fn nth(text: &str) -> Result<u64, Error> {
    checked_later("from 1 to the number of cards", text)
}

/// Reads a place in the deck that is counted from 0.
pub fn position(text: &str) -> Result<u64, Error> {
    checked_later("from 0 to one less than the number of cards", text)
}

/// Reads the number of spectators.
pub fn spectators(text: &str) -> Result<usize, Error> {
    between(1..=MAX_SPECTATORS as u64, text)
}

/// Reads the number of two-sided cards in a hand.
pub fn hand_size(text: &str) -> Result<u64, Error> {
    between(0..=MAX_LAID_OUT, text)
}

/// Reads what a flip is to be best at: `sure`, `mean` or `simple`. Anything else is an
/// [`Error::UnknownGoal`].
pub fn goal(text: &str) -> Result<Goal, Error> {
    match text {
        "sure" => Ok(Goal::Sure),
        "mean" => Ok(Goal::Mean),
        "simple" => Ok(Goal::Simple),
        _ => Err(Error::UnknownGoal(text.into())),
    }
}

/// Reads a seed, or anything else that may be any 64-bit number.
pub fn any(text: &str) -> Result<u64, Error> {
    between(0..=u64::MAX, text)
}

/// Reads a number whose range depends on other settings, so that only the request can check it. A
/// refusal quotes `range_in_words`.
pub fn checked_later<T: TryFrom<u64>>(range_in_words: &str, text: &str) -> Result<T, Error> {
    read(0..=u64::MAX, range_in_words, text)
}

fn read<T: TryFrom<u64>>(
    range: RangeInclusive<u64>,
    range_in_words: &str,
    text: &str,
) -> Result<T, Error> {
    let refusal =
        |fault| Error::OutOfRange { text: text.into(), fault, range: range_in_words.into() };
    let number = match whole::integer(text) {
        Ok(number) => number,
        Err(Fault::Unreadable) => return Err(refusal("cannot be read")),
        Err(_) => return Err(refusal("is past the limit")),
    };
    if number < (*range.start()).into() {
        return Err(refusal("is too small"));
    }
    let in_range = u64::try_from(number).ok().filter(|number| range.contains(number));
    in_range.and_then(|number| number.try_into().ok()).ok_or_else(|| refusal("is past the limit"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ends_of_a_range_are_taken_and_every_refusal_names_it() {
        assert_eq!(between(1..=128, "1"), Ok(1));
        assert_eq!(between(1..=128, "2^7"), Ok(128));
        for (text, fault) in [
            ("six", "cannot be read"),
            ("0", "is too small"),
            ("−3", "is too small"),
            ("129", "is past the limit"),
            ("10^30", "is past the limit"),
            ("10^999999999", "is past the limit"),
        ] {
            let message = between::<u64>(1..=128, text).unwrap_err().to_string();
            assert_eq!(message, format!("`{text}` {fault}; give a whole number from 1 to 128"));
        }
    }

    #[test]
    fn a_number_that_does_not_fit_its_type_is_refused_and_not_cut_short() {
        assert!(
            checked_later::<u32>("", "4294967298")
                .unwrap_err()
                .to_string()
                .contains("past the limit")
        );
    }
}
