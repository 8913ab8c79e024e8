//! Gibonacci terms, for integers of any size.

use std::io;

pub use num_bigint::BigInt;
use num_bigint::Sign;
use puzzles::gibonacci::{self, PERIOD, gibonacci, gibonacci_mod};
use serde::Serialize;

use crate::context::Context;
use crate::listing::{Listing, MAX_ROWS};
use crate::report::Report;
use crate::text::Text;
use crate::text::quoting::excerpt;

/// The most digits in a typed number.
pub const MAX_DIGITS: usize = 100_000;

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
    #[error("{} is not a whole number; write digits only, with - in front if it is negative", excerpt(.0))]
    NotAnInteger(String),
    /// A number has this many digits.
    #[error("{0} digits are past the limit of {MAX_DIGITS}")]
    TooManyDigits(usize),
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
    /// From N, X and Y, with spaces or line ends between them. Commas are refused, since they may
    /// group the digits of one number.
    ///
    /// # Errors
    /// [`Error::NotThreeNumbers`], [`Error::NegativeN`], or an error of [`integer`] inside [`Error::In`].
    pub fn parse(text: &str) -> Result<Self, Error> {
        let words: Vec<&str> = text.split_whitespace().take(4).collect();
        let [n, x, y] = words[..] else {
            return Err(Error::NotThreeNumbers(text.split_whitespace().count()));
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
        let value = self.term(self.n.clone())?;
        if !self.list_terms {
            return Ok(Sequence { value, terms: None });
        }
        let last = u64::try_from(&self.n).ok().filter(|&last| last < MAX_ROWS);
        let last = last.ok_or_else(|| Error::TooManyTerms(self.n.to_string()))?;

        // Writing out a long number takes far longer than finding it, so do that once for each.
        let mut cycle = Vec::new();
        for n in 0..PERIOD {
            cycle.push(self.term(n.into())?);
        }
        let terms = Listing::new(last + 1, context, move |n| cycle[n as usize % PERIOD].clone());
        Ok(Sequence { value, terms: Some(terms) })
    }

    fn term(&self, n: BigInt) -> Result<String, Error> {
        let value = match &self.modulus {
            Some(modulus) => gibonacci_mod(n, self.x.clone(), self.y.clone(), modulus.clone())?,
            None => gibonacci(n, self.x.clone(), self.y.clone())?,
        };
        Ok(value.to_string())
    }
}

/// An integer of up to [`MAX_DIGITS`] digits.
///
/// # Errors
/// [`Error::NotAnInteger`] or [`Error::TooManyDigits`].
pub fn integer(word: &str) -> Result<BigInt, Error> {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Error::NotAnInteger(word.into()));
    }
    if digits.len() > MAX_DIGITS {
        return Err(Error::TooManyDigits(digits.len()));
    }
    word.parse().map_err(|_| Error::NotAnInteger(word.into()))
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
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn any_text_is_three_integers_as_written_or_an_error(text in "([0-9_.,+-]{1,3}[ \n]){2,4}|\\PC{0,9}") {
            let expected: Option<Vec<i64>> = text.split_whitespace().map(|word| word.parse().ok()).collect();
            let expected = expected.filter(|numbers| numbers.len() == 3 && numbers[0] >= 0);
            let read = super::Request::parse(&text).ok().map(|request| vec![request.n, request.x, request.y]);
            prop_assert_eq!(read, expected.map(|numbers| numbers.into_iter().map(Into::into).collect()));
        }
    }
}
