//! The players of a night that is carried on, after any are renamed, leave or join.

use std::str::FromStr;

use club_files::Roster;
use club_plan::nights::{Night, Round};
use puzzles::pairs::Game;

use super::error::NightError;
use super::request::NightRequest;
use crate::error::Error;

/// A new name for one player, in every round.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rename {
    /// The name on the sheet. Its letter case does not matter.
    pub old: String,
    /// The name from now on.
    pub new: String,
}

impl Rename {
    /// Gives the player with the `old` name the `new` one.
    pub fn new(old: impl Into<String>, new: impl Into<String>) -> Self {
        Self { old: old.into(), new: new.into() }
    }
}

/// Reads `OLD=NEW`.
impl FromStr for Rename {
    type Err = NightError;

    fn from_str(text: &str) -> Result<Self, NightError> {
        // A name may begin with the sign.
        let sign = text.match_indices('=').find(|&(at, _)| at > 0);
        match sign.map(|(at, _)| (text[..at].trim(), text[at + 1..].trim())) {
            Some((old, new)) if !new.is_empty() => Ok(Self::new(old, new)),
            _ => Err(NightError::UnclearRename(text.into())),
        }
    }
}

#[derive(Default)]
pub(super) struct Cast {
    pub roster: Roster,
    /// The sheet's roster, and the new number of each of its players who is still in the night.
    earlier: Roster,
    numbers: Vec<Option<u32>>,
    /// Those who played a kept round, and play no more.
    pub gone: Vec<u32>,
}

impl Cast {
    /// The players of a sheet, of whose `night` the first `keep` rounds are kept.
    pub fn of_sheet(
        sheet: &Roster,
        night: &Night,
        keep: u32,
        request: &NightRequest,
    ) -> Result<Self, Error> {
        let mut new_names = vec![None; sheet.len() as usize];
        for Rename { old, new } in &request.renames {
            let player = sheet.find(old).filter(|&player| new_names[player as usize - 1].is_none());
            let player = player.ok_or_else(|| NightError::NobodyToRename(old.clone()))?;
            if sheet.find(new).is_some_and(|other| other != player) {
                return Err(NightError::NameTaken(new.clone()).into());
            }
            new_names[player as usize - 1] = Some(new.as_str());
        }
        let mut leaving = Vec::new();
        for name in &request.without {
            leaving.push(sheet.find(name).ok_or_else(|| Error::NotInClub(name.clone()))?);
        }

        let kept_games = || night.rounds().iter().take(keep as usize).flat_map(Round::games);
        let has_played =
            |player| kept_games().flat_map(Game::players).any(|&other| other == player);
        let mut cast = Self { earlier: sheet.clone(), ..Self::default() };
        for (player, new_name) in (1..).zip(new_names) {
            if leaving.contains(&player) && !has_played(player) {
                cast.numbers.push(None);
                continue;
            }
            let name = new_name.unwrap_or(sheet.name(player));
            if cast.roster.find(name).is_some() {
                return Err(NightError::NameTaken(name.into()).into());
            }
            let number = cast.roster.add(name)?;
            cast.numbers.push(Some(number));
            if leaving.contains(&player) {
                cast.gone.push(number);
            }
        }
        Ok(cast)
    }

    /// The players of a new night.
    pub fn of_roster(roster: Roster) -> Self {
        Self { roster, ..Self::default() }
    }

    /// The player with this name, or who had it on the sheet.
    pub fn find(&self, name: &str) -> Option<u32> {
        self.roster.find(name).or_else(|| self.number(self.earlier.find(name)?))
    }

    /// The new number of one of the sheet's players.
    pub fn number(&self, player: u32) -> Option<u32> {
        self.numbers[player as usize - 1]
    }

    /// The sheet's night with the new numbers. It stops before any game of someone who was removed.
    pub fn renumbered(&self, night: &Night) -> Result<Night, NightError> {
        let numbers = |players: &[u32]| -> Vec<u32> {
            players.iter().filter_map(|&player| self.number(player)).collect()
        };
        let mut renumbered = Night::new(self.roster.len()).map_err(NightError::Puzzle)?;
        for round in night.rounds() {
            if round.games().flat_map(Game::players).any(|&player| self.number(player).is_none()) {
                break;
            }
            let games = round.games().map(|game| game.sides().map(numbers));
            renumbered.push(games, &numbers(round.resting())).map_err(NightError::Puzzle)?;
        }
        Ok(renumbered)
    }
}
