//! G(0) = x, G(1) = y, G(n) = G(n-1) - G(n-2). It looks like Fibonacci, but it goes in a circle:
//!
//! | n           | 0 | 1 | 2     | 3  | 4  | 5     | 6 | 7 |
//! |-------------|---|---|-------|----|----|-------|---|---|
//! | G(n)        | x | y | y - x | -x | -y | x - y | x | y |
//! | from (3, 8) | 3 | 8 | 5     | -3 | -8 | -5    | 3 | 8 |
//!
//! [`Terms`] follows the recurrence, and [`gibonacci`] looks up `n % 6`. Both take any signed
//! integer, `num_bigint::BigInt` included.

use alloc::string::{String, ToString};
use core::{fmt::Display, iter::FusedIterator};

use num_integer::Integer;
use num_traits::{CheckedSub, FromPrimitive, Signed, ToPrimitive};

/// The sequence repeats after this many terms.
pub const PERIOD: usize = 6;

const FORMULAS: [&str; PERIOD] = ["x", "y", "y - x", "-x", "-y", "x - y"];

/// Why a term could not be given. The number at fault is kept as text, since it may be of any type.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The term asked for does not fit its type.
    #[error("the term is {}, which does not fit this integer type", FORMULAS[*phase % PERIOD])]
    Overflow {
        /// The term's place in the cycle of six, which is `n % 6`.
        phase: usize,
    },
    /// This n is negative.
    #[error("n must be 0 or more, not {0}")]
    NegativeIndex(String),
    /// This modulus is 0 or negative.
    #[error("the modulus must be 1 or more, not {0}")]
    BadModulus(String),
}

/// A type that the index n may have. Every primitive or big integer implements this already.
pub trait AnyInteger: Integer + FromPrimitive + ToPrimitive + Display {}
impl<T: Integer + FromPrimitive + ToPrimitive + Display> AnyInteger for T {}

/// A type that the terms may have. Every signed integer, primitive or big, implements this already.
pub trait SignedInteger: Integer + Signed + CheckedSub + Clone + Display {}
impl<T: Integer + Signed + CheckedSub + Clone + Display> SignedInteger for T {}

/// Finds term `n` of the sequence that starts with `x` and `y`, by its cycle of six. O(1), or
/// linear in the digits of big integers.
///
/// # Errors
/// [`Error::NegativeIndex`], or [`Error::Overflow`] exactly when G(n) itself does not fit.
///
/// ```
/// use puzzles::gibonacci::{Error, gibonacci};
///
/// assert_eq!(gibonacci(1_000_001, 3, 8), Ok(-5));
/// assert_eq!(gibonacci(0, i64::MIN, 1), Ok(i64::MIN));
/// assert_eq!(gibonacci(3, i64::MIN, 1), Err(Error::Overflow { phase: 3 }));
/// ```
pub fn gibonacci<N: AnyInteger, T: SignedInteger>(n: N, x: T, y: T) -> Result<T, Error> {
    let phase = phase(n)?;
    let term = match phase {
        0 => Some(x),
        1 => Some(y),
        2 => y.checked_sub(&x),
        3 => T::zero().checked_sub(&x),
        4 => T::zero().checked_sub(&y),
        _ => x.checked_sub(&y),
    };
    term.ok_or(Error::Overflow { phase })
}

/// Finds term `n` modulo `modulus`, in `0..modulus`. It never overflows, and is as quick as
/// [`gibonacci`].
///
/// # Errors
/// [`Error::NegativeIndex`] or [`Error::BadModulus`].
pub fn gibonacci_mod<N: AnyInteger, T: SignedInteger>(
    n: N,
    x: T,
    y: T,
    modulus: T,
) -> Result<T, Error> {
    if !modulus.is_positive() {
        return Err(Error::BadModulus(modulus.to_string()));
    }
    let residue = move |value: T| value.mod_floor(&modulus);
    gibonacci(n, residue(x), residue(y)).map(residue)
}

fn phase<N: AnyInteger>(n: N) -> Result<usize, Error> {
    if n < N::zero() {
        return Err(Error::NegativeIndex(n.to_string()));
    }
    // Neither conversion can fail: every integer type holds 6, and a `usize` holds 0 to 5.
    Ok(N::from_usize(PERIOD).and_then(|period| (n % period).to_usize()).unwrap_or_default())
}

/// The terms G(0), G(1), … by the recurrence. The iterator goes on for ever, unless a term does not
/// fit its type. Then it gives an [`Error::Overflow`], and ends.
///
/// ```
/// use puzzles::gibonacci::Terms;
///
/// let terms: Result<Vec<i32>, _> = Terms::new(3, 8).take(8).collect();
/// assert_eq!(terms, Ok(vec![3, 8, 5, -3, -8, -5, 3, 8]));
/// ```
#[derive(Clone, Debug)]
pub struct Terms<T> {
    /// The next term to give, or `None` if it does not fit its type.
    current: Option<T>,
    following: Option<T>,
    phase: usize,
    ended: bool,
}

impl<T: SignedInteger> Terms<T> {
    /// The sequence that starts with `x` and `y`.
    pub fn new(x: T, y: T) -> Self {
        Self { current: Some(x), following: Some(y), phase: 0, ended: false }
    }
}

impl<T: SignedInteger> Iterator for Terms<T> {
    type Item = Result<T, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let Some(term) = self.current.take() else {
            if self.ended {
                return None;
            }
            self.ended = true;
            return Some(Err(Error::Overflow { phase: self.phase }));
        };
        self.current = self.following.take();
        self.following = self.current.as_ref().and_then(|next| next.checked_sub(&term));
        self.phase = if self.phase + 1 == PERIOD { 0 } else { self.phase + 1 };
        Some(Ok(term))
    }
}

impl<T: SignedInteger> FusedIterator for Terms<T> {}
