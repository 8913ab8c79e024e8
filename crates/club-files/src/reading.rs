//! What a file turned out to hold.

use std::collections::{HashMap, HashSet};

use crate::entries::When;
use crate::vocabulary::{Doubt, Error, Fault, Notes, Roster, Score, Source};

/// The games in a file, and an account of how they were found.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(crate) roster: Roster,
    pub(crate) games: Vec<Game>,
    /// Whether the games that are still to play count.
    pub(crate) counts_planned: bool,
    pub(crate) rests: Vec<(u32, When)>,
    pub(crate) speaks_of_rests: bool,
    pub(crate) notes: Notes,
    pub(crate) side_columns: Vec<String>,
    /// What kind of file it was.
    pub source: Source,
    /// The lines that hold something, but no game. JSON and PGN have none.
    pub passed_over: Vec<u32>,
    /// The players whose names hold a sign such as `&` or `,`, and were judged to be one name.
    pub kept_whole: Vec<u32>,
    /// Whether it is a plan or a night that we wrote. It may have been edited since.
    pub is_our_own: bool,
    /// The headings of a table's columns that hold more than rounds, courts, players and scores.
    pub other_columns: Vec<String>,
    /// The players who were named to [`Reading::add_player`].
    pub added: Vec<u32>,
}

/// One game. It has two or more sides, none empty, and nobody twice.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) line: u32,
    pub(crate) sides: Vec<Vec<u32>>,
    pub(crate) when: When,
    pub(crate) court: Option<String>,
    pub(crate) score: Option<Score>,
    pub(crate) is_played: bool,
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

/// Someone who is in two or more games of one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clash<'a> {
    /// The round, as [`Game::round`] gives it.
    pub round: &'a str,
    /// The player's number in the [`Roster`].
    pub player: u32,
}

/// The games that share a round, played or not, and who sat it out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Round<'a> {
    /// The round's label, as [`Game::round`] gives it.
    pub label: &'a str,
    /// The games, by court if the courts are numbered, and otherwise in the order of the file.
    pub games: Vec<&'a Game>,
    /// The players whom the file names as resting, each once.
    pub resting: Vec<u32>,
}

impl Reading {
    /// Everyone whom the file names. Those who are in a game come first.
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// Adds a player with no games, unless the roster has that name already. Returns their number.
    ///
    /// # Errors
    /// Fails if the name is blank.
    pub fn add_player(&mut self, name: &str) -> Result<u32, Error> {
        self.roster.add(name).inspect(|&player| self.added.push(player))
    }

    /// The games that count, in the order of the file: those that were played, or all of them with
    /// [`Options::planned`](crate::Options::planned).
    pub fn games(&self) -> impl ExactSizeIterator<Item = &Game> + DoubleEndedIterator + Clone {
        let counted = self.games.iter().filter(|game| game.is_played || self.counts_planned);
        counted.collect::<Vec<_>>().into_iter()
    }

    /// Every game, played or still to play. There is at least one.
    pub fn all_games(&self) -> &[Game] {
        &self.games
    }

