//! Opens a file as an evening: one that we wrote, or any other whose games are in rounds.

use club_files::{Doubt, Layout, Options, Reading};
use user_text::excerpt;

use super::from_json::{evening_in, foreign_key, our_json};
use super::from_reading::evening_of;
use super::value::Evening;
use crate::account::{Account, Settling};
use crate::error::Error;

/// A file that has been opened as an evening.
#[derive(Debug)]
pub struct Sheet {
    /// All that the file says of the night.
    pub evening: Evening,
    /// What the reader left out or took for granted.
    pub doubts: Vec<Doubt>,
    /// Each game that was passed over as a bad one.
    pub skipped: Vec<club_files::Error>,
    /// Something in the file for which an evening has no place, such as a further column. If there is
    /// nothing, the evening can be saved over the file.
    pub left_behind: Option<String>,
    pub(super) rests_assumed: bool,
    /// How the file was understood.
    pub account: Account,
}

impl Sheet {
    /// Opens the bytes of a file. Reports use the words of `settling` to say how to settle a doubt.
    ///
    /// # Errors
    /// Fails if the file cannot be read, has a game outside any round, or books someone twice.
    pub fn open(bytes: &[u8], options: &Options, settling: Settling) -> Result<Self, Error> {
        if let Some(night) = our_json(bytes) {
            let left_behind = foreign_key(&night);
            let evening = evening_in(night)?;
            let games = evening.rounds.iter().map(|round| round.games.len()).sum();
            return Ok(Self {
                account: Account::of_our_json(evening.players.len() as u32, games, settling),
                evening,
                doubts: Vec::new(),
                skipped: Vec::new(),
                left_behind,
                rests_assumed: false,
            });
        }
        let mut options = options.clone();
        options.scores = true;
        let reading = club_files::read(bytes, &options)?;
        let evening = evening_of(&reading)?;
        let has_rests = evening.rounds.iter().any(|round| !round.resting.is_empty());
        Ok(Self {
            doubts: reading.doubts().to_vec(),
            skipped: reading.skipped().cloned().collect(),
            left_behind: left_behind(&reading, bytes),
            rests_assumed: has_rests && !reading.lists_rests(),
            account: Account::new(&reading, None, settling),
            evening,
        })
    }
}

fn left_behind(reading: &Reading, bytes: &[u8]) -> Option<String> {
    let layout = reading.source.layout;
    if !matches!(layout, Layout::Lines | Layout::Table { .. }) {
        Some(format!("whatever else it holds as {layout}"))
    } else if let Some(column) = reading.other_columns.first() {
        Some(format!("the column {}", excerpt(column)))
    } else if let Some(fault) = reading.skipped().next() {
        Some(format!("the bad game on line {}", fault.line().unwrap_or(1)))
    } else {
        bytes.windows(4).any(|start| start == b"<!--").then(|| "a comment in `<!--`".into())
    }
}
