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
/// [`Error::NotANumber`] or [`Error::TooLarge`].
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
    if !append_quickly(text.as_bytes(), numbers) {
        numbers.truncate(before);
        append_carefully(text, numbers)?;
    }
    Ok(())
}

/// The plain version, which can also say what is wrong.
fn append_carefully(text: &str, numbers: &mut Vec<u32>) -> Result<(), Error> {
    for word in words(text) {
        numbers.push(at_most(u32::MAX.into(), word)? as u32);
    }
    Ok(())
}

/// The shortcut, for the usual text: it reads up to eight digits at once, as one word. It gives
/// up, returning `false`, on a longer number or on anything but an ASCII separator.
fn append_quickly(mut bytes: &[u8], numbers: &mut Vec<u32>) -> bool {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    while !bytes.is_empty() {
        let eight = bytes.first_chunk().copied().unwrap_or_else(|| {
            std::array::from_fn(|index| bytes.get(index).copied().unwrap_or(b' '))
        });
        // Digits become 0 to 9: the only bytes with no high bits, before or after adding 6.
        let digits = u64::from_le_bytes(eight) ^ (EACH_BYTE * 0x30);
        let others = (digits | digits.wrapping_add(EACH_BYTE * 6)) & (EACH_BYTE * 0xF0);
        let length = others.trailing_zeros() as usize / 8;
        if !matches!(bytes.get(length), None | Some(b' ' | b',' | b'\n' | b'\t')) {
            return false;
        }
        if length > 0 {
            numbers.push(decimal(digits << (64 - 8 * length)));
        }
        bytes = bytes.get(length + 1..).unwrap_or_default();
    }
    true
}

/// The value of eight digits, the first in the lowest byte: join them in twos, fours and eights.
fn decimal(digits: u64) -> u32 {
    let twos = (digits * 10 + (digits >> 8)) & 0x00FF_00FF_00FF_00FF;
    let fours = (twos * 100 + (twos >> 16)) & 0x0000_FFFF_0000_FFFF;
    fours.wrapping_mul(10_000).wrapping_add(fours >> 32) as u32
}

fn at_most(limit: u64, word: &str) -> Result<u64, Error> {
    match word.parse::<u64>() {
        Ok(number) if number <= limit => Ok(number),
        Err(error) if *error.kind() != IntErrorKind::PosOverflow => {
            Err(Error::NotANumber(word.into()))
        }
        _ => Err(Error::TooLarge(word.into(), limit)),
    }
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
            prop_assert!(append_quickly(text.as_bytes(), &mut Vec::new()));
        }
    }
}
