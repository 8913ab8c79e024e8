//! The part of the report that `check` and `solve` share.

use puzzles::pairs::{Meetings, Schedule};
use serde::{Serialize, Serializer};

use crate::input;

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Limit {
    /// List at most this many missing pairs
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = input::count, allow_negative_numbers = true)]
    limit: u64,
}

#[derive(Serialize)]
pub struct Verdict<'a> {
    pub players: u32,
    pub games: usize,
    pub complete: bool,
    pub missing_count: u64,
    pub missing: Missing<'a>,
}

/// The first pairs that have not met, named as they are written out.
pub struct Missing<'a> {
    meetings: &'a Meetings,
    name: &'a dyn Fn(u32) -> String,
    pub limit: u64,
}

impl<'a> Verdict<'a> {
    pub fn new(
        schedule: &Schedule,
        meetings: &'a Meetings,
        name: &'a dyn Fn(u32) -> String,
        limit: &Limit,
    ) -> Self {
        Self {
            players: schedule.players(),
            games: schedule.games().len(),
            complete: meetings.is_complete(),
            missing_count: meetings.missing_count(),
            missing: Missing { meetings, name, limit: limit.limit },
        }
    }
}

impl Missing<'_> {
    pub fn pairs(&self) -> impl Iterator<Item = (u32, u32)> {
        self.meetings.missing().take(self.limit.try_into().unwrap_or(usize::MAX))
    }
}

impl Serialize for Missing<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.pairs().map(|(a, b)| [a, b].map(self.name)))
    }
}
