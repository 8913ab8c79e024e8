//! A club's games, as `club-files` read them and as the puzzle takes them.

use std::sync::Arc;

use club_files::{Game, Reading};
use puzzles::pairs::Schedule;

use super::account::{Account, Settling};
use super::error::Error;
use super::names::Names;

/// The games that a club has played.
#[derive(Debug)]
pub struct Club {
    pub(super) reading: Arc<Reading>,
    pub(super) schedule: Schedule,
    pub(super) account: Account,
}

impl Club {
    /// Makes a club from a file that has been read. Its reports use the words of `settling` to say
    /// how to settle each doubt.
    ///
    /// # Errors
    /// Fails if there are too many players.
    pub fn new(reading: Reading, settling: Settling) -> Result<Self, Error> {
        let games = reading.games().map(Game::sides);
        Ok(Self {
            schedule: Schedule::from_games(reading.roster().len(), games)?,
            account: Account::new(&reading, settling),
            reading: Arc::new(reading),
        })
    }

    /// Says in sentences what had to be guessed about the file. Show these beside CSV, which has no
    /// place for them.
    pub fn doubts(&self) -> Vec<String> {
        self.account.guesses()
    }

    pub(super) fn names(&self) -> Names {
        Names::Read(Arc::clone(&self.reading))
    }
}
