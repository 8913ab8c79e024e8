//! Which way of planning suits a schedule.

use puzzles::pairs::Schedule;
use puzzles::planning::{self, Plan};
use rand::Rng;

use crate::{Error, teams};

/// A choice between the two ways to plan: with everyone playing, or in teams of a fixed size.
///
/// ```
/// use club_plan::{Planner, Schedule};
///
/// let played = Schedule::from_games(3, [[[1], [2]]])?;
/// let planner = Planner::suiting(&played)?;
/// assert_eq!(planner, Planner::TeamsOf(1));
/// assert_eq!(planner.complete(&played, &mut rand::rng())?.schedule.games().len(), 2);
/// # Ok::<(), club_plan::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Planner {
    /// Everyone plays every game, in even teams.
    #[default]
    EveryonePlays,
    /// Two teams of this size play, and the others sit out.
    TeamsOf(u32),
}

impl Planner {
    /// Chooses the planner that carries on as the games `played` began: `EveryonePlays` if everyone
    /// was in every game, in even teams, and otherwise `TeamsOf` the size used so far.
    ///
    /// # Errors
    /// [`Error::NoSingleTeamSize`].
    pub fn suiting(played: &Schedule) -> Result<Self, Error> {
        if played.is_in_halves() {
            return Ok(Self::EveryonePlays);
        }
        played.team_size().map(Self::TeamsOf).ok_or(Error::NoSingleTeamSize)
    }

    /// Does this planner use random numbers? If not, every generator gives the same plan.
    pub fn is_random(self) -> bool {
        self != Self::EveryonePlays
    }

    /// Plans games in which every pair of players meets.
    ///
    /// # Errors
    /// As [`plan`](planning::plan) or [`plan_teams`](crate::plan_teams), whichever it calls.
    pub fn plan<R: Rng + ?Sized>(self, players: u32, rng: &mut R) -> Result<Plan, Error> {
        match self {
            Self::EveryonePlays => Ok(planning::plan(players)?),
            Self::TeamsOf(size) => teams::plan_teams(players, size, rng),
        }
    }

    /// Plans the games still needed, after those `played`, for every pair to meet.
    ///
    /// # Errors
    /// As [`complete`](planning::complete) or [`complete_teams`](crate::complete_teams), whichever it calls.
    pub fn complete<R: Rng + ?Sized>(self, played: &Schedule, rng: &mut R) -> Result<Plan, Error> {
        match self {
            Self::EveryonePlays => Ok(planning::complete(played)?),
            Self::TeamsOf(size) => teams::complete_teams(played, size, rng),
        }
    }
}
