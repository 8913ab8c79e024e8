//! The contest puzzle.

use std::io;

use serde::Serialize;

use super::contest;
use super::error::Error;
use super::verdict::Verdict;
use crate::report::Report;
use crate::text::Text;

/// A report on whether every pair has met. Its text is only `true` or `false`, as the contest
/// wants.
#[derive(Debug, Serialize)]
pub struct Solution(Verdict);

/// Answers the contest's input: the number of players, the number of games, and the games. It lists
/// at most `limit` of the pairs who have not met.
///
/// # Errors
/// Fails if the input is not valid. The error names the game that is at fault.
pub fn solve(input: &str, limit: u64) -> Result<Solution, Error> {
    let schedule = contest::parse(input)?;
    Ok(Solution(Verdict::new(&schedule, schedule.meetings()?, None, limit)))
}

impl Solution {
    /// The number of pairs who have not played against each other. The answer is `true` if it is 0.
    pub fn missing_count(&self) -> u64 {
        self.0.missing_count
    }
}

impl Report for Solution {
    fn write_text(&self, out: &mut dyn Text) -> io::Result<()> {
        writeln!(out, "{}", self.0.complete)
    }
}
