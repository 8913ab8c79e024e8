//! The results of a run, which are also the form in which a run is saved.

use std::fs;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::ratio::Ratio;
use crate::Error;

/// Saved runs must open in every later release: raise this only with a migration in `parse`.
const FORMAT: u32 = 1;

/// Everything that one run measured.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    format: u32,
    /// The processor and the system that it ran on.
    pub machine: String,
    /// One result for each contender on each case, in the order in which they were entered.
    pub results: Vec<Measurement>,
}

/// One contender's result on one input.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Measurement {
    /// The name of the race, or of the group in a suite.
    pub group: String,
    /// The name of the input.
    pub case: String,
    /// The name of the contender.
    pub contender: String,
    /// The size of the input, if the input is one of a series.
    pub size: Option<u64>,
    /// The most bytes that one call held, if it was weighed.
    pub peak_bytes: Option<u64>,
    /// The median time of a call, in nanoseconds.
    pub median_ns: f64,
    /// The two times between which the middle half of the samples lies.
    pub quartiles_ns: [f64; 2],
    /// How good a planner's answer was, in the form that its judge gave.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub quality: Option<Value>,
    /// This time divided by that of the fastest contender on the input, unless this is the fastest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub against_fastest: Option<Ratio>,
    /// The time of a call in each lap, from the first. It is empty if the contender took no turns.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub laps_ns: Vec<f64>,
}

impl Measurement {
    /// The names of the group, the case and the contender.
    pub fn key(&self) -> [&str; 3] {
        [&self.group, &self.case, &self.contender]
    }

    /// Sets the median and the quartiles, from at least one sample.
    pub(crate) fn with_samples(self, samples_ns: &[f64]) -> Self {
        let mut sorted = samples_ns.to_vec();
        sorted.sort_by(f64::total_cmp);
        let quartile = |which: usize| {
            let place = which * (sorted.len() - 1);
            let below = sorted[place / 4];
            let above = sorted[place.div_ceil(4)];
            below + (above - below) * (place % 4) as f64 / 4.0
        };
        Self { median_ns: quartile(2), quartiles_ns: [quartile(1), quartile(3)], ..self }
    }

    /// Half the distance between the quartiles, as a share of the median.
    pub fn spread(&self) -> f64 {
        (self.quartiles_ns[1] - self.quartiles_ns[0]) / 2.0 / self.median_ns
    }

    /// Divides this time by another from the same case of the same run, lap by lap. It returns
    /// `None` if the two shared fewer than seven laps.
    pub fn divided_by(&self, other: &Self) -> Option<Ratio> {
        let laps = self.laps_ns.iter().zip(&other.laps_ns);
        Ratio::of(laps.map(|(ours, theirs)| ours / theirs).collect())
    }
}

impl Run {
    /// Makes a run of these results.
    pub fn new(machine: String, results: Vec<Measurement>) -> Self {
        Self { format: FORMAT, machine, results }
    }

    /// Reads a run from its JSON file.
    ///
    /// # Errors
    ///
    /// Fails if the file cannot be read, is not a run, or was written by a later release.
    pub fn load(path: &Path) -> Result<Self, Error> {
        let json = fs::read_to_string(path).map_err(|cause| Error::file(path, cause))?;
        Self::parse(&json).map_err(|cause| Error::file(path, cause))
    }

    fn parse(json: &str) -> Result<Self, Box<dyn std::error::Error>> {
        let run: Value = serde_json::from_str(json.trim_start_matches('\u{feff}'))?;
        let format = &run["format"];
        if format != FORMAT {
            return Err(format!("its format is {format}, and this release reads {FORMAT}").into());
        }
        Ok(serde_json::from_value(run)?)
    }

    /// Writes the run as JSON, and makes the file's folder if need be.
    ///
    /// # Errors
    ///
    /// Fails if the file cannot be written. An older file of that name is then left whole.
    pub fn save(&self, path: &Path) -> Result<(), Error> {
        let write = || {
            let draft = path.with_extension("draft");
            fs::create_dir_all(path.with_file_name(""))?;
            fs::write(&draft, serde_json::to_string_pretty(self)? + "\n")?;
            fs::rename(draft, path)
        };
        write().map_err(|cause| Error::file(path, cause))
    }

