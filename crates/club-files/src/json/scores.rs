//! The scores in JSON: under a game's own keys, or beside the games of a night that we printed.

use serde::Deserialize;

use super::keys::Keys;
use super::node::{Fields, Node};
use super::sides::Side;
use crate::draft::Draft;
use crate::error::Error;
use crate::games::Slot;
use crate::played::Tells;
use crate::results::{Evidence, cells};
use crate::table::has_word;
use crate::vocabulary::{HALF_TIME, SCORES};

/// What the keys of a game say about its result.
pub fn evidence(fields: &Fields, keys: &Keys, sides: &[Side]) -> Evidence {
    let mut named = Vec::new();
    for (index, side) in sides.iter().enumerate() {
        let columns = keys.court.as_ref().and_then(|court| court.sides.get(index));
        let players: Vec<&str> = side.iter().map(|(name, _)| &**name).collect();
        let heading = columns.map_or("", |columns| &fields[columns[0].0].0);
        named.push(cells::Side { heading, text: players.join(" & ") });
    }
    let mut found = Vec::new();
    for (index, (key, value)) in fields.iter().enumerate() {
        if matches!(keys.tells(index), Tells::Result | Tells::Points) {
            gather(key, *value, &mut found, 0);
        }
    }
    let found: Vec<(&str, &str)> = found.iter().map(|(key, text)| (&**key, &**text)).collect();
    cells::evidence(&named, &found)
}

/// A value as cells: `[21, 15]` is one, and `{"home": 21, "away": 15}` two.
fn gather(key: &str, value: Node, found: &mut Vec<(String, String)>, depth: usize) {
    if value.is_object() && depth < 2 {
        for (inner, value) in value.fields().unwrap_or_default() {
            let is_score = depth > 0
                || !value.is_container()
                || has_word(&inner, &[&SCORES])
                || inner.starts_with("full");
            if is_score && !has_word(&inner, &[&HALF_TIME]) {
                gather(&inner, value, found, depth + 1);
            }
        }
    } else if value.is_list() {
        found.push((key.into(), value.0.replace(['[', ']', '"'], " ")));
    } else if let Some(text) = value.text() {
        found.push((key.into(), text.into()));
    }
}

#[derive(Deserialize)]
struct Night {
    rounds: Vec<Round>,
}

#[derive(Deserialize)]
struct Round {
    games: Vec<serde::de::IgnoredAny>,
    #[serde(default)]
    court_names: Vec<String>,
    #[serde(default)]
    scores: Vec<Option<String>>,
}

/// In a night that we printed, a game is a bare list, and its round lists the courts and scores.
pub fn add_those_of_a_night(text: &str, draft: &mut Draft) -> Result<(), Error> {
    if !text.contains("\"scores\"") && !text.contains("\"court_names\"") {
        return Ok(());
    }
    let Ok(Night { rounds }) = serde_json::from_str(text) else { return Ok(()) };
    let games = rounds.iter().flat_map(|round| (0..round.games.len()).map(move |at| (round, at)));
    for (place, (round, at)) in (1..).zip(games) {
        let Some(game) = draft.games.at(place) else { continue };
        let slot = draft.games.slot(game);
        let court = round.court_names.get(at).and_then(|name| draft.label(name)).or(slot.court);
        let mut slot = Slot { court, ..slot };
        if let Some(Some(score)) = round.scores.get(at) {
            slot.played = Some(true);
            if draft.wants_scores {
                let line = draft.notes.line(place);
                let entered = Evidence::of(score).enter(draft, line);
                slot.score = entered.map_err(|fault| draft.notes.error(place, fault))?;
            }
        }
        draft.games.set_slot(game, slot);
    }
    Ok(())
}
