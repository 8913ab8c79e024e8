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
//!
//! ```
//! let plan = puzzles::planning::plan(8)?;
//! assert_eq!(plan.schedule.games().len(), 3);
//! assert!(plan.schedule.meetings()?.is_complete());
//! # Ok::<(), puzzles::pairs::Error>(())
//! ```

use alloc::vec::Vec;
use core::iter;

use crate::pairs::rules::check_limit;
use crate::pairs::{Error, Schedule, sides::Groups};

/// The most players for [`plan`] and [`complete`].
pub const MAX_PLAYERS_IN_PLAN: u32 = 1_000_000;

/// Games to play, and how close their number is to the fewest possible.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Plan {
    /// The new games, each with two sides.
    pub schedule: Schedule,
    /// Every plan with teams of these sizes needs at least this many games. The shortest possible
    /// plan may need more.
    pub lower_bound: usize,
}

impl Plan {
    /// Is it proved that no plan is shorter?
    pub fn is_shortest(&self) -> bool {
        self.schedule.games().len() == self.lower_bound
    }
}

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
/// [`Error::TooManyPlayers`] past [`MAX_PLAYERS_IN_PLAN`], or [`Error::NotEveryonePlays`] if
/// anyone sat out, or a game had more than two sides.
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

/// Makes an endless series of games, each as its two teams. Each game deals the `line` of players
/// alternately into two teams, and the teams are then joined to make the next line.
pub fn deals<Player: Copy>(mut line: Vec<Player>) -> impl Iterator<Item = [Vec<Player>; 2]> {
    iter::repeat_with(move || {
        let first: Vec<Player> = line.iter().copied().step_by(2).collect();
        let second: Vec<Player> = line.iter().copied().skip(1).step_by(2).collect();
        let teams = [first, second];
        line = teams.concat();
        teams
    })
}
