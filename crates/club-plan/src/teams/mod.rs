//! Plans with a fixed team size, in which the other players sit out.
//!
//! `blocks` and `greedy` draft the games. `anneal` then shortens the draft, until it reaches the lower
//! `bound` or runs out of steps. Last, `rests` puts the games in an order that spreads the rests.

mod anneal;
mod blocks;
mod bound;
mod draft;
mod greedy;
mod rests;

use alloc::vec::Vec;

use puzzles::pairs::Schedule;
use puzzles::planning::{self, Plan};
use rand::{Rng, SeedableRng, seq::SliceRandom};

use crate::{Error, chance::QuickRng};
use draft::{DraftPlan, Seats};

/// The most players for [`plan_teams`] and [`complete_teams`].
pub const MAX_PLAYERS_IN_TEAM_PLAN: u32 = 200;

/// Plans games of `team_size` against `team_size` in which all pairs meet. It uses as few games as it
/// can find, and orders them to spread the rests.
///
/// Singles and doubles always reach the lower bound, with games per player that differ by at most
/// one. Larger teams are searched for a fixed number of steps, about a second's worth, so the same
/// generator gives the same plan. Later releases may find shorter ones.
///
/// # Errors
/// Fails if the team size is 0, if the players are too few for two teams, or if they are more than
/// [`MAX_PLAYERS_IN_TEAM_PLAN`].
///
/// ```
/// let plan = club_plan::plan_teams(9, 2, &mut rand::rng())?;
/// assert_eq!((plan.schedule.games().len(), plan.lower_bound), (9, 9));
/// assert!(plan.schedule.meetings()?.is_complete());
/// # Ok::<(), club_plan::Error>(())
/// ```
pub fn plan_teams<R: Rng + ?Sized>(
    players: u32,
    team_size: u32,
    rng: &mut R,
) -> Result<Plan, Error> {
    check_limit(players)?;
    complete_teams(&Schedule::new(players)?, team_size, rng)
}

/// Plans the games of `team_size` against `team_size` that are still needed for all pairs to meet.
/// The games `played` may have any shape. It never adds more games than [`plan_teams`] would give
/// with the same generator.
///
/// # Errors
/// As [`plan_teams`].
pub fn complete_teams<R: Rng + ?Sized>(
    played: &Schedule,
    team_size: u32,
    rng: &mut R,
) -> Result<Plan, Error> {
    search(played, team_size, &mut QuickRng::from_rng(rng))
}

fn check_limit(players: u32) -> Result<(), Error> {
    if players > MAX_PLAYERS_IN_TEAM_PLAN {
        return Err(Error::TooManyPlayers { players, limit: MAX_PLAYERS_IN_TEAM_PLAN });
    }
    Ok(())
}

fn search(played: &Schedule, team_size: u32, rng: &mut QuickRng) -> Result<Plan, Error> {
    let players = played.players();
    check_limit(players)?;
    if team_size == 0 {
        return Err(Error::EmptyTeams);
    }
    if team_size > players / 2 {
        return Err(Error::TooFewPlayers { players, team_size });
    }
    // If nobody has sat out and nobody will, halving the players gives the shortest plan.
    if players == 2 * team_size
        && let Ok(plan) = planning::complete(played)
    {
        return Ok(plan);
    }

    let begun = DraftPlan::after(played, team_size as usize)?;
    let lower_bound = bound::after(played, &begun);
    let games = if played.games().len() == 0 {
        new_plan(&begun, rng)
    } else {
        finish_plan(&begun, lower_bound, rng)
    };

    let mut schedule = Schedule::new(players)?;
    for game in rests::spread(games, begun.players, rng) {
        let mut seats: Vec<u32> = game.into_iter().map(|player| player as u32 + 1).collect();
        seats.chunks_mut(begun.team_size).for_each(<[u32]>::sort_unstable);
        let mut teams: Vec<&[u32]> = seats.chunks(begun.team_size).collect();
        teams.sort_unstable();
        // In singles, reverse the games whose players' numbers have an even sum. Each player is
        // then listed first in half of a round robin's games, within one.
        if team_size == 1 && (teams[0][0] + teams[1][0]).is_multiple_of(2) {
            teams.reverse();
        }
        schedule.push(teams)?;
    }
    Ok(Plan { schedule, lower_bound })
}

/// The best plan that can be found for players who have not met at all.
fn new_plan(empty: &DraftPlan, rng: &mut QuickRng) -> Vec<Seats> {
    let DraftPlan { players, team_size, .. } = *empty;
    let openings = blocks::openings(players, team_size, rng);
    let drafts = openings.into_iter().map(|opening| greedy::finish(empty.with(opening)));
    let shortest = drafts.min_by_key(|draft| draft.games().len()).unwrap_or_else(|| empty.clone());
    let mut games =
        anneal::shorten(shortest, bound::from_scratch(players, team_size), rng).into_games();

    // Shuffle the players, so that their numbers do not decide who gets which games.
    let mut lots: Vec<usize> = (0..players).collect();
    lots.shuffle(rng);
    games.iter_mut().flatten().for_each(|player| *player = lots[*player]);
    games
}

/// Finishes a plan that has begun. It tries adding games one by one, and adding a whole new plan
/// without the games that are not needed. It then improves the shorter of the two.
fn finish_plan(begun: &DraftPlan, lower_bound: usize, rng: &mut QuickRng) -> Vec<Seats> {
    let mut best = greedy::finish(begun.clone());
    if best.games().len() > lower_bound {
        let mut again = begun.with(new_plan(&DraftPlan::new(begun.players, begun.team_size), rng));
        again.drop_needless_games();
        if again.games().len() < best.games().len() {
            best = again;
        }
    }
    anneal::shorten(best, lower_bound, rng).into_games()
}
