//! What can be wrong with a request about pairs.

use puzzles::pairs::{self, MAX_PLAYERS};

use super::night::NightError;
use crate::parse;
use crate::setting::Setting;
use crate::text::quoting::excerpt;
use crate::text::wording::counted;

/// Why a request was refused. [`Error::setting`] says which part of it to change.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The puzzle's own refusal.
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
    /// So many players are more than any job allows.
    #[error("{0} players are past the limit of {MAX_PLAYERS}")]
    TooManyPlayers(u64),
    /// Two players have this name.
    #[error("{} is named twice; give each player a name of their own", excerpt(.0))]
    NamedTwice(String),
    /// The players are given both as a number and as a list.
    #[error("give a number of players or a list of them, but not both")]
    CountAndList,
    /// Someone of this name is to be left out, and there is nobody.
    #[error("{} is not one of the players; check the spelling", excerpt(.0))]
    NotInClub(String),
    /// The contest's input is empty.
    #[error("there is no input; give the number of players, the number of games, and the games")]
    NoInput,
    /// The contest's input ends after the number of players.
    #[error("the number of games is missing")]
    NoGameCount,
    /// The contest's input declares so many games, and holds so many.
    #[error("the input declares {} but holds {}", counted(.0, "game"), .1)]
    WrongGameCount(u64, usize),
    /// This part of the input is at fault.
    #[error("{0}: {1}")]
    In(String, Box<Self>),
}

impl Error {
    /// The part of the request to change, where one stands out.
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
