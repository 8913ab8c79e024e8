//! Reads the sheet of a night that is to be carried on, which must lose nothing.

use serde_json::Value;

use super::write::{AWAY_LABEL, names_in};
use crate::common::words::Words;
use crate::common::{Error, Guess, Layout, Options};
use crate::read::read;
use crate::reading::Reading;
use crate::rows::text_of;

/// The keys of a night that we print, and of each of its rounds.
static NIGHT_KEYS: Words = Words::new(
    "rounds player_count court_count declared_courts later fairness history kept_rounds \
     rests_assumed read seed games court_names scores resting absent",
);

/// Reads the sheet of a night that is to be carried on. It does what [`read`] does, with every game
/// counted, and also keeps the [`Memo`](crate::Memo) and anyone who is away all night. A score that
/// cannot be read is a doubt and a remark.
///
/// # Errors
/// Any error of [`read`].
pub fn read_night(bytes: impl AsRef<[u8]>, options: &Options) -> Result<Reading, Error> {
    let bytes = bytes.as_ref();
    let mut reading = read(bytes, &Options { planned: true, ..options.clone() })?;
    for (line, text) in std::mem::take(&mut reading.notes.unread_scores) {
        reading.notes.doubt(line, Guess::Unscored, &text);
        reading.notes.remark(line, &text);
    }
    let away = match reading.source.layout {
        Layout::Lines | Layout::Table { .. } => {
            if text_of(bytes, options)?.0.contains("<!--") {
                reading.notes.remark(1, "<!--");
            }
            read_comments(&mut reading)
        }
        Layout::Json => read_keys(&mut reading, &text_of(bytes, options)?.0),
        layout => {
            reading.notes.remark(1, &layout.to_string());
            Vec::new()
        }
    };
    for name in away.iter().filter(|name| !name.trim().is_empty()) {
        reading.add_player(name)?;
    }
    reading.notes.sort();
    Ok(reading)
}

/// Takes the memo out of the comments, and returns those who are away.
fn read_comments(Reading { notes, memo, .. }: &mut Reading) -> Vec<String> {
    let mut away = Vec::new();
    notes.remarks.retain(|(_, comment)| {
        let names = comment.strip_prefix(AWAY_LABEL).and_then(names_in);
        away.extend(names.iter().flatten().cloned());
        names.is_none() && !memo.read_comment(comment)
    });
    away
}

/// Takes the memo out of JSON, and returns those who are away. Any key that is not ours is a remark.
fn read_keys(reading: &mut Reading, text: &str) -> Vec<String> {
    reading.memo = serde_json::from_str(text).unwrap_or_default();
    let night: Value = serde_json::from_str(text).unwrap_or_default();
    let Some(rounds) = night["rounds"].as_array() else {
        reading.notes.remark(1, "JSON");
        return Vec::new();
    };
    let keys =
        rounds.iter().chain([&night]).filter_map(Value::as_object).flat_map(|object| object.keys());
    for key in keys.filter(|key| !NIGHT_KEYS.has(&key.replace('_', " "))) {
        reading.notes.remark(1, key);
    }
    let absent = rounds.iter().filter_map(|round| round["absent"].as_array()).flatten();
    absent.filter_map(Value::as_str).map(String::from).collect()
}
