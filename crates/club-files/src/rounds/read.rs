//! Reads the sheet of a night that is to be carried on, which must lose nothing.

use serde_json::{Map, Value};

use super::memo::Memo;
use super::write::AWAY_LABEL;
use crate::doubt::DoubtKind;
use crate::error::Error;
use crate::grammar::{self, Holds};
use crate::layout::Layout;
use crate::options::{Names, Options};
use crate::read::read;
use crate::reading::Reading;
use user_text::decode_as;

/// The keys of a night that we print, and of each of its rounds.
const NIGHT_KEYS: [&str; 11] = [
    "rounds",
    "player_count",
    "court_count",
    "declared_courts",
    "later",
    "fairness",
    "history",
    "kept_rounds",
    "rests_assumed",
    "read",
    "seed",
];
const ROUND_KEYS: [&str; 5] = ["games", "court_names", "scores", "resting", "absent"];

/// Reads the sheet of a night that is to be carried on. It does what [`read`] does, and also keeps
/// the scores, the [`Memo`], the remarks, and anyone who is away all night. Games that are still to
/// play raise no doubt, and a score that is none is only a doubt.
///
/// Text names those who are away in the comments that [`write_round`](crate::write_round) writes,
/// and JSON in the `absent` of each of its `rounds`. A table has no place for them, or for a memo.
///
/// # Errors
/// Any error of [`read`].
pub fn read_night(bytes: impl AsRef<[u8]>, options: &Options) -> Result<Reading, Error> {
    let bytes = bytes.as_ref();
    let mut reading = read(bytes, &Options { scores: true, is_night: true, ..options.clone() })?;
    reading.notes.withdraw(|doubt| matches!(doubt, DoubtKind::PartlyPlayed { .. }));
    let away = match reading.layout() {
        Layout::Lines | Layout::Table { .. } => {
            if decode_as(bytes, options.encoding.as_deref())?.0.contains("<!--") {
                reading.notes.remark(1, "<!--");
            }
            read_comments(&mut reading)
        }
        Layout::Json => read_keys(&mut reading, &decode_as(bytes, options.encoding.as_deref())?.0),
        layout => {
            reading.notes.remark(1, layout.name());
            Vec::new()
        }
    };
    for name in away.iter().filter(|name| !name.trim().is_empty()) {
        reading.add_player(name)?;
    }
    Ok(reading)
}

impl Reading {
    /// What the sheet remembers besides its rounds. Only [`read_night`] fills it.
    pub fn memo(&self) -> &Memo {
        &self.memo
    }

    /// Whatever the sheet has besides games, rounds, courts, scores, rests and its memo, each with
    /// its line: comments, times, other columns. Only [`read_night`] keeps them.
    pub fn remarks(&self) -> impl Iterator<Item = (u32, &str)> {
        self.notes.remarks.iter().map(|(line, text)| (*line, text.as_str()))
    }
}

/// Takes the memo out of the comments, and returns those who are away.
fn read_comments(Reading { notes, memo, .. }: &mut Reading) -> Vec<String> {
    let mut away = Vec::new();
    notes.remarks.retain(|(_, comment)| {
        let Some(list) = comment.strip_prefix(AWAY_LABEL) else {
            return !memo.read_comment(comment);
        };
        // A comment that is no list of names is only a comment.
        let Ok(names) = grammar::names(list.trim(), Holds::Team, Names::FromFile) else {
            return true;
        };
        away.extend(names.into_iter().map(|name| name.text.into_owned()));
        false
    });
    away
}

/// Takes the memo out of JSON, and returns those who are away. Any key that is not ours is a remark.
fn read_keys(reading: &mut Reading, text: &str) -> Vec<String> {
    reading.memo = serde_json::from_str(text).unwrap_or_default();
    let night: Map<String, Value> = serde_json::from_str(text).unwrap_or_default();
    let list = |value: Option<&Value>| value.and_then(Value::as_array).cloned().unwrap_or_default();
    let mut others: Vec<String> =
        night.keys().filter(|key| !NIGHT_KEYS.contains(&key.as_str())).cloned().collect();
    if !night.contains_key("rounds") {
        others.push("JSON".into());
    }
    let mut away = Vec::new();
    for round in list(night.get("rounds")) {
        let keys = round.as_object().into_iter().flat_map(Map::keys);
        others.extend(keys.filter(|key| !ROUND_KEYS.contains(&key.as_str())).cloned());
        others.extend(
            list(round.get("games")).iter().filter(|game| game.is_object()).map(Value::to_string),
        );
        away.extend(list(round.get("absent")).iter().filter_map(Value::as_str).map(String::from));
    }
    for other in others {
        reading.notes.remark(1, &other);
    }
    away
}
