//! What can be wrong with a request for a term.

use puzzles::gibonacci;

use crate::listing::MAX_ROWS;
use crate::parse::whole::MAX_DIGITS;
use user_text::excerpt;

/// Why a request for a Gibonacci term was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The `puzzles` crate refused the numbers.
    #[error(transparent)]
    Puzzle(#[from] gibonacci::Error),
    /// The text does not hold exactly three numbers. The field is how many it holds.
    #[error("give three numbers, N, X and Y, not {0}")]
    NotThreeNumbers(usize),
    /// A word is not an integer.
    #[error("{} is not a whole number; give one such as 12, -3, 1,000 or 10^30", excerpt(.0))]
    NotAnInteger(String),
    /// A number has more than [`MAX_DIGITS`] digits. The field is how many it has.
    #[error("{0} digits are past the limit of {MAX_DIGITS}")]
    TooManyDigits(usize),
    /// The value of a power, such as `10^999999`, has more than [`MAX_DIGITS`] digits.
    #[error("{} is past the limit of {MAX_DIGITS} digits", excerpt(.0))]
    PowerTooLarge(String),
    /// N is negative.
    #[error("N must be 0 or more, not {}", excerpt(.0))]
    NegativeN(String),
    /// A list of the terms up to N would have more than [`MAX_ROWS`] rows.
    #[error("the terms up to N = {} are past the limit of {MAX_ROWS} rows", excerpt(.0))]
    TooManyTerms(String),
    /// One of N, X and Y cannot be read. The fields are its letter and the cause.
    #[error("{0}: {1}")]
    In(char, Box<Self>),
}
