//! An evening while it is being changed, and what can happen to its players.

use cards_report::Setting;
use club_plan::nights::MAX_ROUNDS;
use user_text::{excerpt, key};

use super::attendance::Attendance;
use super::change::{Absence, Rename};
use super::value::Evening;
use crate::error::Error;
use crate::players::roster_of;
use crate::round::Round;
use crate::setting::{AWAY, FIRST_ROUND, LAST_ROUND, RENAME};

#[derive(Default)]
pub(super) struct Draft {
    pub evening: Evening,
    /// One for each of the evening's players.
    pub attendance: Vec<Attendance>,
    pub renames: Vec<Rename>,
    /// How many rounds stay as they are.
    pub keep: u32,
    pub keeps_all: bool,
    /// Whether a change calls for new games in the rounds that are not kept.
    pub is_replanned: bool,
    /// The number of rounds that a change asked for.
    pub length: Option<u32>,
    pub old_length: u32,
    pub team_size: Option<u32>,
    /// The most games in one of the old rounds. It is the number of courts, if none are declared.
    pub courts_filled: u32,
    pub absences: Vec<Absence>,
}

impl Draft {
    pub fn new(evening: Evening) -> Self {
        Self {
            attendance: evening.players.iter().map(|name| Attendance::of(name, &evening)).collect(),
            old_length: evening.rounds.len() as u32,
            team_size: evening.numbered().ok().and_then(|night| night.team_size()),
            courts_filled: evening.most_games(0),
            evening,
            ..Self::default()
        }
    }

    pub fn place(&self, name: &str) -> Option<usize> {
        let wanted = key(name);
        self.evening.players.iter().position(|player| key(player) == wanted)
    }

    /// The place of the player who has this name, or had it before these changes.
    pub fn find(&self, name: &str, setting: Setting) -> Result<usize, Error> {
        let rename = self.renames.iter().find(|rename| key(&rename.old) == key(name));
        let place = self.place(name).or_else(|| self.place(&rename?.new));
        place.ok_or_else(|| Error::at(setting, Error::NotInClub(name.into()).to_string()))
    }

    pub fn rename(&mut self, rename: &Rename) -> Result<(), Error> {
        let Rename { old, new } = rename;
        let refusal =
            |name, cause| Error::of_player(old, RENAME, format!("{} {cause}", excerpt(name)));
        let Some(player) = self.place(old) else {
            return Err(refusal(old, "is not one of the players, or has a new name already"));
        };
        // A name that is given up is still taken, so that the order of the changes does not matter.
        let was_taken = self.renames.iter().any(|earlier| key(&earlier.old) == key(new));
        if was_taken || self.place(new).is_some_and(|other| other != player) {
            return Err(refusal(new, "is another player's name; choose one that nobody has"));
        }
        let Evening { players, rounds, later, .. } = &mut self.evening;
        let old = players[player].clone();
        let mut names: Vec<&mut String> = players.iter_mut().collect();
        names.extend(later.iter_mut().map(|later| &mut later.name));
        for Round { games, resting, absent, .. } in rounds {
            names.extend(games.iter_mut().flatten().flatten().chain(resting).chain(absent));
        }
        names.into_iter().filter(|name| **name == old).for_each(|name| *name = new.trim().into());
        self.renames.push(rename.clone());
        Ok(())
    }

    pub fn join(&mut self, name: &str) -> Result<(), Error> {
        let player = self.place(name).unwrap_or(self.attendance.len());
        if player == self.attendance.len() {
            self.evening.players.push(name.trim().into());
            self.attendance.push(Attendance::never());
            roster_of(&self.evening.players)?;
        }
        self.attendance[player].set(self.keep + 1, None, true);
        Ok(())
    }

    pub fn stay(&mut self, name: &str, first: Option<u32>, last: Option<u32>) -> Result<(), Error> {
        let player = self.find(name, AWAY)?;
        let next = self.keep + 1;
        let end = self.length().unwrap_or(MAX_ROUNDS);
        let first = first.unwrap_or(next);
        let refusal = |setting, from| {
            let cause = format!("the {setting} of {} must be from {from} to {end}", excerpt(name));
            Err(Error::of_player(name, setting, cause))
        };
        if end < next {
            let cause = format!("the night must reach round {next} to be replanned");
            return Err(Error::at(Setting::Rounds, cause));
        } else if !(next..=end).contains(&first) {
            return refusal(FIRST_ROUND, next);
        } else if last.is_some_and(|last| !(first..=end).contains(&last)) {
            return refusal(LAST_ROUND, first);
        }
        self.attendance[player].set(next, None, false);
        self.attendance[player].set(first, last, true);
        Ok(())
    }

    pub fn remove(&mut self, player: usize) {
        let Evening { players, rounds, .. } = &mut self.evening;
        let has_game = |round: &Round| round.playing().any(|name| *name == players[player]);
        let first_game = rounds.iter().position(has_game).unwrap_or(rounds.len());
        if first_game < self.keep as usize {
            return self.attendance[player].set(self.keep + 1, None, false);
        }
        // The rounds from their first game on must go. The planner starts from those that are left.
        rounds.truncate(first_game);
        let name = players.remove(player);
        self.attendance.remove(player);
        for round in rounds {
            round.resting.retain(|other| *other != name);
            round.absent.retain(|other| *other != name);
        }
    }

    /// The rounds in all, or `None` if the planner is to choose.
    pub fn length(&self) -> Option<u32> {
        self.length.or((!self.keeps_all).then_some(self.old_length))
    }
}
