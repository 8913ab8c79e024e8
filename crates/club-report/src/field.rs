//! A reader for each of a club's settings that is typed as one number.
//!
//! They take the same forms as the readers in [`cards_report::parse::field`], and every refusal says
//! what the field takes.
#![expect(clippy::missing_errors_doc, reason = "the module's comment gives them once")]

use cards_report::parse::Error;
use cards_report::parse::field::{between, checked_later};
use club_plan::nights;

/// The number of courts that stands for "as many as the players can fill".
pub const ENOUGH_COURTS: u32 = u32::MAX;

/// Reads the number of players in a team.
pub fn team_size(text: &str) -> Result<u32, Error> {
    checked_later("from 1 to half the number of players", text)
}

/// Reads the number of courts. The word `enough` gives [`ENOUGH_COURTS`].
pub fn courts(text: &str) -> Result<u32, Error> {
    if text == "enough" { Ok(ENOUGH_COURTS) } else { checked_later("of 1 or more", text) }
}

/// Reads the number of rounds in a club night.
pub fn night_length(text: &str) -> Result<u32, Error> {
    between(1..=nights::MAX_ROUNDS.into(), text)
}

/// Reads the number of one round of a club night.
pub fn night_round(text: &str) -> Result<u32, Error> {
    checked_later("from 1 to the number of rounds", text)
}

/// Reads how many of a sheet's rounds to keep.
pub fn kept_rounds(text: &str) -> Result<u32, Error> {
    checked_later("from 0 to the number of rounds on the sheet", text)
}
