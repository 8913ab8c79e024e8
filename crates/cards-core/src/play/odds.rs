//! The exact odds of each final sum, by counting subsets.
//!
//! Flipping k cards reveals k of the hidden numbers, and every such subset is equally likely. We
//! count the subsets by their *gain*: their sum minus the least possible. For 2, 3 and 6:
//!
//! | gain  | 0   | 1 | 2 | 3   | 4   |
//! |-------|-----|---|---|-----|-----|
//! | k = 1 | 2   | 3 |   |     | 6   |
//! | k = 2 | 2+3 |   |   | 2+6 | 3+6 |

use alloc::{vec, vec::Vec};

use crate::flip::select;
use crate::tops::sum;
use crate::{Error, Fraction, MAX_CARDS_FOR_ODDS, Selection, Tops};

/// A final sum, and its chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Outcome {
    /// The sum of the tops after the flip.
    pub sum: u128,
    /// The chance of that sum, which is more than 0 and at most 1.
    pub chance: Fraction,
}

/// Lists every sum that flipping the selected cards can leave, in ascending order, each with its
/// chance. O(n^4).
///
/// # Errors
/// [`Error::InvalidSelection`] or [`Error::TooManyForOdds`].
///
/// ```
/// use cards_core::{Tops, odds};
///
/// let outcomes = odds(&Tops::new([1, 4])?, &[1])?;
/// assert!(outcomes.iter().map(|outcome| outcome.sum).eq([6, 7]));
/// assert_eq!(outcomes[0].chance.to_string(), "1/2");
/// # Ok::<(), cards_core::Error>(())
/// ```
pub fn odds<'a>(tops: &Tops, selection: impl Into<Selection<'a>>) -> Result<Vec<Outcome>, Error> {
    let mut kept = Vec::new();
    if let Selection::Showing(numbers) = selection.into() {
        let selected = select(tops.visible().iter().copied(), numbers)?;
        kept.extend(tops.visible().iter().filter(|&&top| !selected.contains(top)));
    }
    let flips = tops.visible().len() - kept.len();
    let sure = sum(&kept) + sum(&tops.hidden()[..flips]);

    let by_gain = &SubsetCounts::count(tops, flips)?.0[flips];
    let all = by_gain.iter().sum();
    let possible = by_gain.iter().zip(sure..).filter(|&(&ways, _)| ways > 0);
    Ok(possible.map(|(&ways, sum)| Outcome { sum, chance: Fraction::ratio(ways, all) }).collect())
}

/// `[k][gain]` counts the sets of k hidden numbers whose sum is `gain` above the smallest possible.
pub(super) struct SubsetCounts(Vec<Vec<u128>>);

impl SubsetCounts {
    /// Counts the subsets of the hidden numbers, for every size up to `most_flips`.
    pub fn count(tops: &Tops, most_flips: usize) -> Result<Self, Error> {
        if tops.cards() > MAX_CARDS_FOR_ODDS {
            return Err(Error::TooManyForOdds(tops.cards()));
        }
        let hidden = tops.hidden();
        let mut rows = vec![Vec::new(); most_flips + 1];
        rows[0].push(1);
        for (earlier, &number) in hidden.iter().enumerate() {
            // Update the larger subsets first, so that none of them takes this number twice.
            for k in (1..=most_flips.min(earlier + 1)).rev() {
                let (smaller, larger) = rows.split_at_mut(k);
                let without = &smaller[k - 1];
                let with = &mut larger[0];
                let gain = (number - hidden[k - 1]) as usize;
                with.resize(gain + without.len(), 0);
                for (total, more) in with[gain..].iter_mut().zip(without) {
                    *total += more;
                }
            }
        }
        Ok(Self(rows))
    }

    /// The chance that flipping `flips` cards ends at least `gain` above the worst case.
    pub fn chance_to_gain(&self, flips: usize, gain: u128) -> Fraction {
        let by_gain = &self.0[flips];
        let enough = by_gain.iter().skip(gain.try_into().unwrap_or(usize::MAX));
        Fraction::ratio(enough.sum(), by_gain.iter().sum())
    }
}
