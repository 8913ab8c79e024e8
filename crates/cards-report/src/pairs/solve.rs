//! The answer to the pairs puzzle.

use std::{fmt, io};

use puzzles::pairs::{Meetings, Schedule};
use serde::{Serialize, Serializer};

use super::contest;
use crate::error::Error;
use crate::report::Report;
use crate::text::Text;

/// A report on whether every pair has met. Its text is only `true` or `false`, as the contest wants.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// The number of players.
    pub players: u32,
    /// The number of games.
    pub games: usize,
    /// Whether everyone has played against everyone.
    pub complete: bool,
    /// The number of pairs who have not played against each other.
    pub missing_count: u64,
    /// The first of those pairs.
    pub missing: MissingPairs,
}

/// The first pairs of players who have not met. They are found and named only as they are listed.
pub struct MissingPairs {
    meetings: Meetings,
    limit: usize,
    name: Box<dyn Fn(u32) -> String + Send + Sync>,
}

/// Answers the contest's input: the number of players, the number of games, and the games. It lists
/// at most `limit` of the pairs who have not met.
///
/// # Errors
/// Fails if the input is not valid. The error names the game that is at fault.
pub fn solve(input: &str, limit: u64) -> Result<Solution, Error> {
    let schedule = contest::parse(input)?;
    Ok(Solution::new(&schedule, schedule.meetings()?, limit, |player| player.to_string()))
}

impl Solution {
    /// Reports on the `meetings` of a schedule. It lists at most `limit` of the pairs who have not
    /// met, and calls `name` for the name of each player in them.
    pub fn new(
        schedule: &Schedule,
        meetings: Meetings,
        limit: u64,
        name: impl Fn(u32) -> String + Send + Sync + 'static,
    ) -> Self {
        let limit = limit.try_into().unwrap_or(usize::MAX);
        Self {
            players: schedule.players(),
            games: schedule.games().len(),
            complete: meetings.is_complete(),
            missing_count: meetings.missing_count(),
            missing: MissingPairs { meetings, limit, name: Box::new(name) },
        }
    }
}

impl Report for Solution {
    fn write_text(&self, out: &mut dyn Text) -> io::Result<()> {
        writeln!(out, "{}", self.complete)
    }
}

impl MissingPairs {
    /// Lists the two names of each pair.
    pub fn pairs(&self) -> impl Iterator<Item = [String; 2]> {
        self.meetings.missing().take(self.limit).map(|(a, b)| [(self.name)(a), (self.name)(b)])
    }
}

impl Serialize for MissingPairs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.pairs())
    }
}

impl fmt::Debug for MissingPairs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.pairs()).finish()
    }
}
