//! What can be wrong with the input of the pairs puzzle.

use puzzles::pairs::{self, MAX_PLAYERS};

use crate::parse;
use crate::text::wording::counted;

/// Why the input of the pairs puzzle was refused.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The `puzzles` crate refused the players or the games.
    #[error(transparent)]
    Puzzle(#[from] pairs::Error),
    /// A number or a list cannot be read.
    #[error(transparent)]
    Text(#[from] parse::Error),
    /// There are more than [`MAX_PLAYERS`] players.
    #[error("{0} players are past the limit of {MAX_PLAYERS}")]
    TooManyPlayers(u64),
    /// The input is empty.
    #[error("there is no input; give the number of players, the number of games, and the games")]
    NoInput,
    /// The input ends after the number of players.
    #[error("the number of games is missing")]
    NoGameCount,
    /// The input has the wrong number of games. The fields are the number that it declares and the
    /// number that it holds.
    #[error("the input declares {} but holds {}", counted(.0, "game"), .1)]
    WrongGameCount(u64, usize),
    /// One part of the input is at fault. The fields are that part, such as `game 2`, and the cause.
    #[error("{0}: {1}")]
    In(String, Box<Self>),
}

impl Error {
    /// Wraps `cause` in an error that names the `part` of the input where it was found.
    pub(super) fn within(part: impl Into<String>, cause: impl Into<Self>) -> Self {
        Self::In(part.into(), Box::new(cause.into()))
    }
}
