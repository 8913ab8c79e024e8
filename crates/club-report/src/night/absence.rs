//! Someone who comes late or leaves early, as it is typed: `Ned:1-2`.

use std::str::FromStr;

use super::error::NightError;
use crate::field;

/// A player, and the rounds that they are away for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Absence {
    /// The player's name. Its letter case does not matter.
    pub name: String,
    /// The first round that the player misses, counted from 1.
    pub first: u32,
    /// The last round that the player misses, or `None` if they do not come back.
    pub last: Option<u32>,
}

impl Absence {
    /// Makes an absence from round `first` to round `last`, or to the end of the night.
    pub fn new(name: impl Into<String>, first: u32, last: Option<u32>) -> Self {
        Self { name: name.into(), first, last }
    }
}

/// Reads `NAME:A-B` for rounds A to B, `NAME:A` for one round, or `NAME:A-` for the rest of the
/// night.
impl FromStr for Absence {
    type Err = NightError;

    fn from_str(text: &str) -> Result<Self, NightError> {
        let unclear = || NightError::UnclearAbsence(text.into());
        let round = |word: &str| field::night_round(word).map_err(|_| unclear());
        // The name may have a colon of its own.
        let (name, rounds) = text.rsplit_once(':').ok_or_else(unclear)?;
        let (first, last) = rounds.split_once(['-', '–']).unwrap_or((rounds, rounds));
        let last = if last.trim().is_empty() { None } else { Some(round(last)?) };
        Ok(Self::new(name.trim(), round(first)?, last))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_absence_is_a_range_a_round_or_the_rest_of_the_night() {
        let parse = |text: &str| text.parse::<Absence>().ok();
        assert_eq!(parse("Mary Ann:1-2"), Some(Absence::new("Mary Ann", 1, Some(2))));
        assert_eq!(parse("a:b: 3"), Some(Absence::new("a:b", 3, Some(3))));
        assert_eq!(parse("Jo-Jo:6-"), Some(Absence::new("Jo-Jo", 6, None)));
        for unclear in ["Bo", "Bo:", "Bo:-2", "Bo:1,3", "Bo:1-2-3", "Bo:x"] {
            assert_eq!(parse(unclear), None);
        }
    }
}
