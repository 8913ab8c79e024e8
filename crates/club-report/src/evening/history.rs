//! The games of earlier nights, and what tonight repeats of them.

use std::collections::{HashMap, HashSet};

use cards_report::text::wording::counted;
use club_files::{Doubt, Options};
use club_plan::nights::{Night, Round};
use serde::Serialize;
use user_text::{key, listing};

use super::from_json::evening_in_json;
use super::from_reading::{evening_of, names_on};
use super::value::Evening;
use crate::error::Error;

/// The names on each side of a game.
type Game = Vec<Vec<String>>;

/// Earlier nights, whose partners and opponents count as met. Only the games that were played count,
/// and a night that is added twice counts once.
#[derive(Clone, Debug, Default)]
pub struct History {
    nights: Vec<Vec<Game>>,
}

/// What tonight has in common with the earlier nights.
#[derive(Debug, Serialize)]
pub(super) struct Repeats {
    nights: usize,
    /// How many of tonight's partnerships, and of its pairs of opponents, were so before.
    repeated_partners: usize,
    repeated_opponents: usize,
    /// Tonight's players who are in no earlier game. One may be a name that is spelled differently.
    newcomers: Vec<String>,
}

impl History {
    /// Adds the games of an evening that have a score, or are in a round that is over. If nothing
    /// shows where the evening stopped, it adds them all.
    pub fn add(&mut self, evening: &Evening) {
        let Evening { rounds, played, .. } = evening;
        let counts_all = evening.last_scored() == 0 && !(played.is_exact && played.rounds > 0);
        let mut games = Vec::new();
        for (number, round) in (1..).zip(rounds) {
            for (index, game) in round.games.iter().enumerate() {
                if counts_all || number <= played.rounds || round.score(index).is_some() {
                    games.push(game.to_vec());
                }
            }
        }
        self.add_games(games);
    }

    /// Adds the games in any club's file, apart from those still to play. Returns the doubts about it.
    ///
    /// # Errors
    /// Fails if the file cannot be read.
    pub fn add_file(&mut self, bytes: &[u8], options: &Options) -> Result<Vec<Doubt>, Error> {
        if let Some(evening) = evening_in_json(bytes)? {
            self.add(&evening);
            return Ok(Vec::new());
        }
        let reading = club_files::read(bytes, options)?;
        if reading.is_our_own
            && let Ok(evening) = evening_of(&reading)
        {
            self.add(&evening);
        } else {
            self.add_games(reading.games().map(|game| names_on(game, &reading)).collect());
        }
        Ok(reading.doubts().to_vec())
    }

    /// The games of each night, as the names on each side.
    pub fn nights(&self) -> &[Vec<Game>] {
        &self.nights
    }

    /// If one list of games begins with another, they are one night that was saved at two times,
    /// and only the longer is kept.
    fn add_games(&mut self, games: Vec<Game>) {
        if !self.nights.iter().any(|night| night.starts_with(&games)) {
            self.nights.retain(|night| !games.starts_with(night));
            self.nights.push(games);
        }
    }

    /// The sides of each game, with only these players on them, by their numbers from 1.
    pub(super) fn among(&self, players: &[String]) -> Vec<Vec<Vec<u32>>> {
        let numbers: HashMap<String, u32> = players.iter().map(|name| key(name)).zip(1..).collect();
        let present = |side: &Vec<String>| {
            side.iter().filter_map(|name| numbers.get(&key(name)).copied()).collect()
        };
        self.nights.iter().flatten().map(|game| game.iter().map(present).collect()).collect()
    }

    /// `None` if there are no earlier nights.
    pub(super) fn repeats(&self, tonight: &Night, players: &[String]) -> Option<Repeats> {
        let games = self.among(players);
        let before: HashSet<_> = games.iter().flat_map(|sides| meetings(sides)).collect();
        let mut again = HashSet::new();
        for game in tonight.rounds().iter().flat_map(Round::games) {
            let sides: Vec<Vec<u32>> = game.sides().map(<[u32]>::to_vec).collect();
            again.extend(meetings(&sides).into_iter().filter(|meeting| before.contains(meeting)));
        }
        let seen: HashSet<u32> = games.into_iter().flatten().flatten().collect();
        let newcomers = (1..).zip(players).filter(|(player, _)| !seen.contains(player));
        let repeated_partners = again.iter().filter(|&&(.., are_partners)| are_partners).count();
        (!self.nights.is_empty()).then(|| Repeats {
            nights: self.nights.len(),
            repeated_partners,
            repeated_opponents: again.len() - repeated_partners,
            newcomers: newcomers.map(|(_, name)| name.clone()).collect(),
        })
    }
}

/// Each two players of a game, the lower number first, and whether they are on one side.
fn meetings(sides: &[Vec<u32>]) -> Vec<(u32, u32, bool)> {
    let mut meetings = Vec::new();
    for side in sides {
        for &player in side {
            let others = sides.iter().flatten().filter(|&&other| other > player);
            meetings.extend(others.map(|other| (player, *other, side.contains(other))));
        }
    }
    meetings
}

impl Repeats {
    pub fn sentences(&self) -> Vec<String> {
        let mut lines = vec![format!(
            "Repeated from {}: {} and {} of opponents.",
            counted(self.nights, "earlier night"),
            counted(self.repeated_partners, "partnership"),
            counted(self.repeated_opponents, "pair"),
        )];
        if !self.newcomers.is_empty() {
            lines.push(format!("In no earlier night: {}.", listing(self.newcomers.iter())));
        }
        lines
    }
}
