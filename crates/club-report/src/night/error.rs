//! What can be wrong with a request for a night. The puzzle knows numbers, and these have names.

use std::ops::RangeInclusive;

use club_files::Roster;
use club_plan::nights;

use crate::setting;
use cards_report::Setting;
use user_text::excerpt;

/// Why a request for a club night was refused.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum NightError {
    /// The planner refused the night, for a reason that is not about one player.
    #[error(transparent)]
    Puzzle(nights::Error),
    /// A text cannot be read as an [`Absence`](super::Absence).
    #[error(
        "{} does not say who is away and when; write it as Ned:1-2, as Ned:3 for one round, \
         or as Ned:6- for the rest of the night", excerpt(.0)
    )]
    UnclearAbsence(String),
    /// An absence names someone who is not a player.
    #[error("{} is not one of the players; check the spelling, or add them", excerpt(.0))]
    UnknownPlayer(String),
    /// A player's absence ends before it starts.
    #[error("the absence of {} ends before it starts; give the earlier round first", excerpt(.0))]
    BackwardAbsence(String),
    /// An absence is outside the night. The fields are the player, the round, and the number of
    /// rounds.
    #[error("{} is away in round {}, but the night has rounds 1 to {}", excerpt(.0), .1, .2)]
    AwayOutsideNight(String, u32, u32),
    /// A player is said to be away in a kept round in which they have a game. The fields are the
    /// player and the round.
    #[error(
        "{} has a game in round {}, which is kept; start the absence later, or keep fewer rounds",
        excerpt(.0), .1
    )]
    AwayButPlayed(String, u32),
    /// The sheet does not give the round of a game.
    #[error(transparent)]
    NoRound(#[from] club_files::Error),
    /// The sheet has a player twice in one round. The fields are the player and the round's label.
    #[error("{} is booked twice in round {}; correct the sheet", excerpt(.0), excerpt(.1).trim_matches('`'))]
    BookedTwice(String, String),
    /// A game on the sheet has more than two sides. The field is its line.
    #[error("line {0}: this game has more than two sides, and a night's games have two")]
    ManySides(u32),
    /// The night ends before the first round that is to be planned again. The field is that round.
    #[error("the night must reach round {0} to be replanned")]
    NothingToReplan(u32),
    /// A newcomer has the same name as one of the players.
    #[error("{} is a player already; say that they are here, or give the newcomer another name", excerpt(.0))]
    AlreadyPlaying(String),
    /// A late player's first round is out of range. The fields are the player and the rounds
    /// allowed.
    #[error("the first round of {} must be from {} to {}", excerpt(.0), .1.start(), .1.end())]
    BadFirstRound(String, RangeInclusive<u32>),
    /// A player's last round is out of range. The fields are the player and the rounds allowed.
    #[error("the last round of {} must be from {} to {}", excerpt(.0), .1.start(), .1.end())]
    BadLastRound(String, RangeInclusive<u32>),
    /// A text cannot be read as a [`Rename`](super::Rename).
    #[error("{} does not give an old name and a new one; write it as Ana=Anna", excerpt(.0))]
    UnclearRename(String),
    /// The old name of a rename belongs to no player, or is renamed twice.
    #[error("{} is not one of the players, or has a new name already", excerpt(.0))]
    NobodyToRename(String),
    /// The new name of a rename belongs to someone else.
    #[error("{} is another player's name; choose one that nobody has", excerpt(.0))]
    NameTaken(String),
    /// The courts are neither a number nor a list.
    #[error("{} is no number of courts; to name courts, put commas between them, or after just one", excerpt(.0))]
    UnclearCourts(String),
    /// A list of courts has this name twice.
    #[error("the court {} is named twice", excerpt(.0))]
    CourtTwice(String),
    /// A sheet cannot hold this as a court's name.
    #[error("{} cannot name a court; use plain words or a number", excerpt(.0))]
    BadCourtName(String),
    /// A score is for a game that the night does not have. The fields are the round and the game,
    /// both from 1.
    #[error("round {0} has no game {1}")]
    NoSuchGame(usize, usize),
}

impl NightError {
    /// The puzzle's refusal, with a name in place of any player's number.
    pub(super) fn naming(error: nights::Error, roster: &Roster) -> Self {
        let name = |player| roster.name(player).to_owned();
        match error {
            nights::Error::EmptyAbsence { player } => Self::BackwardAbsence(name(player)),
            nights::Error::AwayOutsideNight { player, round, rounds } => {
                Self::AwayOutsideNight(name(player), round, rounds)
            }
            nights::Error::AwayButPlayed { player, round } => {
                Self::AwayButPlayed(name(player), round)
            }
            other => Self::Puzzle(other),
        }
    }

    /// The part of the request to change, or `None` if no single part is at fault.
    pub fn setting(&self) -> Option<Setting> {
        use nights::Error as Puzzle;
        match self {
            Self::Puzzle(Puzzle::NoCourts)
            | Self::UnclearCourts(_)
            | Self::CourtTwice(_)
            | Self::BadCourtName(_) => Some(setting::COURTS),
            Self::UnclearRename(_) | Self::NobodyToRename(_) | Self::NameTaken(_) => {
                Some(setting::RENAME)
            }
            Self::Puzzle(Puzzle::EmptyTeams | Puzzle::MixedTeamSizes) => Some(setting::TEAM_SIZE),
            Self::Puzzle(
                Puzzle::NoRounds
                | Puzzle::TooManyRounds { .. }
                | Puzzle::DefaultTooLong { .. }
                | Puzzle::ShorterThanKept { .. },
            )
            | Self::NothingToReplan(_) => Some(Setting::Rounds),
            Self::Puzzle(Puzzle::KeepsTooMany { .. }) => Some(setting::KEEP),
            Self::Puzzle(Puzzle::TooFewPresent { .. })
            | Self::UnclearAbsence(_)
            | Self::UnknownPlayer(_)
            | Self::BackwardAbsence(_)
            | Self::AwayOutsideNight(..)
            | Self::AwayButPlayed(..)
            | Self::BadFirstRound(..)
            | Self::BadLastRound(..) => Some(setting::AWAY),
            Self::NoRound(_) | Self::BookedTwice(..) | Self::ManySides(_) => Some(Setting::After),
            Self::Puzzle(_) | Self::AlreadyPlaying(_) | Self::NoSuchGame(..) => None,
        }
    }
}
