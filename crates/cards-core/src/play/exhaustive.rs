//! The plain version: every flip, against every set of numbers that it might reveal.

use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::tops::sum;
use crate::{Advice, Error, Fraction, Goal, MAX_CARDS_TO_SEARCH, Tops, simple_rule_flips_all};

/// Finds the best flip for `goal` by trying every flip against everything that it might reveal. It
/// always agrees with [`advise`](crate::advise). O(4^n).
///
/// # Errors
/// [`Error::TooManyToSearch`].
pub fn advise_exhaustively(tops: &Tops, goal: Goal) -> Result<Advice, Error> {
    if tops.cards() > MAX_CARDS_TO_SEARCH {
        return Err(Error::TooManyToSearch(tops.cards()));
    }
    let reveals: Vec<(usize, u128)> =
        subsets(tops.hidden()).map(|shown| (shown.len(), sum(&shown))).collect();
    let try_flip = |flip: Vec<u32>| {
        let kept = tops.visible_sum() - sum(&flip);
        let possible = reveals.iter().filter(|&&(size, _)| size == flip.len());
        let finals: Vec<u128> = possible.map(|(_, shown)| kept + shown).collect();
        summarise(flip, &finals, goal)
    };

    let keep = try_flip(Vec::new());
    let score = |advice: &Advice| match goal {
        Goal::Sure => Some(advice.sure.into()),
        Goal::Mean => Some(advice.mean),
        Goal::Simple | Goal::Target(_) => advice.chance,
    };
    let rank =
        |advice: &Advice| (score(advice), advice.mean, advice.sure, Reverse(advice.flip.len()));
    Ok(match goal {
        Goal::Simple if simple_rule_flips_all(tops) => try_flip(tops.visible().to_vec()),
        Goal::Simple => keep,
        _ => subsets(tops.visible()).map(try_flip).max_by_key(rank).unwrap_or(keep),
    })
}

/// Works out the worst sum, the mean and the chance for a flip, from all its possible `finals`.
fn summarise(flip: Vec<u32>, finals: &[u128], goal: Goal) -> Advice {
    let on_average = |total| Fraction::ratio(total, finals.len() as u128);
    let chance = match goal {
        Goal::Target(target) => {
            Some(on_average(finals.iter().filter(|&&sum| sum >= target).count() as u128))
        }
        _ => None,
    };
    let sure = finals.iter().copied().min().unwrap_or_default();
    Advice { flip, sure, mean: on_average(finals.iter().sum()), chance }
}

fn subsets(numbers: &[u32]) -> impl Iterator<Item = Vec<u32>> {
    (0..1u32 << numbers.len()).map(|choice| {
        let chosen = numbers.iter().enumerate().filter(|(bit, _)| choice >> bit & 1 == 1);
        chosen.map(|(_, &number)| number).collect()
    })
}
