//! How many times as long one contender takes as another, and how sure that is.
//!
//! Each lap gives one ratio, of two times that were taken moments apart. If the machine slows down,
//! it slows both, and the ratio stays. The estimate is the median of these ratios.
//!
//! Each ratio falls below the true median as often as a coin shows heads. Of 11 tosses, fewer than
//! two show heads 6 times in 1,000. So of 11 ratios, the second smallest and the second largest
//! nearly always enclose the true median, whatever shape the noise has.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::table::figure;

/// How often an interval may miss the true median on each side.
const RISK: f64 = 0.01;
/// No interval is narrower than this factor, each way. Where code and data lie in memory changes a
/// time by a few percent for a whole run, and more laps cannot average that out.
const PLACEMENT: f64 = 1.05;

/// One time divided by another, with an interval that holds the true ratio 98 times in 100.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ratio {
    /// The best estimate of the ratio.
    pub median: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end of the interval.
    pub high: f64,
}

impl Ratio {
    /// Sums up the ratios of separate laps. Fewer than seven are too few for an interval.
    pub(crate) fn of(mut ratios: Vec<f64>) -> Option<Self> {
        let rank = rank_of_ends(ratios.len())?;
        ratios.sort_by(f64::total_cmp);
        let median = median(&ratios);
        let low = ratios[rank].min(median / PLACEMENT);
        let high = ratios[ratios.len() - 1 - rank].max(median * PLACEMENT);
        Some(Self { median, low, high })
    }

    /// Says whether the first time is the smaller or the greater, or `None` if the interval holds 1
    /// and so cannot tell the two apart.
    pub fn verdict(&self) -> Option<Ordering> {
        if self.high < 1.0 {
            Some(Ordering::Less)
        } else if self.low > 1.0 {
            Some(Ordering::Greater)
        } else {
            None
        }
    }
}

impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}× ({}–{})", figure(self.median), figure(self.low), figure(self.high))
    }
}

/// The middle of some values, of which there is at least one.
pub fn median(values: &[f64]) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    f64::midpoint(sorted[(sorted.len() - 1) / 2], sorted[sorted.len() / 2])
}

/// The most heads that are still rare in so many tosses: that many or fewer have a chance of at
/// most `RISK`. An interval leaves out as many ratios at each end.
fn rank_of_ends(tosses: usize) -> Option<usize> {
    let mut rare = None;
    let mut chance_so_far = 0.0;
    // A logarithm, because the chance of no heads in 2,000 tosses is too small for an `f64`.
    let mut log_chance = tosses as f64 * 0.5f64.ln();
    for heads in 0..tosses {
        chance_so_far += log_chance.exp();
        if chance_so_far > RISK {
            break;
        }
        rare = Some(heads);
        log_chance += ((tosses - heads) as f64 / (heads + 1) as f64).ln();
    }
    rare
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ratios of 40 made-up laps. The machine's speed wanders by a factor of two, each time is
    /// out by up to `jitter`, and one slice in ten is interrupted and takes three times as long.
    fn made_up(true_ratio: f64, jitter: f64, seed: u64) -> Ratio {
        let mut numbers = crate::numbers(seed);
        let mut fraction = || numbers.next().unwrap() as f64 / u64::MAX as f64;
        let mut ratios = Vec::new();
        for _ in 0..40 {
            let slowness = 1.0 + fraction();
            let mut slice = |work: f64| {
                let interruption = if fraction() < 0.1 { 3.0 } else { 1.0 };
                work * slowness * interruption * (1.0 + jitter * fraction())
            };
            ratios.push(slice(true_ratio) / slice(1.0));
        }
        Ratio::of(ratios).unwrap()
    }

    #[test]
    fn equal_work_gets_a_verdict_at_most_once_in_fifty_however_great_the_noise() {
        for jitter in [0.01, 0.1, 1.0, 10.0] {
            let verdicts = (0..1000).filter_map(|seed| made_up(1.0, jitter, seed).verdict());
            assert!(verdicts.count() <= 20, "with a jitter of {jitter}");
        }
    }

    #[test]
    fn a_tenth_more_or_less_work_is_found_nine_times_in_ten() {
        for (true_ratio, verdict) in [(1.1, Ordering::Greater), (1.0 / 1.1, Ordering::Less)] {
            let is_found = |&seed: &u64| made_up(true_ratio, 0.1, seed).verdict() == Some(verdict);
            assert!((0..1000).filter(is_found).count() >= 900);
        }
    }

    #[test]
    fn the_ends_are_those_of_the_binomial_distribution() {
        // Of 7 tosses, no heads has a chance of 1/128. Of 11, at most one has 12/2048.
        let ranks = [0, 6, 7, 10, 11, 20, 100, 10_000].map(rank_of_ends);
        assert_eq!(ranks, [None, None, Some(0), Some(0), Some(1), Some(4), Some(37), Some(4883)]);
    }

    #[test]
    fn a_steady_difference_of_three_percent_is_no_verdict() {
        let ratio = Ratio::of(vec![1.03; 100]).unwrap();
        assert_eq!(ratio.verdict(), None);
        assert_eq!(ratio.to_string(), "1.03× (0.98–1.08)");
    }
}
