//! What a file turned out to hold.

use std::fmt;

use crate::clash::{self, Clash};
use crate::doubt::Doubt;
use crate::error::Error;
use crate::games::{Games, Slot};
use crate::layout::Layout;
use crate::notes::Notes;
use crate::roster::Roster;
use crate::rounds::Memo;
use crate::score::Score;
use crate::strings::Strings;

/// The games in a schedule, and an account of how they were found.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(crate) roster: Roster,
    pub(crate) games: Games,
    /// A player, and when they rest.
    pub(crate) rests: Vec<(u32, Slot)>,
    /// Whether the file has a place for those who rest, be it empty.
    pub(crate) speaks_of_rests: bool,
    pub(crate) labels: Strings,
    pub(crate) notes: Notes,
    pub(crate) layout: Layout,
    pub(crate) sheet: Option<String>,
    pub(crate) encoding: Option<&'static str>,
    pub(crate) side_columns: Vec<String>,
    pub(crate) kept_whole: Vec<u32>,
    pub(crate) memo: Memo,
}

impl Reading {
    /// Everyone whom the file names. Those who played come first.
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// Adds a player with no games, unless the roster has that name already. Returns their number.
    ///
    /// # Errors
    /// As [`Roster::add`].
    pub fn add_player(&mut self, name: &str) -> Result<u32, Error> {
        self.roster.add(name)
    }

    /// The games, in the order of the file. There is at least one.
    pub fn games(&self) -> impl ExactSizeIterator<Item = Game<'_>> + DoubleEndedIterator + Clone {
        (0..self.games.len()).map(|index| Game { reading: self, index })
    }

    /// Each time that the file says someone sat out or had a bye.
    pub fn rests(&self) -> impl ExactSizeIterator<Item = Rest<'_>> {
        self.rests.iter().map(|&(player, slot)| Rest { player, round: self.label(slot.round) })
    }

    /// Everyone who is in two games of one round. Rounds that start again, on a new date or in a
    /// new week, are different rounds.
    pub fn clashes(&self) -> Vec<Clash<'_>> {
        clash::find(&self.games, &self.labels, self.roster.len())
    }

    /// What had to be guessed, by line. At most 1,000 doubts are kept.
    pub fn doubts(&self) -> &[Doubt] {
        &self.notes.doubts
    }

    /// How many doubts there were, including any past the 1,000 that are kept.
    pub fn doubt_count(&self) -> usize {
        self.notes.doubt_count
    }

    /// The players whose names hold a sign such as `&` or `,`, and were judged to be one name.
    pub fn kept_whole(&self) -> &[u32] {
        &self.kept_whole
    }

    /// The layout that the reader found in the file.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// The sheet that was read, if the file is a workbook.
    pub fn sheet(&self) -> Option<&str> {
        self.sheet.as_deref()
    }

    /// The encoding that was taken, such as `windows-1251`, if the file is text and not Unicode.
    pub fn encoding(&self) -> Option<&'static str> {
        self.encoding
    }

    /// For each side, the headings of its columns, if the sides are in columns.
    pub fn side_columns(&self) -> &[String] {
        &self.side_columns
    }

    /// The numbers of the lines that hold something, but no game. For JSON it counts items, not lines.
    pub fn passed_over(&self) -> &[u32] {
        &self.notes.passed_over
    }

    /// The error of each game that [`Options::skip_invalid`](crate::Options::skip_invalid) left out.
    pub fn skipped(&self) -> impl ExactSizeIterator<Item = &Error> {
        self.notes.faults.iter().map(|(_, error)| error)
    }

    fn label(&self, number: Option<u32>) -> Option<&str> {
        number.map(|number| self.labels.get(number))
    }
}

/// One game. It has two or more sides, none empty, and nobody twice.
#[derive(Clone, Copy)]
pub struct Game<'a> {
    reading: &'a Reading,
    index: usize,
}

impl<'a> Game<'a> {
    /// The players of each side, by their numbers in the [`Roster`].
    #[inline]
    pub fn sides(self) -> impl ExactSizeIterator<Item = &'a [u32]> + Clone {
        self.reading.games.sides_of(self.index)
    }

    /// The round: `2` for `Round 2`, or a word such as `Final`.
    pub fn round(self) -> Option<&'a str> {
        self.reading.label(self.reading.games.slot(self.index).round)
    }

    /// The court, table or board: `B` for `Court B`.
    pub fn court(self) -> Option<&'a str> {
        self.reading.label(self.reading.games.slot(self.index).court)
    }

    /// The score, if the game has one and [`Options::scores`](crate::Options::scores) was set.
    pub fn score(self) -> Option<Score> {
        self.reading.label(self.reading.games.slot(self.index).score)?.parse().ok()
    }

    /// The game's line, or its row in a sheet, from 1.
    pub fn line(self) -> u32 {
        self.reading.notes.line(self.reading.games.place(self.index))
    }
}

impl fmt::Debug for Game<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.sides()).finish()
    }
}

/// Someone who was there and did not play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rest<'a> {
    /// The player's number in the [`Roster`].
    pub player: u32,
    /// The round, as [`Game::round`] gives it.
    pub round: Option<&'a str>,
}
