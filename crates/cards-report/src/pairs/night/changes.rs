//! Who has come and who has gone, part of the way through a night.

use std::ops::RangeInclusive;

use puzzles::nights::MAX_ROUNDS;

use super::absence::Absence;
use super::error::NightError;
use super::planned::PlannedNight;
use super::request::NightRequest;
use crate::context::Context;
use crate::pairs::club::Club;
use crate::pairs::error::Error;
use crate::pairs::players::Players;

/// What has changed since a night was planned. Give it to [`NightRequest::replan_with`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Changes {
    /// The number of rounds that have been played, and are kept.
    pub played: u32,
    /// The names of those who join, and are not on the sheet.
    pub newcomers: Vec<String>,
    /// The players whose arrival or departure has changed. All the others keep the absences that
    /// the sheet has for them.
    pub stays: Vec<Stay>,
}

/// When one player is there, among the rounds that are still to play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stay {
    /// The player's name. Its letter case does not matter.
    pub name: String,
    /// Whether the player has gone, and plays no more. If so, `first` and `last` are not used.
    pub has_left: bool,
    /// The first round that the player is there for, if they are late.
    pub first: Option<u32>,
    /// The last round that the player is there for, if they leave early.
    pub last: Option<u32>,
}

impl NightRequest {
    /// Plans the rest of the club's night again, after some changes. It has the same defaults as
    /// [`NightRequest::replan`].
    ///
    /// # Errors
    /// Fails where [`NightRequest::replan`] does. It also fails if no round is left to plan, if a
    /// newcomer is a player already, or if a stay is outside the rounds still to play.
    pub fn replan_with(
        &self,
        club: Club,
        changes: &Changes,
        context: &mut Context,
    ) -> Result<PlannedNight, Error> {
        let next = changes.played.saturating_add(1);
        let last = self.rounds.unwrap_or(MAX_ROUNDS);
        if last < next {
            return Err(NightError::NothingToReplan(next).into());
        }
        let roster = club.reading.roster();
        if let Some(name) = changes.newcomers.iter().find(|name| roster.find(name).is_some()) {
            return Err(NightError::AlreadyPlaying(name.clone()).into());
        }

        let mut request = self.clone();
        let mut joining = changes.newcomers.clone();
        for stay in &changes.stays {
            // They join afresh, which drops the absences that the sheet has for them.
            joining.push(stay.name.clone());
            request.away.extend(stay.absences(next..=last)?);
        }
        request.replan(club, Some(changes.played), &Players::Named(joining), context)
    }
}

/// Reports on the night that is on a club's sheet, and plans nothing.
///
/// # Errors
/// Fails if the sheet has no rounds, or books someone twice in a round.
pub fn reopen(club: Club) -> Result<PlannedNight, Error> {
    let rounds = club.reading.rounds().map_err(NightError::from)?.len() as u32;
    let request = NightRequest { rounds: Some(rounds), ..NightRequest::default() };
    // Every round is kept, so the seed makes no difference.
    request.replan(club, None, &Players::Named(Vec::new()), &mut Context::new(0))
}

impl Stay {
    /// The rounds that this player misses, among those still to play.
    fn absences(&self, to_play: RangeInclusive<u32>) -> Result<Vec<Absence>, NightError> {
        let (next, end) = to_play.clone().into_inner();
        if self.has_left {
            return Ok(vec![Absence::new(&self.name, next, None)]);
        }
        let first = self.first.unwrap_or(next);
        if !to_play.contains(&first) {
            return Err(NightError::BadFirstRound(self.name.clone(), to_play));
        }
        let last = self.last.unwrap_or(end);
        if !(first..=end).contains(&last) {
            return Err(NightError::BadLastRound(self.name.clone(), first..=end));
        }

        let mut absences = Vec::new();
        if first > next {
            absences.push(Absence::new(&self.name, next, Some(first - 1)));
        }
        if last < end {
            absences.push(Absence::new(&self.name, last + 1, None));
        }
        Ok(absences)
    }
}
