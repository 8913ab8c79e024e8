//! What can be wrong with a request for a night. The puzzle knows numbers, and these have names.

use club_files::{NoRound, Roster};
use puzzles::pairs::rounds;

use crate::setting::Setting;
use crate::text::quoting::excerpt;

/// Why a night was refused.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum NightError {
    /// The puzzle's own refusal, where it is about no one player.
    #[error(transparent)]
    Puzzle(rounds::Error),
    /// This text is no absence.
    #[error(
        "{} does not say who is away and when; write it as Ned:1-2, as Ned:3 for one round, \
         or as Ned:6- for the rest of the night", excerpt(.0)
    )]
    UnclearAbsence(String),
    /// This name is in an absence, and is no player's.
    #[error("{} is not one of the players; check the spelling, or add them", excerpt(.0))]
    UnknownPlayer(String),
    /// This player's absence ends before it starts.
    #[error("the absence of {} ends before it starts; give the earlier round first", excerpt(.0))]
    BackwardAbsence(String),
    /// This player is away in this round, of a night with so many.
    #[error("{} is away in round {}, but the night has rounds 1 to {}", excerpt(.0), .1, .2)]
    AwayOutsideNight(String, u32, u32),
    /// This player is away in this round, which is kept with a game of theirs.
    #[error(
        "{} has a game in round {}, which is kept; start the absence later, or keep fewer rounds",
        excerpt(.0), .1
    )]
    AwayButPlayed(String, u32),
    /// The sheet does not give the round of a game.
    #[error(transparent)]
    NoRound(#[from] NoRound),
    /// The sheet has this player twice in the round with this label.
    #[error("{} is booked twice in round {}; correct the sheet", excerpt(.0), excerpt(.1).trim_matches('`'))]
    BookedTwice(String, String),
    /// The game on this line of the sheet has more than two sides.
    #[error("line {0}: this game has more than two sides, and a night's games have two")]
    ManySides(u32),
}

impl NightError {
    /// The puzzle's refusal, with a name in place of any player's number.
    pub(super) fn naming(error: rounds::Error, roster: &Roster) -> Self {
        let name = |player| roster.name(player).to_owned();
        match error {
            rounds::Error::EmptyAbsence { player } => Self::BackwardAbsence(name(player)),
            rounds::Error::AwayOutsideNight { player, round, rounds } => {
                Self::AwayOutsideNight(name(player), round, rounds)
            }
            rounds::Error::AwayButPlayed { player, round } => {
                Self::AwayButPlayed(name(player), round)
            }
            other => Self::Puzzle(other),
        }
    }

    /// The part of the request to change, where one stands out.
    pub fn setting(&self) -> Option<Setting> {
        use rounds::Error as Puzzle;
        match self {
            Self::Puzzle(Puzzle::NoCourts) => Some(Setting::Courts),
            Self::Puzzle(Puzzle::EmptyTeams | Puzzle::MixedTeamSizes) => Some(Setting::TeamSize),
            Self::Puzzle(
                Puzzle::NoRounds
                | Puzzle::TooManyRounds { .. }
                | Puzzle::DefaultTooLong { .. }
                | Puzzle::ShorterThanKept { .. },
            ) => Some(Setting::Rounds),
            Self::Puzzle(Puzzle::KeepsTooMany { .. }) => Some(Setting::Keep),
            Self::Puzzle(Puzzle::TooFewPresent { .. })
            | Self::UnclearAbsence(_)
            | Self::UnknownPlayer(_)
            | Self::BackwardAbsence(_)
            | Self::AwayOutsideNight(..)
            | Self::AwayButPlayed(..) => Some(Setting::Away),
            Self::NoRound(_) | Self::BookedTwice(..) | Self::ManySides(_) => Some(Setting::After),
            Self::Puzzle(_) => None,
        }
    }
}
