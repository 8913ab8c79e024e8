//! One contender's result on one size of input.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::ratio::{Ratio, median};

/// One contender's result on one size of input.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Measurement {
    /// The name of the race, followed by that of the kind of input if it has one.
    pub group: String,
    /// The name of the inputs. A race calls them by their size.
    pub case: String,
    /// The name of the contender.
    pub contender: String,
    /// The size of the inputs, if they are part of a series.
    pub size: Option<u64>,
    /// The mean number of items in an input, if the race counts them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub items: Option<f64>,
    /// The most bytes that one call held, if it was weighed.
    pub peak_bytes: Option<u64>,
    /// The most allocations that one call made, if it was weighed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub allocations: Option<u64>,
    /// The median time of a call, in nanoseconds.
    pub median_ns: f64,
    /// The two times between which the middle half of the samples lies.
    pub quartiles_ns: [f64; 2],
    /// How good the answer was. A race does not say, but some runs that release 1.0 saved do.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub quality: Option<Value>,
    /// The time of a call in each lap, if one link order was timed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub laps_ns: Vec<f64>,
    /// The time of a call in each lap of each link order, if several were timed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub orders_ns: Vec<Vec<f64>>,
}

impl Measurement {
    /// A result that has no times yet.
    pub fn new(group: &str, contender: &str, size: u64) -> Self {
        Self {
            group: group.into(),
            case: size.to_string(),
            contender: contender.into(),
            size: Some(size),
            ..Self::default()
        }
    }

    /// The names of the group, the case and the contender.
    pub fn key(&self) -> [&str; 3] {
        [&self.group, &self.case, &self.contender]
    }

    /// Sets the median and the quartiles from these times. With no times, it changes nothing.
    #[must_use]
    pub fn with_samples(self, samples_ns: &[f64]) -> Self {
        let Some(last) = samples_ns.len().checked_sub(1) else { return self };
        let mut sorted = samples_ns.to_vec();
        sorted.sort_by(f64::total_cmp);
        let quartile = |which: usize| {
            let place = which * last;
            let below = sorted[place / 4];
            let above = sorted[place.div_ceil(4)];
            below + (above - below) * (place % 4) as f64 / 4.0
        };
        Self { median_ns: quartile(2), quartiles_ns: [quartile(1), quartile(3)], ..self }
    }

    /// Divides this time by another from the same case of the same run, lap by lap. It returns
    /// `None` if the two shared fewer than seven laps, or fewer than eight link orders.
    pub fn divided_by(&self, other: &Self) -> Option<Ratio> {
        let ratios = |ours: &[f64], theirs: &[f64]| -> Vec<f64> {
            ours.iter().zip(theirs).map(|(ours, theirs)| ours / theirs).collect()
        };
        if self.orders_ns.is_empty() {
            return Ratio::of_laps(ratios(&self.laps_ns, &other.laps_ns));
        }
        let mut medians = Vec::new();
        for (ours, theirs) in self.orders_ns.iter().zip(&other.orders_ns) {
            let ratios = ratios(ours, theirs);
            medians.extend((!ratios.is_empty()).then(|| median(&ratios)));
        }
        Ratio::of_orders(&medians)
    }
}

/// Sets the median and the quartiles of each result of one case, from its laps.
///
/// A slow contender runs in fewer laps, and so meets another part of the machine's drift. So only
/// the fastest keeps its own median. Each of the others gets that time, multiplied by their ratio.
pub fn sum_up(results: &mut [Measurement]) {
    for result in results.iter_mut() {
        let samples_ns = [result.laps_ns.clone(), result.orders_ns.concat()].concat();
        *result = std::mem::take(result).with_samples(&samples_ns);
    }
    let fastest = results.iter().min_by(|one, other| one.median_ns.total_cmp(&other.median_ns));
    let Some(fastest) = fastest.cloned() else { return };
    for result in results {
        if let Some(ratio) = result.divided_by(&fastest) {
            let correction = fastest.median_ns * ratio.median / result.median_ns;
            result.median_ns *= correction;
            result.quartiles_ns = result.quartiles_ns.map(|ns| ns * correction);
        }
    }
}
