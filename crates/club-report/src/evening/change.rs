//! Everything that can happen to an evening.

use std::str::FromStr;

use club_files::Score;
use user_text::excerpt;

use super::courts::Courts;
use crate::error::Error;
use crate::standings::Ranking;
use crate::{field, setting};

/// One change to an [`Evening`](super::Evening). Rounds count from 1, and names match in any case.
///
/// The first five keep every game that is planned. The others plan the unplayed rounds again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// Exactly so many rounds are over. It is refused if a later round has a score.
    Played(u32),
    /// Gives a game a score, or takes its score away.
    Score {
        /// The game's round.
        round: u32,
        /// The game's place in its round, from 1.
        game: u32,
        /// The score, or `None` for none.
        score: Option<Score>,
    },
    /// Ranks the standings in this way.
    RankBy(Ranking),
    /// Gives a player a new name, in every round.
    Rename(Rename),
    /// Cuts or extends the night to so many rounds in all.
    Rounds(u32),
    /// Keeps so many rounds as played. It is refused if a later round has a score, or is over by
    /// [`Change::Played`].
    Keep(u32),
    /// Keeps every round, played or not. Unless [`Change::Rounds`] is given too, it adds as many as
    /// repeat no partnership, or in singles, enough for everyone to meet.
    KeepAll,
    /// Adds a player, and refuses a name that one of the players has.
    Add(String),
    /// Adds a player, or brings back one who had left.
    Join(String),
    /// Says which of the unplayed rounds a player is there for, in place of all that was said before.
    Stay {
        /// The player's name.
        name: String,
        /// Their first round, if they are late.
        first: Option<u32>,
        /// Their last round, if they leave early.
        last: Option<u32>,
    },
    /// A player misses some rounds, which the night must have.
    Away(Absence),
    /// A player has gone, and plays no more.
    Leave(String),
    /// A player plays no more. If they have no game in a kept round, they are not in the night at all.
    Remove(String),
    /// These courts are in use from now on.
    Courts(Courts),
    /// Each side has so many players from now on.
    TeamSize(u32),
    /// Plans the unplayed rounds again, though nothing else has changed.
    Replan,
}

/// A player, and the rounds that they are away for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Absence {
    /// The player's name.
    pub name: String,
    /// The first round that the player misses, counted from 1.
    pub first: u32,
    /// The last round that the player misses, or `None` if they do not come back.
    pub last: Option<u32>,
}

/// A new name for one player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rename {
    /// The name until now.
    pub old: String,
    /// The name from now on.
    pub new: String,
}

/// Reads `NAME:A-B` for rounds A to B, `NAME:A` for one round, or `NAME:A-` for the rest of the
/// night.
impl FromStr for Absence {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let forms = "as Ned:1-2, as Ned:3 for one round, or as Ned:6- for the rest of the night";
        let cause =
            format!("{} does not say who is away and when; write it {forms}", excerpt(text));
        let unclear = || Error::at(setting::AWAY, &cause);
        let round = |word: &str| field::night_round(word).map_err(|_| unclear());
        // The name may have a colon of its own.
        let (name, rounds) = text.rsplit_once(':').ok_or_else(unclear)?;
        let (first, last) = rounds.split_once(['-', '–']).unwrap_or((rounds, rounds));
        let last = if last.trim().is_empty() { None } else { Some(round(last)?) };
        Ok(Self { name: name.trim().into(), first: round(first)?, last })
    }
}

/// Reads `OLD=NEW`.
impl FromStr for Rename {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        // A name may begin with the sign.
        let sign = text.match_indices('=').find(|&(at, _)| at > 0);
        match sign.map(|(at, _)| (text[..at].trim(), text[at + 1..].trim())) {
            Some((old, new)) if !new.is_empty() => Ok(Self { old: old.into(), new: new.into() }),
            _ => {
                let cause = "does not give an old name and a new one; write it as Ana=Anna";
                Err(Error::at(setting::RENAME, format!("{} {cause}", excerpt(text))))
            }
        }
    }
}
