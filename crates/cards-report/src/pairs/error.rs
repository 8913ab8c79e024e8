//! What can be wrong with a request about pairs.

use puzzles::pairs::{self, MAX_PLAYERS};

use super::night::error::NightError;
use crate::parse;
use crate::setting::Setting;
use crate::text::quoting::excerpt;
use crate::text::wording::counted;

/// Why a request about player pairs was refused. [`Error::setting`] says which part to change.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The `puzzles` crate refused the players or the games.
    #[error(transparent)]
    Puzzle(#[from] pairs::Error),
    /// A night cannot be planned.
    #[error(transparent)]
    Night(#[from] NightError),
    /// A name or a file was refused.
    #[error(transparent)]
    File(#[from] club_files::Error),
    /// A number or a list cannot be read.
    #[error(transparent)]
    Text(#[from] parse::Error),
    /// There are more than [`MAX_PLAYERS`] players.
    #[error("{0} players are past the limit of {MAX_PLAYERS}")]
    TooManyPlayers(u64),
    /// Two players have the same name.
    #[error("{} is named twice; give each player a name of their own", excerpt(.0))]
    NamedTwice(String),
    /// The players are given both as a number and as a list.
    #[error("give a number of players or a list of them, but not both")]
    CountAndList,
    /// A name that is to be left out belongs to no player.
    #[error("{} is not one of the players; check the spelling", excerpt(.0))]
    NotInClub(String),
    /// The contest's input is empty.
    #[error("there is no input; give the number of players, the number of games, and the games")]
    NoInput,
    /// The contest's input ends after the number of players.
    #[error("the number of games is missing")]
    NoGameCount,
    /// The contest's input has the wrong number of games. The fields are the number that it
    /// declares and the number that it holds.
    #[error("the input declares {} but holds {}", counted(.0, "game"), .1)]
    WrongGameCount(u64, usize),
    /// One part of the input is at fault. The fields are that part, such as `game 2`, and the
    /// cause.
    #[error("{0}: {1}")]
    In(String, Box<Self>),
}

impl Error {
    /// The part of the request to change, or `None` if no single part is at fault.
    pub fn setting(&self) -> Option<Setting> {
        match self {
            Self::Puzzle(pairs::Error::NoSingleTeamSize) => Some(Setting::TeamSize),
            Self::Night(error) => error.setting(),
            Self::NotInClub(_) => Some(Setting::Without),
            _ => None,
        }
    }

    /// The same error, in this part of the input.
    pub(super) fn within(part: impl Into<String>, cause: impl Into<Self>) -> Self {
        Self::In(part.into(), Box::new(cause.into()))
    }
}
