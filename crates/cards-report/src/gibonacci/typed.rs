//! N, X and Y as people type them.

use num_bigint::{BigInt, Sign};
use user_text::excerpt;

use super::sequence::Request;
use crate::error::Error;
use crate::parse::whole::{self, Fault, MAX_DIGITS};

impl Request {
    /// Reads N, X and Y from three words, or else from three lines, which may group their digits
    /// with spaces. A comma never separates two numbers, since it may group the digits of one.
    ///
    /// # Errors
    /// Fails if there are not three numbers, if N is negative, or if [`integer`] refuses one of
    /// them.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let words = text.split_whitespace();
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        let Some([n, x, y]) = exactly_three(words.clone()).or_else(|| exactly_three(lines)) else {
            let found = words.count();
            return Err(Error::new(format!("give three numbers, N, X and Y, not {found}")));
        };
        let read =
            |letter, word| integer(word).map_err(|error| Error::new(format!("{letter}: {error}")));
        let request =
            Self { n: read('N', n)?, x: read('X', x)?, y: read('Y', y)?, ..Self::default() };
        if request.n.sign() == Sign::Minus {
            return Err(Error::new(format!("N must be 0 or more, not {}", excerpt(n))));
        }
        Ok(request)
    }
}

fn exactly_three<'a>(items: impl Iterator<Item = &'a str>) -> Option<[&'a str; 3]> {
    let first_four: Vec<&str> = items.take(4).collect();
    first_four.try_into().ok()
}

/// Reads an integer of up to [`MAX_DIGITS`] digits, such as `-3`, `1,000`, `10^30` or `2.5e3`.
///
/// # Errors
/// Fails if the word is not an integer, or if the integer has too many digits.
pub fn integer(word: &str) -> Result<BigInt, Error> {
    whole::integer(word).map_err(|fault| {
        let word = excerpt(word);
        Error::new(match fault {
            Fault::Unreadable => {
                format!("{word} cannot be read; give a whole number such as 12, -3, 1,000 or 10^30")
            }
            Fault::TooManyDigits(digits) => {
                format!("{digits} digits are past the limit of {MAX_DIGITS}")
            }
            Fault::PowerTooLarge => format!("{word} is past the limit of {MAX_DIGITS} digits"),
        })
    })
}
