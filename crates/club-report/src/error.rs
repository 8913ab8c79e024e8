//! What can be wrong with a club's request.

use cards_report::{Setting, parse};
use club_plan::nights;
use puzzles::pairs;
use user_text::excerpt;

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
    /// A night cannot be planned, changed or opened.
    #[error(transparent)]
    Night(NightError),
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

/// Why a night was refused. It prints as a sentence that names the cause.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub struct NightError {
    cause: String,
    setting: Option<Setting>,
    player: Option<String>,
}

impl Error {
    /// The part of the request to change, or `None` if no single part is at fault.
    pub fn setting(&self) -> Option<Setting> {
        match self {
            Self::Plan(club_plan::Error::NoSingleTeamSize) => Some(setting::TEAM_SIZE),
            Self::Night(error) => error.setting,
            Self::NotInClub(_) => Some(setting::WITHOUT),
            _ => None,
        }
    }

    /// The player whose new name, or whose first or last round, is at fault.
    pub fn player(&self) -> Option<&str> {
        if let Self::Night(error) = self { error.player.as_deref() } else { None }
    }

    pub(crate) fn plain(cause: impl Into<String>) -> Self {
        Self::Night(NightError { cause: cause.into(), setting: None, player: None })
    }

    pub(crate) fn at(setting: Setting, cause: impl Into<String>) -> Self {
        Self::Night(NightError { cause: cause.into(), setting: Some(setting), player: None })
    }

    pub(crate) fn of_player(player: &str, setting: Setting, cause: String) -> Self {
        Self::Night(NightError { cause, setting: Some(setting), player: Some(player.into()) })
    }

    /// The planner's refusal, with a name in place of any player's number.
    pub(crate) fn of_planner(error: &nights::Error, players: &[String]) -> Self {
        use nights::Error as Planner;
        let cause = error.to_string();
        let naming = |player: u32| {
            cause.replace(&format!("player {player}"), &excerpt(&players[player as usize - 1]))
        };
        match *error {
            Planner::DoubleBooked { player, .. } => Self::plain(naming(player)),
            Planner::EmptyAbsence { player }
            | Planner::AwayOutsideNight { player, .. }
            | Planner::AwayButPlayed { player, .. } => Self::at(setting::AWAY, naming(player)),
            Planner::TooFewPresent { .. } => Self::at(setting::AWAY, cause),
            Planner::NoCourts => Self::at(setting::COURTS, cause),
            Planner::EmptyTeams | Planner::MixedTeamSizes => Self::at(setting::TEAM_SIZE, cause),
            Planner::NoRounds
            | Planner::TooManyRounds { .. }
            | Planner::DefaultTooLong { .. }
            | Planner::ShorterThanKept { .. } => Self::at(Setting::Rounds, cause),
            _ => Self::plain(cause),
        }
    }
}
