//! The account of everything that was not simply a game: faults, doubts, and lines passed over.
//!
//! Each is noted at a *place*. That is a line, except in JSON, where it is the number of a game.

use crate::doubt::{Doubt, DoubtKind};
use crate::error::{Error, ErrorKind};
use crate::games::Games;
use crate::limits::Limit;
use crate::options::{Options, Remedy};

const MOST_DOUBTS: usize = 1000;

#[derive(Clone, Debug, Default)]
pub struct Notes {
    skip_invalid: bool,
    /// In JSON, the line of each place.
    json_lines: Vec<u32>,
    /// Bad games, with their places. Unless they are to be skipped, only the earliest is kept.
    pub faults: Vec<(u32, Error)>,
    fault_count: usize,
    /// Whether skipping the bad games could lose one that was played, or count one that was not.
    pub is_unsafe_to_skip: bool,
    pub doubts: Vec<Doubt>,
    pub doubt_count: usize,
    pub passed_over: Vec<u32>,
    /// The lines with anything besides games, rounds, courts, scores and rests, if they are kept.
    pub remarks: Vec<(u32, String)>,
    pub keeps_remarks: bool,
}

impl Notes {
    pub fn new(options: &Options) -> Self {
        Self {
            skip_invalid: options.skip_invalid,
            keeps_remarks: options.is_night,
            ..Self::default()
        }
    }

    /// The place of the next game in JSON, which is on the given line.
    pub fn next_json_place(&mut self, line: u32) -> u32 {
        self.json_lines.push(line);
        self.json_lines.len() as u32
    }

    /// The place of the latest game in JSON.
    pub fn last_json_place(&self) -> u32 {
        self.json_lines.len().max(1) as u32
    }

    pub fn line(&self, place: u32) -> u32 {
        self.json_lines.get(place as usize - 1).copied().unwrap_or(place)
    }

    pub fn error(&self, place: u32, kind: ErrorKind) -> Error {
        let error = kind.at(self.line(place));
        if self.json_lines.is_empty() { error } else { error.in_game(place) }
    }

    /// Notes a bad game. Reading goes on, since the whole file may show an earlier one.
    pub fn fault(&mut self, place: u32, kind: ErrorKind) -> Result<(), Error> {
        if matches!(kind, ErrorKind::Limit(_)) {
            return Err(self.error(place, kind));
        }
        self.is_unsafe_to_skip |= !matches!(kind, ErrorKind::CalledOff(_));
        if self.skip_invalid {
            self.faults.push((place, self.error(place, kind)));
        } else if self.faults.first().is_none_or(|&(earliest, _)| place < earliest) {
            self.faults = vec![(place, self.error(place, kind))];
        }
        self.fault_count += 1;
        Limit::BadGames
            .check(self.fault_count)
            .map_err(|limit| self.refusal().unwrap_or(limit.into()))
    }

    pub fn doubt(&mut self, line: u32, kind: DoubtKind) {
        self.doubt_offering(line, kind, Vec::new());
    }

    pub fn doubt_offering(&mut self, line: u32, kind: DoubtKind, offers: Vec<Remedy>) {
        self.doubt_count += 1;
        if self.doubts.len() < MOST_DOUBTS {
            self.doubts.push(Doubt { line, kind, offers });
        }
    }

    /// Takes back the doubts of some kind.
    pub fn withdraw(&mut self, is_of_kind: impl Fn(&DoubtKind) -> bool) {
        self.doubt_count -= self.doubts.extract_if(.., |doubt| is_of_kind(&doubt.kind)).count();
    }

    pub fn remark(&mut self, line: u32, text: &str) {
        if self.keeps_remarks {
            self.remarks.push((line, text.into()));
        }
    }

    pub fn pass_over(&mut self, place: u32) -> Result<(), Limit> {
        self.passed_over.push(place);
        Limit::OtherLines.check(self.passed_over.len())
    }

    /// The bad game that ends the reading, unless bad games are to be skipped.
    pub fn refusal(&self) -> Option<Error> {
        let (_, error) = self.faults.first().filter(|_| !self.skip_invalid)?;
        let mut error = error.clone();
        if !self.is_unsafe_to_skip {
            error.offers.push(Remedy::SkipInvalid);
        }
        Some(error)
    }

    /// Puts the notes in order. A place with a game, good or bad, was not passed over after all.
    pub fn close(&mut self, games: &Games) {
        self.faults.sort_by_key(|&(place, _)| place);
        self.doubts.sort_by_key(Doubt::line);
        self.remarks.sort_by_key(|&(line, _)| line);
        self.passed_over.sort_unstable();
        self.passed_over.dedup();
        let has_fault = |place| self.faults.binary_search_by_key(&place, |fault| fault.0).is_ok();
        self.passed_over.retain(|&place| !games.has_game_at(place) && !has_fault(place));
    }
}
