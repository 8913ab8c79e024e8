//! Has every pair of players been on opposite sides?
//!
//! [`all_met`] answers the contest puzzle. More generally, a [`Schedule`] holds checked games of any
//! shape, and its [`Meetings`] say who has still to meet whom. [`plain`] has the step-by-step version
//! beside the shortcut, and is the file to read first.
//!
//! Players and games are numbered from 1.

mod error;
mod meetings;
mod opponents;
pub mod plain;
pub(crate) mod rules;
mod schedule;
pub(crate) mod sides;
#[cfg(feature = "serde")]
mod stored;

pub use error::Error;
pub use meetings::Meetings;
pub use opponents::MAX_PLAYERS_WITH_SIT_OUTS;
pub use rules::MAX_PLAYERS;
pub use schedule::{Game, Schedule};

/// Has every pair of players been on opposite sides? Each game lists all the players, and its first
/// half (rounded down) plays the rest. It takes time linear in the input.
///
/// # Errors
/// As [`Schedule::from_halves`].
///
/// ```
/// use puzzles::pairs::all_met;
///
/// assert_eq!(all_met(4, [[1, 2, 3, 4], [4, 3, 1, 2]]), Ok(false));
/// assert_eq!(all_met(4, [[1, 2, 3, 4], [1, 3, 2, 4]]), Ok(true));
/// ```
pub fn all_met(players: u32, games: impl IntoIterator<Item: AsRef<[u32]>>) -> Result<bool, Error> {
    Ok(Meetings::from_halves(players, games)?.is_complete())
}
