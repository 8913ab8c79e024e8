//! Whole numbers: one from an argument, or millions from a file.

use std::num::IntErrorKind;

use num_bigint::Sign;

use super::eight_digits;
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
        Err(Fault::NotWhole) => Err(Error::NotANumber(word.into())),
        Err(_) => Err(too_large()),
    }
}

/// Reads a list of numbers onto the end of `numbers`.
pub(crate) fn append_numbers(text: &str, numbers: &mut Vec<u32>) -> Result<(), Error> {
    let before = numbers.len();
    if !eight_digits::append(text.as_bytes(), numbers) {
        numbers.truncate(before);
        append_carefully(text, numbers)?;
    }
    Ok(())
}

/// The plain version, which can also say what is wrong.
fn append_carefully(text: &str, numbers: &mut Vec<u32>) -> Result<(), Error> {
    for word in words(text) {
        let number = word.parse::<u32>().map_err(|error| match error.kind() {
            IntErrorKind::PosOverflow => Error::TooLarge(word.into(), u32::MAX.into()),
            _ => Error::NotANumber(word.into()),
        })?;
        numbers.push(number);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(3000))]

        #[test]
        fn the_shortcut_reads_what_the_plain_version_reads(
            text in "([0-9]{0,11}[ ,\n\t]){0,4}[0-9]{0,9}|[0-9 /:;+.é-]{0,12}|\\PC{0,9}",
        ) {
            let read = |append: fn(&str, &mut Vec<u32>) -> Result<(), Error>| {
                let mut numbers = vec![7];
                append(&text, &mut numbers).map(|()| numbers).map_err(|error| error.to_string())
            };
            prop_assert_eq!(read(append_numbers), read(append_carefully));
        }

        #[test]
        fn the_shortcut_takes_the_usual_text(text in "([0-9]{1,8}[ ,]){0,4}[0-9]{0,8}") {
            prop_assert!(eight_digits::append(text.as_bytes(), &mut Vec::new()));
        }
    }
}
