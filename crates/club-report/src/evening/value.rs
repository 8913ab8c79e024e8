//! The whole of a club night, as one checked value.

use club_files::write::court_name;
use club_plan::nights::{MAX_ROUNDS, Night};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use user_text::{excerpt, printable};

use super::courts::Courts;
use crate::error::Error;
use crate::players::{names_in, roster_of};
use crate::round::Round;
use crate::standings::{Ranking, Standings};

/// A club night: its players and when each is there, its courts, its rounds and scores, its remarks,
/// and how much of it has been played. [`Evening::apply`] makes every change to it.
///
/// It deserialises from the JSON of any night that was ever printed, and is checked as it does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self", default)]
pub struct Evening {
    pub(super) rounds: Vec<Round>,
    pub(super) players: Vec<String>,
    /// The courts in use, if the organiser gave them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) declared_courts: Option<Courts>,
    /// The courts that were in use before the last change of courts, the latest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) earlier_courts: Vec<String>,
    /// Who would come or go if the night went on.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) later: Vec<Later>,
    pub(super) played: Played,
    pub(super) by: Ranking,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) remarks: Vec<Remark>,
}

/// How many rounds are known to be over, whether or not they have scores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Played {
    pub rounds: u32,
    /// Whether the later rounds are known to be unplayed. The page knows that. The command does not,
    /// since play goes on after it prints a sheet.
    pub is_exact: bool,
}

/// Someone who comes or goes after the night's last round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Later {
    pub name: String,
    pub from_round: u32,
    pub is_here: bool,
}

/// A line that a person added to the sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Remark {
    /// The round that it stands under, or 0 at the top of the sheet.
    pub round: u32,
    pub text: String,
}

impl Evening {
    /// The names of all the players, including any who are away all night.
    pub fn players(&self) -> &[String] {
        &self.players
    }

    /// The rounds, played or not.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// How many rounds can no longer be planned again: those that were said to be over, and all up to
    /// the last that has a score.
    pub fn played(&self) -> u32 {
        self.played.rounds.max(self.last_scored())
    }

    /// How the standings are ranked.
    pub fn ranking(&self) -> Ranking {
        self.by
    }

    /// The courts as the organiser gave them, if they did.
    pub fn declared_courts(&self) -> Option<&Courts> {
        self.declared_courts.as_ref()
    }

    /// Each court that the night has had, and whether it is in use.
    pub fn courts(&self) -> Vec<(String, bool)> {
        let in_use = self.courts_in_use();
        let all = Courts::in_order(self.all_courts());
        all.into_iter().map(|name| (name.clone(), in_use.contains(&name))).collect()
    }

    /// The table of the players, from the scores so far.
    pub fn standings(&self) -> Standings {
        let mut games = Vec::new();
        for round in &self.rounds {
            for (index, game) in round.games.iter().enumerate() {
                let sides = game.iter().map(|side| self.numbers(side)).collect();
                games.push((sides, round.score(index).cloned()));
            }
        }
        Standings::new(self.players.iter().map(String::as_str), games.into_iter(), self.by)
    }

    /// The number of the last round with a score, or 0 if there is none.
    pub fn last_scored(&self) -> u32 {
        self.rounds.iter().rposition(Round::has_score).map_or(0, |index| index as u32 + 1)
    }

    /// The most games in one round, leaving out the first `skipped` rounds.
    pub(super) fn most_games(&self, skipped: u32) -> u32 {
        let rounds = self.rounds.iter().skip(skipped as usize);
        rounds.map(|round| round.games.len() as u32).max().unwrap_or(0)
    }

    pub(super) fn courts_in_use(&self) -> Vec<String> {
        let declared = self.declared_courts.as_ref().and_then(Courts::limit);
        Courts::choose(&self.known_courts(), declared.unwrap_or(self.most_games(0)))
    }

    /// Every court that the night has had, those in use first.
    pub(super) fn all_courts(&self) -> Vec<String> {
        Courts::each_once([self.courts_in_use(), self.known_courts()].concat())
    }

