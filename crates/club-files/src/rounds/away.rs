//! The players whom a night's sheet names only as away.
//!
//! They have no game and no rest, so a check of the games leaves them out. A night that is carried
//! on must keep them, since they may still come.

use serde::Deserialize;

use super::write::AWAY_LABEL;
use crate::doubt::DoubtKind;
use crate::error::Error;
use crate::grammar::{self, Holds};
use crate::layout::Layout;
use crate::options::{Names, Options};
use crate::read::read;
use crate::reading::Reading;
use crate::text::decode_as;

/// Reads the sheet of a night that is to be carried on. It does what [`read`] does, and also adds
/// to the roster anyone who is away all night. Games that are still to play raise no doubt.
///
/// Text names them in the comments that [`write_round`](crate::write_round) writes, and JSON in
/// the `absent` of each of its `rounds`. A table has no place for them.
///
/// # Errors
/// Any error of [`read`].
pub fn read_night(bytes: impl AsRef<[u8]>, options: &Options) -> Result<Reading, Error> {
    let bytes = bytes.as_ref();
    let mut reading = read(bytes, options)?;
    reading.notes.withdraw(|doubt| matches!(doubt, DoubtKind::PartlyPlayed { .. }));
    let text = || decode_as(bytes, options.encoding.as_deref()).map(|(text, _)| text);
    let away = match reading.layout() {
        Layout::Lines => away_in_comments(&text()?),
        Layout::Json => away_in_json(&text()?),
        _ => Vec::new(),
    };
    for name in away.iter().filter(|name| !name.trim().is_empty()) {
        reading.add_player(name)?;
    }
    Ok(reading)
}

fn away_in_comments(text: &str) -> Vec<String> {
    let mut away = Vec::new();
    for list in text.lines().filter_map(|line| line.strip_prefix(AWAY_LABEL)) {
        // A comment that is no list of names is only a comment.
        let names = grammar::names(list.trim(), Holds::Team, Names::FromFile).unwrap_or_default();
        away.extend(names.into_iter().map(|name| name.text.into_owned()));
    }
    away
}

fn away_in_json(text: &str) -> Vec<String> {
    #[derive(Default, Deserialize)]
    struct Night {
        rounds: Vec<Round>,
    }
    #[derive(Deserialize)]
    struct Round {
        #[serde(default)]
        absent: Vec<String>,
    }
    // JSON of any other shape says nothing about who is away.
    let night: Night = serde_json::from_str(text).unwrap_or_default();
    night.rounds.into_iter().flat_map(|round| round.absent).collect()
}
