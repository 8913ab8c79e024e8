//! What a reader finds, before anything is decided from the whole file.
//!
//! A side is still the text that the file has for it. Whether `Hill & Dale` is one name or two
//! cannot be known until every game has been seen.

use crate::doubt::DoubtKind;
use crate::error::{Error, ErrorKind};
use crate::games::{Games, Slot};
use crate::grammar::{Holds, Role, counted, is_week};
use crate::limits::Limit;
use crate::notes::Notes;
use crate::options::Options;
use crate::strings::Strings;

/// At most this many unused columns are looked at, and this many different cells of each.
pub const MOST_UNUSED_COLUMNS: usize = 1000;
const MOST_UNUSED_CELLS: usize = 100;

#[derive(Default)]
pub struct Draft {
    /// Every distinct text that stands for a side, or for part of one.
    pub texts: Strings<Holds>,
    /// Their sides are lists of numbers in `texts`.
    pub games: Games,
    /// The names of days, rounds and courts, and the scores.
    pub labels: Strings,
    /// Every distinct text that is in no game.
    pub other_texts: Strings,
    /// The place of each such text, its number in `other_texts`, and what it is.
    pub others: Vec<(u32, u32, Other)>,
    pub unused_columns: Vec<UnusedColumn>,
    /// The places of the games that have no `vs`, in a file where others do.
    pub odd_games: Vec<u32>,
    /// The number in a heading such as `# 9 players on 2 courts`, which our own sheets have.
    pub stated_players: Option<usize>,
    only_played: bool,
    pub wants_scores: bool,
    pub notes: Notes,
}

/// Text that is in no game. What to make of it depends on who turns out to play.
#[derive(Clone, Copy)]
pub enum Other {
    /// People who sit out the round of this slot.
    Resting(Holds, Slot),
    /// Someone in a list of the players.
    Listed,
    /// A line that the grammar cannot explain.
    Prose,
    /// A row above the header, with tabs between its cells.
    Title,
    /// A row of a table that holds no games, likewise.
    Row,
    /// A heading that could be a player's name.
    Heading,
}

/// A column, or a JSON key, that is not read and has words in it.
pub struct UnusedColumn {
    pub line: u32,
    pub heading: String,
    /// Whether the heading is of a known kind, such as `Venue`.
    pub is_explained: bool,
    pub cells: Strings,
}

impl UnusedColumn {
    pub fn note(&mut self, cell: &str) {
        if self.cells.len() < MOST_UNUSED_CELLS {
            self.cells.add(cell, ());
        }
    }
}

impl Draft {
    pub fn new(options: &Options) -> Self {
        let notes = Notes::new(options);
        Self {
            notes,
            only_played: options.only_played,
            wants_scores: options.scores,
            ..Self::default()
        }
    }

    /// Adds a text to the side in hand.
    pub fn seat(&mut self, text: &str, holds: Holds) {
        let number = self.texts.add(text, holds);
        self.games.sides.push(number);
    }

    #[inline]
    pub fn end_side(&mut self) {
        self.games.sides.end_list();
    }

    #[inline]
    pub fn end_game(&mut self, place: u32, slot: Slot) -> Result<(), Error> {
        self.games.end_game(place, slot);
        Ok(Limit::Games.check(self.games.len())?)
    }

    /// Takes words that may call a game off. They are a fault, unless only played games count and
    /// this one has no result: then they mark it as not played.
    pub fn call_off(&mut self, slot: &mut Slot, words: &str) -> Result<(), ErrorKind> {
        let has_result = slot.played == Some(true);
        self.notes.is_unsafe_to_skip |= has_result;
        if has_result || !self.only_played {
            return Err(ErrorKind::CalledOff(words.into()));
        }
        slot.played = Some(false);
        Ok(())
    }

    /// Some clubs strike out the games that are done, so a game that is struck out still counts.
    pub fn strike_out_last_game(&mut self, text: &str) {
        self.games.mark_last_as_unplayed();
        if !self.only_played {
            let line = self.games.place(self.games.len() - 1);
            self.notes.doubt(line, DoubtKind::StruckOut(text.into()));
        }
    }

    /// The number of a label, unless it is empty.
    #[inline]
    pub fn label(&mut self, text: &str) -> Option<u32> {
        (!text.is_empty()).then(|| self.labels.add(text, ()))
    }

    /// The week, round or court that a heading or a key such as `Court 2` names.
    pub fn slot_named(&mut self, heading: &str) -> Slot {
        match counted(heading) {
            Some((Role::Round, week)) if is_week(heading) => {
                Slot { week: self.label(week), ..Slot::default() }
            }
            Some((Role::Round, round)) => Slot { round: self.label(round), ..Slot::default() },
            Some((Role::Court, court)) => Slot { court: self.label(court), ..Slot::default() },
            _ => Slot::default(),
        }
    }

    pub fn keep(&mut self, place: u32, text: &str, other: Other) -> Result<(), Error> {
        self.others.push((place, self.other_texts.add(text, ()), other));
        Ok(Limit::OtherLines.check(self.others.len())?)
    }

    pub fn fault(&mut self, place: u32, kind: ErrorKind) -> Result<(), Error> {
        self.notes.fault(place, kind)
    }

    /// The index of the unused column with this heading.
    pub fn unused_column(&mut self, line: u32, heading: &str, is_explained: bool) -> Option<usize> {
        let known = self.unused_columns.iter().position(|column| column.heading == heading);
        if known.is_some() || self.unused_columns.len() == MOST_UNUSED_COLUMNS {
            return known;
        }
        let heading = heading.to_owned();
        let cells = Strings::default();
        self.unused_columns.push(UnusedColumn { line, heading, is_explained, cells });
        Some(self.unused_columns.len() - 1)
    }
}