    /// The courts with names, in the order in which to use them.
    pub(super) fn known_courts(&self) -> Vec<String> {
        let mut names = self.declared_courts.as_ref().map_or(Vec::new(), Courts::names);
        names.extend(self.earlier_courts.clone());
        for round in self.rounds.iter().rev() {
            names.extend((0..round.games.len()).map(|game| round.court(game)));
        }
        Courts::each_once(names)
    }

    /// The players' numbers from 1. A stranger gets 0, which the planner refuses.
    pub(super) fn numbers(&self, names: &[String]) -> Vec<u32> {
        let place = |name| self.players.iter().position(|player| player == name);
        names.iter().map(|name| place(name).map_or(0, |index| index as u32 + 1)).collect()
    }

    pub(super) fn names(&self, numbers: &[u32]) -> Vec<String> {
        numbers.iter().map(|&player| self.players[player as usize - 1].clone()).collect()
    }

    /// The rounds as the planner knows them, with a number for each player.
    pub(super) fn numbered(&self) -> Result<Night, Error> {
        let named = |error| Error::of_planner(&error, &self.players);
        let mut night = Night::new(self.players.len() as u32).map_err(named)?;
        for round in &self.rounds {
            let games = round.games.iter().map(|game| game.iter().map(|side| self.numbers(side)));
            night.push(games, &self.numbers(&round.resting)).map_err(named)?;
        }
        Ok(night)
    }

    /// Checks the evening, and fills in what a sheet that was edited by hand leaves out: any name in
    /// a round is a player, and a player who neither plays nor rests in a round is absent from it.
    pub(super) fn checked(mut self) -> Result<Self, Error> {
        let mut roster = roster_of(&self.players)?;
        for round in &mut self.rounds {
            let playing = round.games.iter_mut().flatten().flatten();
            for name in playing.chain(&mut round.resting).chain(&mut round.absent) {
                let player = roster.add(name)?;
                *name = roster.name(player).into();
            }
            check_games(round)?;
        }
        self.players = names_in(&roster);
        for (index, numbered) in self.numbered()?.rounds().iter().enumerate() {
            self.rounds[index].resting = self.names(numbered.resting());
            self.rounds[index].absent = self.names(numbered.away());
        }
        let length = self.rounds.len() as u32;
        if length == 0 {
            return Err(Error::plain("the night has no rounds"));
        }
        // Someone may have deleted rounds from the sheet.
        self.played.rounds = self.played.rounds.min(length);
        self.later.retain(|later| (length + 1..=MAX_ROUNDS + 1).contains(&later.from_round));
        for later in &mut self.later {
            let player = roster.find(&later.name).ok_or(Error::NotInClub(later.name.clone()))?;
            later.name = roster.name(player).into();
        }
        self.earlier_courts.iter().try_for_each(|name| check_court(name))?;
        for remark in &mut self.remarks {
            remark.round = remark.round.min(length);
            let is_comment = remark.text.starts_with('#') && !remark.text.starts_with("#:");
            let sign = if is_comment { "" } else { "# " };
            remark.text = format!("{sign}{}", printable(remark.text.trim()));
        }
        Ok(self)
    }
}

fn check_games(round: &Round) -> Result<(), Error> {
    let fits = |count| count == 0 || count == round.games.len();
    if !fits(round.scores.len()) || !fits(round.court_names.len()) {
        return Err(Error::plain("a round must have one score and one court for each game"));
    }
    round.court_names.iter().try_for_each(|name| check_court(name))
}

fn check_court(name: &str) -> Result<(), Error> {
    if court_name(name) == Some(name) {
        return Ok(());
    }
    Err(Error::plain(format!("{} cannot name a court", excerpt(name))))
}

// With `remote = "Self"`, serde derives plain functions in place of its traits. These two call
// them, so that every evening which is deserialised is also checked.
impl<'de> Deserialize<'de> for Evening {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::deserialize(deserializer)?.checked().map_err(de::Error::custom)
    }
}

impl Serialize for Evening {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}
