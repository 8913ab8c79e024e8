//! A new night, as an organiser asks for it.

use cards_report::Context;

use super::change::{Absence, Change};
use super::courts::Courts;
use super::history::History;
use super::report::PlannedNight;
use super::value::Evening;
use crate::error::Error;
use crate::players::Players;

/// A request to plan a club night.
///
/// ```
/// use club_report::{NightRequest, Players};
/// use cards_report::{Context, Report};
///
/// let mut request = NightRequest::default();
/// request.rounds = Some(4);
/// request.away.push("9:1-2".parse()?);
/// let night = request.plan(&Players::Count(9), &mut Context::new(1))?;
///
/// let mut text = String::new();
/// night.write_text(&mut text)?;
/// assert!(text.starts_with("# 9 players on 2 courts, 4 rounds."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct NightRequest {
    /// The number of players on each side. The default is 2.
    pub team_size: Option<u32>,
    /// The courts. The default is as many as can be filled.
    pub courts: Option<Courts>,
    /// The number of rounds. The default is the most in which no partnership repeats, or for
    /// singles, enough for everyone to meet.
    pub rounds: Option<u32>,
    /// The absences of players who come late or leave early.
    pub away: Vec<Absence>,
    /// Earlier nights, whose partners and opponents count as met.
    pub history: History,
}

impl NightRequest {
    /// Plans a whole night for these players.
    ///
    /// # Errors
    /// Fails if the players or the request are not valid.
    pub fn plan(&self, players: &Players, context: &mut Context) -> Result<PlannedNight, Error> {
        let evening = Evening { players: players.for_a_night()?, ..Evening::default() };
        let changes = [vec![Change::KeepAll], self.changes()].concat();
        let evening = evening.apply(&changes, &self.history, context)?;
        let mut night = PlannedNight::new(evening, &self.history)?;
        night.read = players.account().cloned();
        Ok(night)
    }

    /// The changes that give an evening whatever this request sets.
    pub fn changes(&self) -> Vec<Change> {
        let mut changes: Vec<Change> = self.away.iter().cloned().map(Change::Away).collect();
        changes.extend(self.team_size.map(Change::TeamSize));
        changes.extend(self.courts.clone().map(Change::Courts));
        changes.extend(self.rounds.map(Change::Rounds));
        changes
    }
}