    /// Each time that the file says someone sat out or had a bye.
    pub fn rests(&self) -> impl ExactSizeIterator<Item = Rest<'_>> {
        let rests = self.rests.iter();
        rests.map(|(player, when)| Rest { player: *player, round: when.round.as_deref() })
    }

    /// Whether the file says who rests in which round, even if that is nobody. If it does, anyone
    /// whom a round leaves out was away. If not, they may only have been resting.
    pub fn lists_rests(&self) -> bool {
        (self.speaks_of_rests || !self.rests.is_empty())
            && self.rests().all(|rest| rest.round.is_some())
    }

    /// The rounds, by number if they are all numbered, and otherwise in the order of the file.
    /// Rounds that start again, on a new date or in a new week, are different rounds.
    ///
    /// # Errors
    /// Fails unless every game is in a round.
    pub fn rounds(&self) -> Result<Vec<Round<'_>>, Error> {
        match self.games.iter().find(|game| game.when.round.is_none()) {
            Some(game) => Err(Fault::NoRound.at(game.line)),
            None => Ok(self.known_rounds()),
        }
    }

    /// Everyone who is in two games of one round, played or not.
    pub fn clashes(&self) -> Vec<Clash<'_>> {
        let mut clashes = Vec::new();
        for Round { label, games, .. } in self.known_rounds() {
            let mut booked = HashSet::new();
            let mut booked_again = HashSet::new();
            for &player in games.iter().flat_map(|game| game.sides.iter().flatten()) {
                if !booked.insert(player) && booked_again.insert(player) {
                    clashes.push(Clash { round: label, player });
                }
            }
        }
        clashes
    }

    fn known_rounds(&self) -> Vec<Round<'_>> {
        let mut rounds: Vec<Round> = Vec::new();
        let mut places = HashMap::new();
        let mut first_with_label = HashMap::new();
        for game in &self.games {
            let Some(label) = game.round() else { continue };
            let place = *places.entry(&game.when).or_insert(rounds.len());
            if place == rounds.len() {
                first_with_label.entry(label).or_insert(place);
                rounds.push(Round { label, games: Vec::new(), resting: Vec::new() });
            }
            rounds[place].games.push(game);
        }
        for (player, when) in &self.rests {
            // A rest may stand above the date of its round's games. Then it goes by the label alone.
            let by_label = || first_with_label.get(when.round.as_deref()?);
            if let Some(&place) = places.get(when).or_else(by_label) {
                rounds[place].resting.push(*player);
            }
        }
        for round in &mut rounds {
            round.resting.sort_unstable();
            round.resting.dedup();
            sort_if_numbered(&mut round.games, |game| game.court());
        }
        if first_with_label.len() == rounds.len() {
            sort_if_numbered(&mut rounds, |round| Some(round.label));
        }
        rounds
    }

    /// What was left out or taken for granted, by line.
    pub fn doubts(&self) -> &[Doubt] {
        &self.notes.doubts
    }

    /// How many doubts there are.
    pub fn doubt_count(&self) -> usize {
        self.notes.doubts.len()
    }

    /// Whatever the file has besides games, rounds, courts, scores and rests, each with its line:
    /// comments, and lines with times or other words in them.
    pub fn remarks(&self) -> impl Iterator<Item = (u32, &str)> {
        self.notes.remarks.iter().map(|(line, text)| (*line, text.as_str()))
    }

    /// The encoding that was taken, such as `windows-1251`, if the file is text and not Unicode.
    pub fn encoding(&self) -> Option<&'static str> {
        self.source.encoding
    }

    /// For each side, the headings of its columns, if the sides are in columns.
    pub fn side_columns(&self) -> &[String] {
        &self.side_columns
    }

    /// The error of each game that [`Options::skip_invalid`](crate::Options::skip_invalid) left out.
    pub fn skipped(&self) -> impl ExactSizeIterator<Item = &Error> {
        self.notes.faults.iter()
    }
}

fn sort_if_numbered<'a, T>(items: &mut [T], label: impl Fn(&T) -> Option<&'a str>) {
    let number = |item: &T| label(item).and_then(|label| label.parse::<u32>().ok());
    if items.iter().all(|item| number(item).is_some()) {
        items.sort_by_key(number);
    }
}

impl Game {
    /// The players of each side, by their numbers in the [`Roster`].
    pub fn sides(&self) -> impl ExactSizeIterator<Item = &[u32]> + Clone {
        self.sides.iter().map(Vec::as_slice)
    }

    /// The round: `2` for `Round 2`, or a word such as `Final`.
    pub fn round(&self) -> Option<&str> {
        self.when.round.as_deref()
    }

    /// The court, table or board: `B` for `Court B`.
    pub fn court(&self) -> Option<&str> {
        self.court.as_deref()
    }

    /// The score, if the game was played and has one that could be read.
    pub fn score(&self) -> Option<Score> {
        self.score.clone()
    }

    /// Whether the game was played. It is still to play if it is marked so, or if it has no result in a
    /// file where others have one.
    pub fn is_played(&self) -> bool {
        self.is_played
    }

    /// The game's line, or its row in a sheet, from 1.
    pub fn line(&self) -> u32 {
        self.line
    }
}
