//! What a suite has found so far: who passed which trials, who failed, and the measurements.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::{machine, memory};
use crate::Error;
use crate::report::{Measurement, Run, bytes, ranking, table};

pub struct Record {
    pub group: String,
    pub run: Run,
    pub failures: Vec<String>,
    trials: usize,
    /// For each contender of this group, the hashes of its right answers in trials.
    answers_in_trials: HashMap<String, HashSet<u64>>,
    /// The contenders of this group that have failed.
    out: HashSet<String>,
}

impl Record {
    pub fn new() -> Self {
        Self {
            group: "suite".into(),
            run: Run::new(machine::describe(), Vec::new()),
            failures: Vec::new(),
            trials: 0,
            answers_in_trials: HashMap::new(),
            out: HashSet::new(),
        }
    }

    pub fn start_group(&mut self, name: &str) {
        self.group = name.into();
        self.trials = 0;
        self.answers_in_trials.clear();
        self.out.clear();
    }

    pub fn name_a_trial(&mut self) -> String {
        self.trials += 1;
        format!("trial-{}", self.trials)
    }

    pub fn pass_a_trial(&mut self, contender: &str, hash_of_answer: u64) {
        self.answers_in_trials.entry(contender.into()).or_default().insert(hash_of_answer);
    }

    pub fn has_passed_trials(&self, contender: &str) -> bool {
        self.answers_in_trials.get(contender).is_some_and(|answers| answers.len() >= 2)
    }

    /// Takes a contender out of the rest of its group.
    pub fn fail(&mut self, contender: &str, case: &str, how: &str) {
        self.failures.push(format!("{}/{contender}/{case} {how}", self.group));
        self.out.insert(contender.into());
    }

    pub fn is_out(&self, contender: &str) -> bool {
        self.out.contains(contender)
    }

    pub fn finish(self, json: &Path) -> Result<String, Error> {
        if !self.failures.is_empty() {
            return Err(Error::Failed(self.failures));
        }
        if self.run.results.is_empty() {
            return Ok(String::new());
        }
        if memory::WEIGHS {
            return add_weights(&self.run.results, json);
        }
        self.run.save(json)?;
        let rankings = self.run.groups().into_iter().map(|group| ranking(&self.run, group));
        Ok(rankings.collect::<Vec<_>>().join("\n\n"))
    }
}

/// Adds weights to the timed results in a file, if there is one, and returns a table of them.
fn add_weights(weighed: &[Measurement], json: &Path) -> Result<String, Error> {
    if json.exists() {
        let mut timed = Run::load(json)?;
        for result in &mut timed.results {
            if let Some(same) = weighed.iter().find(|other| other.key() == result.key()) {
                result.peak_bytes = same.peak_bytes;
            }
        }
        timed.save(json)?;
    }
    let mut rows = Vec::new();
    for result in weighed {
        let peak = result.peak_bytes.map(bytes).unwrap_or_default();
        rows.push(vec![result.case.clone(), result.contender.clone(), peak]);
    }
    Ok(table(2, &["Size", "Contender", "Peak memory"], &rows))
}
