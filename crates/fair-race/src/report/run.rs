//! The results of a run, which are also the form in which a run is saved.

use std::env::consts::{ARCH, OS};
use std::path::Path;
use std::{fs, thread};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::measurement::Measurement;
use crate::Error;

/// Saved runs must open in every later release: raise this only with a migration in `load`.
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

impl Run {
    /// Makes a run of these results.
    pub fn new(machine: String, results: Vec<Measurement>) -> Self {
        Self { format: FORMAT, machine, results }
    }

    /// Makes a run whose machine is described as in `AMD EPYC, AVX2, 2 cores, linux`.
    pub(crate) fn on_this_machine(results: Vec<Measurement>) -> Self {
        let cpu = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
        let model = cpu.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
        let vectors = ["avx512f", "avx2"].into_iter().find(|flag| cpu.contains(flag));

        let mut parts = vec![model.map_or(ARCH, |(_, model)| model).to_owned()];
        parts.extend(vectors.map(str::to_uppercase));
        parts.extend(thread::available_parallelism().map(|cores| format!("{cores} cores")));
        parts.push(OS.to_owned());
        Self::new(parts.join(", "), results)
    }

    /// Reads a run from its JSON file.
    ///
    /// # Errors
    ///
    /// Fails if the file cannot be read, is not a run, or was written by a later release.
    pub fn load(path: &Path) -> Result<Self, Error> {
        let read = || -> Result<Self, Box<dyn std::error::Error>> {
            let json = fs::read_to_string(path)?;
            let run: Value = serde_json::from_str(json.trim_start_matches('\u{feff}'))?;
            match &run["format"] {
                format if format == FORMAT => Ok(serde_json::from_value(run)?),
                other => Err(format!("its format is {other}, not {FORMAT}").into()),
            }
        };
        read().map_err(|cause| Error::file(path, cause))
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

    /// The name and the series of each contender of a group, ready for [`plot`](super::plot()).
    pub fn lines(&self, group: &str) -> Vec<super::Line> {
        self.contenders(group).into_iter().map(|it| (it.into(), self.series(group, it))).collect()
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
fn distinct<T: PartialEq>(values: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = Vec::new();
    for value in values {
        if !seen.contains(&value) {
            seen.push(value);
        }
    }
    seen
}
