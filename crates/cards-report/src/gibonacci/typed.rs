//! N, X and Y as people type them.

use num_bigint::{BigInt, Sign};

use super::error::Error;
use super::sequence::Request;
use crate::parse::whole::{self, Fault};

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
            return Err(Error::NotThreeNumbers(words.count()));
        };
        let read = |letter, word| integer(word).map_err(|error| Error::In(letter, Box::new(error)));
        let request =
            Self { n: read('N', n)?, x: read('X', x)?, y: read('Y', y)?, ..Self::default() };
        if request.n.sign() == Sign::Minus {
            return Err(Error::NegativeN(n.into()));
        }
        Ok(request)
    }
}

fn exactly_three<'a>(items: impl Iterator<Item = &'a str>) -> Option<[&'a str; 3]> {
    let first_four: Vec<&str> = items.take(4).collect();
    first_four.try_into().ok()
}

/// Reads an integer of up to [`MAX_DIGITS`](super::MAX_DIGITS) digits, such as `-3`, `1,000`, `10^30` or `2.5e3`.
///
/// # Errors
/// Fails if the word is not an integer, or if the integer has too many digits.
pub fn integer(word: &str) -> Result<BigInt, Error> {
    whole::integer(word).map_err(|fault| match fault {
        Fault::NotWhole => Error::NotAnInteger(word.into()),
        Fault::TooManyDigits(digits) => Error::TooManyDigits(digits),
        Fault::PowerTooLarge => Error::PowerTooLarge(word.into()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Context;

    fn understood(text: &str) -> Result<String, Error> {
        Ok(Request::parse(text)?.answer(&Context::new(0))?.understood())
    }

    #[test]
    fn three_words_are_three_numbers_and_otherwise_three_lines_are() {
        assert_eq!(understood("1 000 002").unwrap(), "N is 1; X is 0; Y is 2.");
        assert_eq!(
            understood("1 000 002\n−3\n\n1e3\n").unwrap(),
            "N is 1,000,002; X is -3; Y is 1,000."
        );
        assert_eq!(understood("5,3,8"), Err(Error::NotThreeNumbers(1)));
        assert_eq!(understood("1 000 3 8"), Err(Error::NotThreeNumbers(4)));
    }
}
