//! A club's games, from one file or several, as `club-files` read them and as the puzzle takes them.

use club_files::{Game, Reading, Roster};
use puzzles::pairs::Schedule;

use crate::account::{Account, Accounts, Settling};
use crate::error::Error;
use crate::players::names_in;

/// The games that a club has played.
#[derive(Debug)]
pub struct Club {
    /// Everyone in any of the files. Those of the first keep their numbers.
    pub(crate) roster: Roster,
    /// There is at least one.
    pub(crate) files: Vec<File>,
    /// The games that count.
    pub(crate) schedule: Schedule,
    pub(crate) accounts: Accounts,
}

#[derive(Debug)]
pub(crate) struct File {
    pub name: Option<String>,
    pub reading: Reading,
    /// The club's number for each of the file's players.
    numbers: Vec<u32>,
}

impl Club {
    /// Makes a club from a file that has been read. Its reports use the words of `settling` to say
    /// how to settle each doubt.
    ///
    /// # Errors
    /// Fails if there are too many players.
    pub fn new(reading: Reading, settling: Settling) -> Result<Self, Error> {
        Self::of_files((None, reading), Vec::new(), settling)
    }

    /// Makes a club from several files, each with a name for its reports to use. The same name is
    /// the same player in all of them, and each file's rounds are its own.
    ///
    /// # Errors
    /// Fails if there are too many players.
    pub fn of_files(
        first: (Option<String>, Reading),
        others: Vec<(Option<String>, Reading)>,
        settling: Settling,
    ) -> Result<Self, Error> {
        let mut roster = Roster::default();
        let mut files = Vec::new();
        let mut accounts = Vec::new();
        for (name, reading) in std::iter::once(first).chain(others) {
            let mut numbers = Vec::new();
            for player in 1..=reading.roster().len() {
                numbers.push(roster.add(reading.roster().name(player))?);
            }
            accounts.push(Account::new(&reading, name.clone(), settling));
            files.push(File { name, reading, numbers });
        }
        let mut schedule = Schedule::new(roster.len())?;
        for file in &files {
            for game in file.reading.games() {
                schedule.push(file.sides(game))?;
            }
        }
        Ok(Self { roster, files, schedule, accounts: Accounts(accounts) })
    }

    /// Says in sentences what had to be guessed about the files. Show these beside CSV, which has no
    /// place for them.
    pub fn doubts(&self) -> Vec<String> {
        self.accounts.each(Account::guesses)
    }

    /// Every game, whether it counts or is still to play.
    pub(crate) fn every_game(&self) -> Result<Schedule, Error> {
        let games = self
            .files
            .iter()
            .flat_map(|file| file.reading.all_games().iter().map(|game| file.sides(game)));
        Ok(Schedule::from_games(self.roster.len(), games)?)
    }

    pub(crate) fn names(&self) -> Vec<String> {
        names_in(&self.roster)
    }
}

impl File {
    /// Some of this file's players, by the club's numbers.
    pub fn in_club(&self, players: &[u32]) -> Vec<u32> {
        players.iter().map(|&player| self.numbers[player as usize - 1]).collect()
    }

    /// The sides of one of this file's games, by the club's numbers.
    pub fn sides(&self, game: &Game) -> Vec<Vec<u32>> {
        game.sides().map(|side| self.in_club(side)).collect()
    }
}