    /// Finds a result by the names of its group, case and contender.
    pub fn find(&self, key: [&str; 3]) -> Option<&Measurement> {
        self.results.iter().find(|result| result.key() == key)
    }

    /// The names of the groups, in the order in which they ran.
    pub fn groups(&self) -> Vec<&str> {
        distinct(self.results.iter().map(|result| result.group.as_str()))
    }

    /// The names of a group's cases, in the order in which they ran.
    pub fn cases<'a>(&'a self, group: &'a str) -> Vec<&'a str> {
        distinct(self.in_group(group).map(|result| result.case.as_str()))
    }

    /// The names of a group's contenders, in the order in which they were entered.
    pub fn contenders<'a>(&'a self, group: &'a str) -> Vec<&'a str> {
        distinct(self.in_group(group).map(|result| result.contender.as_str()))
    }

    /// The results of one group.
    pub fn in_group<'a>(&'a self, group: &'a str) -> impl Iterator<Item = &'a Measurement> {
        self.results.iter().filter(move |result| result.group == group)
    }

    /// A contender's sizes and median times, in the order in which they ran.
    pub fn series(&self, group: &str, contender: &str) -> Vec<(f64, f64)> {
        self.in_group(group)
            .filter(|result| result.contender == contender)
            .filter_map(|result| Some((result.size? as f64, result.median_ns)))
            .collect()
    }
}

/// Each value once, in the order of first appearance.
pub fn distinct<T: PartialEq>(values: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = Vec::new();
    for value in values {
        if !seen.contains(&value) {
            seen.push(value);
        }
    }
    seen
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// A run of the group `sorting`, from sizes, names and times that are the same in every lap.
    pub fn run_of(results: &[(u64, &str, f64)]) -> Run {
        let result = |&(size, name, ns): &(u64, &str, f64)| {
            let named = Measurement {
                group: "sorting".into(),
                case: size.to_string(),
                contender: name.into(),
                size: Some(size),
                laps_ns: vec![ns; 11],
                ..Measurement::default()
            };
            named.with_samples(&[ns])
        };
        Run::new("abacus".into(), results.iter().map(result).collect())
    }

    /// What users saved must open in every later release. A failure here is a breaking change.
    #[test]
    fn format_1_opens_whole_with_and_without_its_optional_fields() {
        let bare = concat!(
            r#"{"format":1,"machine":"abacus","results":[{"group":"heap","case":"3x7","#,
            r#""contender":"run","size":21,"peak_bytes":168,"median_ns":25.0,"quartiles_ns":[17.5,32.5]"#
        );
        let optional = concat!(
            r#","quality":{"least_unmet":null,"repeated_partners":0,"unmet":3},"#,
            r#""against_fastest":{"median":2.0,"low":1.5,"high":2.5},"laps_ns":[40.0,10.0]"#
        );
        for json in [format!("{bare}}}]}}"), format!("{bare}{optional}}}]}}")] {
            assert_eq!(serde_json::to_string(&Run::parse(&json).unwrap()).unwrap(), json);
        }
    }

    #[test]
    fn a_later_format_is_refused_by_name() {
        assert!(Run::parse(r#"{"format":2}"#).unwrap_err().to_string().contains("format is 2"));
    }

    #[test]
    fn quartiles_lie_between_the_samples() {
        let result = Measurement::default().with_samples(&[40.0, 10.0, 30.0, 20.0]);
        assert_eq!(format!("{} {:?}", result.median_ns, result.quartiles_ns), "25 [17.5, 32.5]");
    }

    #[test]
    fn a_ratio_pairs_the_laps_so_a_drift_cancels() {
        let with_laps = |laps_ns: Vec<f64>| Measurement { laps_ns, ..Measurement::default() };
        let quick = with_laps((1..=40).map(f64::from).collect());
        let slow = with_laps((1..=11).map(|lap| f64::from(2 * lap)).collect());
        assert_eq!(slow.divided_by(&quick).unwrap().to_string(), "2.00× (1.90–2.10)");
        assert_eq!(slow.divided_by(&with_laps(Vec::new())), None);
    }
}
