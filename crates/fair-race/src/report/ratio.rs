//! How many times as long one contender takes as another, and how sure that is.
//!
//! Each lap gives one ratio, of two times that were taken moments apart. If the machine slows down,
//! it slows both, and the ratio stays. What one build measures is the median of these ratios.
//!
//! But where the linker happens to put a function can change its time by a tenth or more, and all
//! the laps of a build share that luck. So a build is only one sample. With several link orders we
//! see how far the samples spread. With one, we must allow for it blindly.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::table::figure;

/// With one link order, no interval is narrower than this factor, each way.
const ALLOWANCE_FOR_ONE_ORDER: f64 = 1.25;
/// The same with several. Shuffling does not vary everything, such as where the constants lie.
const ALLOWANCE_FOR_MANY_ORDERS: f64 = 1.02;
/// Student's t for an interval that misses once in 1,000, from at least so many samples. That is
/// strict because a race has many rows, and each is looked at again as more link orders come in.
const STUDENTS_T: [(usize, f64); 5] = [(64, 3.46), (32, 3.64), (24, 3.77), (16, 4.08), (8, 5.41)];

/// One time divided by another, with an interval that is all but sure to hold the true ratio.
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
    /// Sums up the ratios of one build's laps. Fewer than seven are too few for an interval.
    ///
    /// Each ratio falls below the true median as often as a coin shows heads, and 98 times in 100
    /// the heads in n tosses are within 2.33 × √n / 2 of half. The ratios that lie so many places
    /// from the middle therefore enclose the true median, whatever shape the noise has.
    pub(crate) fn of_laps(mut ratios: Vec<f64>) -> Option<Self> {
        let count = (ratios.len() >= 7).then_some(ratios.len() as f64)?;
        let rank = ((count - 1.0 - 2.33 * count.sqrt()) / 2.0) as usize;
        ratios.sort_by(f64::total_cmp);
        let high = ratios[ratios.len() - 1 - rank];
        let ratio = Self { median: median(&ratios), low: ratios[rank], high };
        Some(ratio.with_allowance(ALLOWANCE_FOR_ONE_ORDER))
    }

    /// Sums up the ratios of several link orders. Fewer than eight are too few for an interval.
    ///
    /// A function is often fast in some orders and slow in the rest, and a median would jump from
    /// one speed to the other. So this is the mean of the logarithms, with the usual t interval.
    pub(crate) fn of_orders(ratios: &[f64]) -> Option<Self> {
        let (_, t) = STUDENTS_T.into_iter().find(|&(samples, _)| ratios.len() >= samples)?;
        let count = ratios.len() as f64;
        let logs = || ratios.iter().map(|ratio| ratio.ln());
        let mean = logs().sum::<f64>() / count;
        let variance = logs().map(|log| (log - mean).powi(2)).sum::<f64>() / (count - 1.0);
        let reach = t * (variance / count).sqrt();
        let ratio =
            Self { median: mean.exp(), low: (mean - reach).exp(), high: (mean + reach).exp() };
        Some(ratio.with_allowance(ALLOWANCE_FOR_MANY_ORDERS))
    }

    fn with_allowance(self, factor: f64) -> Self {
        let low = self.low.min(self.median / factor);
        Self { low, high: self.high.max(self.median * factor), ..self }
    }

    /// Takes another estimate, and stretches the interval as far as is needed to hold it.
    pub(crate) fn with_estimate(self, median: f64) -> Self {
        Self { median, low: self.low.min(median), high: self.high.max(median) }
    }

    /// Is it clear on which side of `mark` the ratio lies, or that it is within 4% of it?
    pub(crate) fn is_settled_at(&self, mark: f64) -> bool {
        const NEAR: f64 = 1.04;
        self.low > mark || self.high < mark || (self.low > mark / NEAR && self.high < mark * NEAR)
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
