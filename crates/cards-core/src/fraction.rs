use alloc::string::ToString;
use core::{fmt, str::FromStr};

use num_rational::Ratio;

use crate::Error;

/// An exact mean or chance, in lowest terms. It prints, parses and serialises as `38/3` or `2`, and
/// comparing two never overflows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fraction(Ratio<u128>);

impl Fraction {
    /// `numerator / denominator`, or `None` for a denominator of 0.
    pub fn new(numerator: u128, denominator: u128) -> Option<Self> {
        (denominator != 0).then(|| Self::ratio(numerator, denominator))
    }

    /// Makes a fraction without checking it. The `denominator` must not be 0.
    pub(crate) fn ratio(numerator: u128, denominator: u128) -> Self {
        Self(Ratio::new(numerator, denominator))
    }

    /// The number above the line.
    pub fn numerator(self) -> u128 {
        *self.0.numer()
    }

    /// The number below the line: at least 1.
    pub fn denominator(self) -> u128 {
        *self.0.denom()
    }

    /// The fraction as an approximate `f64`, for display.
    pub fn to_f64(self) -> f64 {
        self.numerator() as f64 / self.denominator() as f64
    }
}

impl From<u128> for Fraction {
    fn from(whole: u128) -> Self {
        Self(Ratio::from_integer(whole))
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.to_string())
    }
}

impl fmt::Debug for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Fraction {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse().map(Self).map_err(|_| Error::NotAFraction(text.into()))
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Fraction {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Fraction {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        alloc::string::String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
