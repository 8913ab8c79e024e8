//! Gibonacci terms, for integers of any size.

use std::io;

pub use num_bigint::BigInt;
use num_bigint::Sign;
use puzzles::gibonacci::{self, PERIOD, gibonacci, gibonacci_mod};
use serde::Serialize;

use crate::context::Context;
use crate::listing::{Listing, MAX_ROWS};
pub use crate::parse::whole::MAX_DIGITS;
use crate::parse::whole::{self, Fault};
use crate::report::Report;
use crate::text::Text;
use crate::text::quoting::excerpt;
use crate::text::wording::in_threes;

/// Which term of G(n) = G(n-1) - G(n-2).
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Request {
    /// Which term.
    pub n: BigInt,
    /// G(0).
    pub x: BigInt,
    /// G(1).
    pub y: BigInt,
    /// Give residues, from 0 to one less than this.
    pub modulus: Option<BigInt>,
    /// List every term from G(0) to G(n).
    pub list_terms: bool,
}

/// The term, and perhaps all before it. The numbers are strings, since they may have any size.
#[derive(Debug, Serialize)]
pub struct Sequence {
    value: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    terms: Option<Listing<String>>,
    n: String,
    x: String,
    y: String,
}

/// Why a request was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The puzzle's own refusal.
    #[error(transparent)]
    Puzzle(#[from] gibonacci::Error),
    /// This many numbers were given.
    #[error("give three numbers, N, X and Y, not {0}")]
    NotThreeNumbers(usize),
    /// This word is not an integer.
    #[error("{} is not a whole number; give one such as 12, -3, 1,000 or 10^30", excerpt(.0))]
    NotAnInteger(String),
    /// A number has this many digits.
    #[error("{0} digits are past the limit of {MAX_DIGITS}")]
    TooManyDigits(usize),
    /// This power has more than [`MAX_DIGITS`] digits.
    #[error("{} is past the limit of {MAX_DIGITS} digits", excerpt(.0))]
    PowerTooLarge(String),
    /// N is this negative number.
    #[error("N must be 0 or more, not {}", excerpt(.0))]
    NegativeN(String),
    /// The terms up to this N are too many to list.
    #[error("the terms up to N = {} are past the limit of {MAX_ROWS} rows", excerpt(.0))]
    TooManyTerms(String),
    /// The number with this letter is at fault.
    #[error("{0}: {1}")]
    In(char, Box<Self>),
}

impl Request {
    /// Reads N, X and Y from three words, or else from three lines, which may group their digits
    /// with spaces. A comma never separates two numbers, since it may group the digits of one.
    ///
    /// # Errors
    /// [`Error::NotThreeNumbers`], [`Error::NegativeN`], or an error of [`integer`] inside [`Error::In`].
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

    /// Finds the term.
    ///
    /// # Errors
    /// [`Error::Puzzle`] or [`Error::TooManyTerms`].
    pub fn answer(&self, context: &Context) -> Result<Sequence, Error> {
        Ok(Sequence {
            value: self.term(self.n.clone())?,
            terms: if self.list_terms { Some(self.terms(context)?) } else { None },
            n: self.n.to_string(),
            x: self.x.to_string(),
            y: self.y.to_string(),
        })
    }

    fn terms(&self, context: &Context) -> Result<Listing<String>, Error> {
        let last = u64::try_from(&self.n).ok().filter(|&last| last < MAX_ROWS);
        let last = last.ok_or_else(|| Error::TooManyTerms(self.n.to_string()))?;

        // Writing out a long number takes far longer than finding it, so do that once for each.
        let mut cycle = Vec::new();
        for n in 0..PERIOD {
            cycle.push(self.term(n.into())?);
        }
        Ok(Listing::new(last + 1, context, move |n| cycle[n as usize % PERIOD].clone()))
    }

    fn term(&self, n: BigInt) -> Result<String, Error> {
        let value = match &self.modulus {
            Some(modulus) => gibonacci_mod(n, self.x.clone(), self.y.clone(), modulus.clone())?,
            None => gibonacci(n, self.x.clone(), self.y.clone())?,
        };
        Ok(value.to_string())
    }
}

fn exactly_three<'a>(items: impl Iterator<Item = &'a str>) -> Option<[&'a str; 3]> {
    let first_four: Vec<&str> = items.take(4).collect();
    first_four.try_into().ok()
}

/// Reads an integer of up to [`MAX_DIGITS`] digits, such as `-3`, `1,000`, `10^30` or `2.5e3`.
///
/// # Errors
/// [`Error::NotAnInteger`], [`Error::TooManyDigits`] or [`Error::PowerTooLarge`].
pub fn integer(word: &str) -> Result<BigInt, Error> {
    whole::integer(word).map_err(|fault| match fault {
        Fault::NotWhole => Error::NotAnInteger(word.into()),
        Fault::TooManyDigits(digits) => Error::TooManyDigits(digits),
        Fault::PowerTooLarge => Error::PowerTooLarge(word.into()),
    })
}

impl Sequence {
    /// Says how N, X and Y were understood, with their digits in threes.
    pub fn understood(&self) -> String {
        let Self { n, x, y, .. } = self;
        format!("N is {}; X is {}; Y is {}.", in_threes(n), in_threes(x), in_threes(y))
    }
}

impl Report for Sequence {
    fn write_text(&self, out: &mut dyn Text) -> io::Result<()> {
        match &self.terms {
            Some(terms) => terms.rows().try_for_each(|term| writeln!(out, "{term}")),
            None => writeln!(out, "{}", self.value),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
