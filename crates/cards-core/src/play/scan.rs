//! The shortcut: one scan of two sorted lists.
//!
//! Whichever k cards you flip, they reveal k of the hidden numbers at random. So it is best to flip
//! the k smallest, and the only question is k. At worst they reveal the k smallest hidden numbers.
//! With 1, 4 and 5 showing, and 2, 3 and 6 hidden, the sums are:
//!
//! | k    | 0  | 1    | 2    | 3  |
//! |------|----|------|------|----|
//! | kept | 10 | 9    | 5    | 0  |
//! | sure | 10 | 11   | 10   | 11 |
//! | mean | 10 | 38/3 | 37/3 | 11 |
//!
//! The sure sum can fall and rise again, so every k is tried.

use core::cmp::Reverse;

use super::odds::SubsetCounts;
use crate::tops::sum;
use crate::{Advice, Error, Fraction, Goal, Tops, simple_rule_flips_all};

/// Finds which cards are best to flip for `goal`. O(n), but O(n^4) for a target, which needs the
/// exact odds.
///
/// # Errors
/// [`Error::TooManyForOdds`], for a target only.
pub fn advise(tops: &Tops, goal: Goal) -> Result<Advice, Error> {
    let mut chance = None;
    let best = match goal {
        Goal::Sure => best_by(tops, |flip| flip.sure),
        Goal::Mean => best_by(tops, |flip| flip.n_times_mean),
        Goal::Simple => {
            let flips = if simple_rule_flips_all(tops) { tops.visible().len() } else { 0 };
            best_by(tops, |flip| flip.count == flips)
        }
        Goal::Target(target) => {
            let subsets = SubsetCounts::count(tops, tops.visible().len())?;
            let chance_of =
                |flip: &Flip| subsets.chance_to_gain(flip.count, target.saturating_sub(flip.sure));
            let best = best_by(tops, chance_of);
            chance = Some(chance_of(&best));
            best
        }
    };
    Ok(Advice {
        flip: tops.visible()[..best.count].to_vec(),
        sure: best.sure,
        mean: Fraction::ratio(best.n_times_mean, tops.cards().max(1).into()),
        chance,
    })
}

/// The result of flipping the `count` cards that show the smallest numbers.
#[derive(Clone, Copy)]
struct Flip {
    count: usize,
    sure: u128,
    /// The mean final sum times the number of cards, which is always a whole number.
    n_times_mean: u128,
}

fn best_by<Score: Ord>(tops: &Tops, score: impl Fn(&Flip) -> Score) -> Flip {
    let rank = |flip: &Flip| (score(flip), flip.n_times_mean, flip.sure, Reverse(flip.count));
    let n = u128::from(tops.cards());
    let showing = tops.visible_sum();
    let all_hidden = sum(tops.hidden());

    let mut flip = Flip { count: 0, sure: showing, n_times_mean: n * showing };
    let (mut best, mut best_rank) = (flip, rank(&flip));
    for (&top, &worst) in tops.visible().iter().zip(tops.hidden()) {
        flip = Flip {
            count: flip.count + 1,
            sure: flip.sure + u128::from(worst) - u128::from(top),
            n_times_mean: flip.n_times_mean + all_hidden - n * u128::from(top),
        };
        let rank = rank(&flip);
        if rank > best_rank {
            (best, best_rank) = (flip, rank);
        }
    }
    best
}
