//! Who has come and who has gone, part of the way through a night.

use std::ops::RangeInclusive;

use club_plan::nights::MAX_ROUNDS;

use super::absence::Absence;
use super::error::NightError;
use super::planned::PlannedNight;
use super::request::NightRequest;
use crate::club::Club;
use crate::error::Error;
use crate::players::Players;
use cards_report::Context;
use user_text::key;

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
    /// [`NightRequest::replan`]. It keeps every round up to the last that has a score, even if
    /// `changes` says that fewer were played.
    ///
    /// # Errors
    /// Fails where [`NightRequest::replan`] does. It also fails if the night ends too soon for a
    /// change, if a newcomer is a player already, or if a stay is outside the rounds still to play.
    pub fn replan_with(
        &self,
        club: Club,
        changes: &Changes,
        context: &mut Context,
    ) -> Result<PlannedNight, Error> {
        let rounds = club.sheet().rounds().map_err(NightError::from)?;
        let last_scored =
            rounds.iter().rposition(|round| round.games.iter().any(|game| game.score().is_some()));
        let played = changes.played.max(last_scored.map_or(0, |index| index as u32 + 1));
        let next = played.saturating_add(1);
        let last = self.rounds.unwrap_or(MAX_ROUNDS);
        let needs_a_round =
            !changes.newcomers.is_empty() || changes.stays.iter().any(|stay| !stay.has_left);
        if last < next && needs_a_round {
            return Err(NightError::NothingToReplan(next).into());
        }
        let roster = &club.roster;
        if let Some(name) = changes.newcomers.iter().find(|name| roster.find(name).is_some()) {
            return Err(NightError::AlreadyPlaying(name.clone()).into());
        }

        let mut absences = Vec::new();
        let mut joining = changes.newcomers.clone();
        for stay in &changes.stays {
            // They join afresh, which drops the absences that the sheet has for them.
            let rename = self.renames.iter().find(|rename| key(&rename.old) == key(&stay.name));
            joining.push(rename.map_or(&stay.name, |rename| &rename.new).clone());
            absences.extend(stay.absences(next..=last)?);
        }
        self.replan_until(club, Some(played), &Players::Named(joining), &absences, context)
    }

    /// Reports on the night that is on a club's sheet, with this request's history and new names. It
    /// plans nothing.
    ///
    /// # Errors
    /// Fails if the sheet has no rounds, or books someone twice in a round.
    pub fn reopen(&self, club: Club) -> Result<PlannedNight, Error> {
        let rounds = club.sheet().rounds().map_err(NightError::from)?.len() as u32;
        let request = Self { rounds: Some(rounds), ..self.clone() };
        // Every round is kept, so the seed makes no difference.
        request.replan(club, None, &Players::Named(Vec::new()), &mut Context::new(0))
    }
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
        if self.last.is_some() {
            absences.push(Absence::new(&self.name, last + 1, None));
        }
        Ok(absences)
    }
}
