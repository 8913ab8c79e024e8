//! What the checks of a race leave to be timed, and how `cargo race` asks a benchmark about it.
//!
//! `cargo race` first starts a benchmark in the role [`Role::Check`], and reads a [`Plan`] for each
//! race. It then starts it many times in the role [`Role::Serve`], and sends it [`Request`]s.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::console::remark;
use crate::report::{Measurement, Run, plot, ranking};

/// The environment variable that holds a benchmark's [`Role`], as JSON.
pub const ROLE: &str = "FAIR_RACE_ROLE";
/// What starts a line for `cargo race`, among whatever else a benchmark prints.
pub const MARKER: &str = "fair-race says ";

#[derive(Serialize, Deserialize)]
pub enum Role {
    /// Check every race and print its plan. A call may take `slack` times as long as usual.
    Check { slack: u32 },
    /// Answer requests about the race of this name.
    Serve { race: String },
}

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Make the inputs of a case after `padding` unused bytes.
    Load { case: Case, padding: usize },
    /// Time this contender for one slice.
    Turn { contender: String },
}

#[derive(Default, Serialize, Deserialize)]
pub struct Plan {
    pub race: String,
    pub cases: Vec<Case>,
    /// The rows that cannot be timed because their contender has dropped out.
    pub too_slow: Vec<String>,
    /// Sentences that say what is not timed, and why.
    pub notes: Vec<String>,
    /// A report on each contender that failed.
    pub failures: Vec<String>,
    /// Did the filter leave out any row?
    pub is_filtered: bool,
}

/// One size of one kind of input.
#[derive(Clone, Serialize, Deserialize)]
pub struct Case {
    /// The name of the race, followed by that of the kind if it has one, as in `sorts/reversed`.
    pub group: String,
    pub size: usize,
    /// How many inputs are timed. Their seeds count from 1.
    pub inputs: u64,
    /// A result for each contender that is to be timed. The checks fill in all but the times.
    pub results: Vec<Measurement>,
}

/// The name by which a row is listed and filtered.
pub fn row_name(group: &str, contender: &str, size: impl std::fmt::Display) -> String {
    format!("{group}/{contender}/{size}")
}

impl Plan {
    /// The results of all the cases.
    pub fn run(&self) -> Run {
        Run::on_this_machine(self.cases.iter().flat_map(|case| case.results.clone()).collect())
    }

    /// Writes the results in `folder` as JSON and plots, and returns them as text.
    pub fn report(&self, folder: &Path) -> Result<String, Error> {
        let run = self.run();
        // A part of the results must not take the place of the whole.
        let part = if self.is_filtered { ".filtered" } else { "" };
        let json = folder.join(format!("{}{part}.json", file_name(&self.race)));
        let mut lines = Vec::new();
        if !self.cases.is_empty() {
            run.save(&json)?;
            remark(format!("Wrote {}, with its plot beside it", json.display()));
        }
        for group in run.groups() {
            let svg = folder.join(format!("{}{part}.svg", file_name(group)));
            plot(&svg, group, "size", &run.lines(group))?;
            lines.push(format!("\n### {group}\n\n{}", ranking(&run, group)));
        }
        lines.extend(self.notes.iter().cloned());
        Ok(lines.join("\n"))
    }
}

/// A race's name, with a dash for each character that a file's name might not allow.
pub fn file_name(name: &str) -> String {
    name.replace(|c: char| !c.is_alphanumeric() && c != '_', "-")
}
