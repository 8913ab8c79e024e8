//! The one function that changes an evening. It never plans a played round again.

use cards_report::Context;
use user_text::excerpt;

use super::change::Change;
use super::draft::Draft;
use super::history::History;
use super::value::{Evening, Played};
use crate::error::Error;
use crate::setting::{KEEP, WITHOUT};

impl Evening {
    /// Returns the evening after these changes, in whatever order they are given. Any new rounds
    /// avoid the partners and opponents of the `history`. Played rounds keep their games, their
    /// courts and their scores.
    ///
    /// # Errors
    /// Fails if a change names nobody or no game, would undo a score, or leaves a round with no game.
    pub fn apply(
        &self,
        changes: &[Change],
        history: &History,
        context: &mut Context,
    ) -> Result<Self, Error> {
        let mut draft = Draft::new(self.clone());
        // Scores and the like come first, since they decide how many rounds are kept.
        for change in changes {
            draft.record(change)?;
        }
        draft.keep =
            if draft.keeps_all { self.rounds.len() as u32 } else { draft.evening.played() };
        for change in changes {
            draft.rearrange(change)?;
        }
        if draft.is_replanned || draft.length.is_some() {
            draft.plan(history, context)?;
        }
        draft.evening.checked()
    }
}

impl Draft {
    /// Makes a change that does not depend on how many rounds are kept.
    fn record(&mut self, change: &Change) -> Result<(), Error> {
        match *change {
            Change::Played(rounds) => self.set_played(Played { rounds, is_exact: true })?,
            Change::Keep(rounds) => self.set_played(Played { rounds, is_exact: false })?,
            Change::KeepAll => self.keeps_all = true,
            Change::Score { round, game, ref score } => {
                let found = self.evening.rounds.get_mut((round as usize).wrapping_sub(1));
                let found =
                    found.filter(|found| (1..=found.games.len()).contains(&(game as usize)));
                let missing = || Error::plain(format!("round {round} has no game {game}"));
                found.ok_or_else(missing)?.set_score(game as usize - 1, score.clone());
            }
            Change::RankBy(by) => self.evening.by = by,
            Change::Rename(ref rename) => self.rename(rename)?,
            Change::Rounds(rounds) => self.length = Some(rounds),
            Change::TeamSize(size) => self.team_size = Some(size),
            Change::Courts(ref courts) => {
                let mut before = self.evening.all_courts();
                before.retain(|name| !courts.names().contains(name));
                self.evening.earlier_courts = before;
                self.evening.declared_courts = Some(courts.clone());
            }
            _ => {}
        }
        Ok(())
    }

    /// Makes a change to who is there, from the first round that is not kept.
    fn rearrange(&mut self, change: &Change) -> Result<(), Error> {
        let next = self.keep + 1;
        match change {
            Change::Add(name) if self.place(name).is_some() => {
                let advice = "say that they are here, or give the newcomer another name";
                return Err(Error::plain(format!(
                    "{} is a player already; {advice}",
                    excerpt(name)
                )));
            }
            Change::Add(name) => {
                self.join(name)?;
                self.stay(name, None, None)?;
            }
            Change::Join(name) => self.join(name)?,
            Change::Stay { name, first, last } => self.stay(name, *first, *last)?,
            Change::Away(absence) => self.absences.push(absence.clone()),
            Change::Leave(name) => {
                let player = self.find(name, WITHOUT)?;
                self.attendance[player].set(next, None, false);
            }
            Change::Remove(name) => self.remove(self.find(name, WITHOUT)?),
            Change::Keep(_)
            | Change::KeepAll
            | Change::Replan
            | Change::Courts(_)
            | Change::TeamSize(_) => {}
            _ => return Ok(()),
        }
        self.is_replanned = true;
        Ok(())
    }

    fn set_played(&mut self, played: Played) -> Result<(), Error> {
        let (keep, scored, length) = (played.rounds, self.evening.last_scored(), self.old_length);
        if keep > length {
            let cause = format!("cannot keep {keep} rounds of a night that has {length}");
            return Err(Error::at(KEEP, cause));
        }
        if keep < scored {
            let advice = format!("keep at least {scored}, or take the score off the sheet");
            let cause = format!("round {scored} has a score, which would be lost; {advice}");
            return Err(Error::at(KEEP, cause));
        }
        let Played { rounds, is_exact } = self.evening.played;
        if keep < rounds && is_exact && !played.is_exact {
            let advice = format!("keep at least {rounds}, or correct the sheet");
            return Err(Error::at(KEEP, format!("{rounds} rounds are marked as played; {advice}")));
        }
        self.evening.played = played;
        Ok(())
    }
}
