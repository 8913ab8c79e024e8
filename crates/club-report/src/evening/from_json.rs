//! The JSON of a night that we wrote, which serde reads exactly.

use serde_json::{Map, Value};
use user_text::{decode, encoding_of, excerpt};

use super::value::Evening;
use crate::error::Error;

/// The version of a night's JSON that we write. Version 1 did not say so.
pub(super) const FORMAT: u64 = 2;
/// The keys in the JSON of a night and of its rounds.
const OUR_KEYS: &str = "format rounds players declared_courts earlier_courts later played by remarks \
    player_count court_count fairness history kept_rounds rests_assumed read seed \
    games court_names scores resting absent";

/// The evening in a file, if that is the JSON of a night that we wrote.
pub(super) fn evening_in_json(bytes: &[u8]) -> Result<Option<Evening>, Error> {
    our_json(bytes).map(evening_in).transpose()
}

/// The evening in an object that [`our_json`] found.
pub(super) fn evening_in(night: Map<String, Value>) -> Result<Evening, Error> {
    if night.get("format").is_some_and(|format| *format != FORMAT) {
        return Err(Error::plain("this night was saved by a later version; upgrade to open it"));
    }
    let evening = serde_json::from_value(night.into());
    evening.map_err(|error| Error::plain(format!("the night's JSON is damaged: {error}")))
}

/// The object in a file, if that is the JSON of a night that we wrote.
pub(super) fn our_json(bytes: &[u8]) -> Option<Map<String, Value>> {
    let bytes = Some(bytes).filter(|bytes| bytes.len() <= club_files::MAX_FILE_BYTES)?;
    let text = decode(bytes, encoding_of(bytes, None)).ok()?;
    // A message may have it in a Markdown fence.
    let text = text.trim().trim_start_matches("```json").trim_matches('`');
    let night: Map<String, Value> = serde_json::from_str(text).ok()?;
    night.get("rounds")?.get(0)?.get("absent")?;
    Some(night)
}

/// A key that someone has added to a night's JSON, for a message.
pub(super) fn foreign_key(night: &Map<String, Value>) -> Option<String> {
    let rounds = night["rounds"].as_array()?.iter().filter_map(Value::as_object);
    let mut keys = rounds.chain([night]).flat_map(Map::keys);
    let key = keys.find(|key| OUR_KEYS.split(' ').all(|ours| ours != *key))?;
    Some(format!("the key {}", excerpt(key)))
}
