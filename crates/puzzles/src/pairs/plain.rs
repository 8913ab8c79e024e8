//! The puzzle as a student would write it: first by noting every meeting, then by the shortcut.
//!
//! When everyone plays every game, label each player with their side in each game. Two players have
//! met exactly when their labels differ somewhere, so the strangers are those with equal labels.
//! After `1 2 vs 3 4` and `4 3 vs 1 2`, players 1 and 2 have `[0, 1]`, and 3 and 4 have `[1, 0]`.
//!
//! ```
//! use puzzles::pairs::{Schedule, plain};
//!
//! let schedule = Schedule::from_halves(4, [[1, 2, 3, 4], [4, 3, 1, 2]])?;
//! assert_eq!(plain::missing_by_opponents(&schedule)?, [(1, 2), (3, 4)]);
//! assert_eq!(plain::missing_by_sides(&schedule)?, [(1, 2), (3, 4)]);
//! # Ok::<(), puzzles::pairs::Error>(())
//! ```

use alloc::{collections::BTreeMap, vec, vec::Vec};

use super::rules::check_limit;
use super::{Error, Schedule};

/// The most players that the plain versions take, since their answer may list every pair.
pub const MAX_PLAYERS: u32 = 5_000;

/// Lists the pairs who have never met, in order, by ticking off every meeting in a table.
///
/// # Errors
/// [`Error::TooManyPlayers`] past [`MAX_PLAYERS`].
pub fn missing_by_opponents(schedule: &Schedule) -> Result<Vec<(u32, u32)>, Error> {
    let players = schedule.players();
    check_limit(players, MAX_PLAYERS, "in the plain versions")?;

    // Players are numbered from 1, so row 0 and column 0 are spare.
    let mut met = vec![vec![false; players as usize + 1]; players as usize + 1];
    for game in schedule.games() {
        for side in game.sides() {
            for other_side in game.sides().filter(|&other| other != side) {
                for &player in side {
                    for &opponent in other_side {
                        met[player as usize][opponent as usize] = true;
                    }
                }
            }
        }
    }

    let mut missing = Vec::new();
    for a in 1..=players {
        for b in a + 1..=players {
            if !met[a as usize][b as usize] {
                missing.push((a, b));
            }
        }
    }
    Ok(missing)
}

/// Lists the pairs who have never met, in order, by finding the players with equal labels.
///
/// # Errors
/// [`Error::TooManyPlayers`] past [`MAX_PLAYERS`], or [`Error::NotEveryonePlays`] if anyone sits out
/// or a game has more than two sides.
pub fn missing_by_sides(schedule: &Schedule) -> Result<Vec<(u32, u32)>, Error> {
    let players = schedule.players();
    check_limit(players, MAX_PLAYERS, "in the plain versions")?;
    schedule.check_everyone_plays()?;

    let mut labels = vec![Vec::new(); players as usize + 1];
    for game in schedule.games() {
        for (side_number, side) in game.sides().enumerate() {
            for &player in side {
                labels[player as usize].push(side_number);
            }
        }
    }

    let mut missing = Vec::new();
    let mut players_by_label: BTreeMap<&[usize], Vec<u32>> = BTreeMap::new();
    for player in 1..=players {
        let strangers = players_by_label.entry(&labels[player as usize]).or_default();
        for &stranger in strangers.iter() {
            missing.push((stranger, player));
        }
        strangers.push(player);
    }
    missing.sort_unstable();
    Ok(missing)
}
