//! The account of everything in a file that was not simply a game.

use super::doubt::{Doubt, Guess};
use super::error::Error;

#[derive(Clone, Debug, Default)]
pub struct Notes {
    /// The error of each bad game. Reading goes on past them, since they may be skipped.
    pub faults: Vec<Error>,
    pub doubts: Vec<Doubt>,
    /// The lines with anything besides games, rounds, courts, scores and rests.
    pub remarks: Vec<(u32, String)>,
}

impl Notes {
    pub fn doubt(&mut self, line: u32, guess: Guess, text: &str) {
        self.doubts.push(guess.at(line, text));
    }

    pub fn remark(&mut self, line: u32, text: &str) {
        self.remarks.push((line, text.into()));
    }

    /// Puts the notes in the order of their lines.
    pub fn sort(&mut self) {
        self.faults.sort_by_key(Error::line);
        self.doubts.sort_by_key(Doubt::line);
        self.remarks.sort_by_key(|&(line, _)| line);
        self.remarks.dedup();
    }
}
