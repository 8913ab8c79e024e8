//! The shortest plan when everyone plays: halve every group of strangers in every game.
//!
//! Line the players up, group by group, and deal them into two teams. Gather the teams into a new
//! line, and deal again. It is the heap trick with two heaps:
//!
//! | line        | game           |
//! |-------------|----------------|
//! | 1 2 3 4 5 6 | 1 3 5 vs 2 4 6 |
//! | 1 3 5 2 4 6 | 1 5 4 vs 3 2 6 |
//! | 1 5 4 3 2 6 | 1 4 2 vs 5 3 6 |
//!
//! No game can do better than halve a group, so a largest group of s needs ceil(log2 s) games.

use alloc::vec::Vec;
use core::iter;

use super::Plan;
use crate::pairs::rules::check_limit;
use crate::pairs::{Error, Schedule, sides::Groups};

/// The most players for [`plan`] and [`complete`].
pub const MAX_PLAYERS_IN_PLAN: u32 = 1_000_000;

/// Plans the fewest games in which all pairs meet, with everyone playing in even teams. For m players
/// that is ceil(log2 m) games. O(m log² m).
///
/// # Errors
/// [`Error::NoPlayers`], or [`Error::TooManyPlayers`] past [`MAX_PLAYERS_IN_PLAN`].
pub fn plan(players: u32) -> Result<Plan, Error> {
    check_limit(players, MAX_PLAYERS_IN_PLAN, "in a plan")?;
    complete(&Schedule::new(players)?)
}

/// Plans the fewest games to add so that all pairs meet, with everyone playing in even teams.
///
/// # Errors
/// [`Error::TooManyPlayers`] past [`MAX_PLAYERS_IN_PLAN`], or [`Error::NotEveryonePlays`]: for such a
/// schedule, use [`complete_teams`](super::complete_teams).
pub fn complete(played: &Schedule) -> Result<Plan, Error> {
    check_limit(played.players(), MAX_PLAYERS_IN_PLAN, "in a plan")?;
    let mut groups = Groups::of(played)?;
    groups.label_by_highest_player();
    let mut line: Vec<u32> = (1..=played.players()).collect();
    line.sort_by_key(|&player| groups.label(player));
    let sizes = line.chunk_by(|&a, &b| groups.label(a) == groups.label(b)).map(<[u32]>::len);
    let lower_bound = sizes.max().unwrap_or(1).next_power_of_two().ilog2() as usize;

    let mut schedule = Schedule::new(played.players())?;
    for mut teams in deals(line).take(lower_bound) {
        for team in &mut teams {
            team.sort_unstable();
        }
        schedule.push(teams)?;
    }
    Ok(Plan { schedule, lower_bound })
}

/// The two teams of each game, from dealing this line of players again and again.
pub(super) fn deals<Player: Copy>(mut line: Vec<Player>) -> impl Iterator<Item = [Vec<Player>; 2]> {
    iter::repeat_with(move || {
        let teams =
            [0, 1].map(|team| line.iter().copied().skip(team).step_by(2).collect::<Vec<_>>());
        line = teams.concat();
        teams
    })
}
