//! What can be wrong with a club's request.

use cards_report::{Setting, parse};
use puzzles::pairs;
use user_text::excerpt;

use crate::night::error::NightError;
use crate::setting;

/// Why a club's request was refused. [`Error::setting`] says which part to change.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The players or the games do not make a valid schedule.
    #[error(transparent)]
    Schedule(#[from] pairs::Error),
    /// Games in teams cannot be planned.
    #[error(transparent)]
    Plan(#[from] club_plan::Error),
    /// A night cannot be planned.
    #[error(transparent)]
    Night(#[from] NightError),
    /// A name or a file was refused.
    #[error(transparent)]
    File(#[from] club_files::Error),
    /// A number or a list cannot be read.
    #[error(transparent)]
    Text(#[from] parse::Error),
    /// The number of players cannot be read, or is too large.
    #[error(transparent)]
    Count(cards_report::Error),
    /// The players are given as one word, which is not a number of players.
    #[error("give a number of players, or two or more names: {0}")]
    OneWord(cards_report::Error),
    /// Two players have the same name.
    #[error("{} is named twice; give each player a name of their own", excerpt(.0))]
    NamedTwice(String),
    /// The players are given both as a number and as a list.
    #[error("give a number of players or a list of them, but not both")]
    CountAndList,
    /// A name that is to be left out belongs to no player.
    #[error("{} is not one of the players; check the spelling", excerpt(.0))]
    NotInClub(String),
}

impl Error {
    /// The part of the request to change, or `None` if no single part is at fault.
    pub fn setting(&self) -> Option<Setting> {
        match self {
            Self::Plan(club_plan::Error::NoSingleTeamSize) => Some(setting::TEAM_SIZE),
            Self::Night(error) => error.setting(),
            Self::NotInClub(_) => Some(setting::WITHOUT),
            _ => None,
        }
    }
}
