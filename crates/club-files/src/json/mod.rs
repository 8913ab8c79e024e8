//! Games anywhere inside JSON.
//!
//! An object with keys for its sides is a game wherever it is listed. A bare list such as
//! `["Ana", "Bo"]` could as well be a team, so it is a game only under a key such as `games`. If
//! that finds none, the file is walked again with every key trusted, and the guess is a doubt.

mod columns;
mod entries;
mod game;
mod keys;
mod node;
mod scores;
mod sides;
mod walk;

use crate::draft::Draft;
use crate::error::{Column, Error};
use crate::options::Options;

/// Whether the text opens as JSON does, which `[18:30] Ana vs Bo` does not.
pub fn is_json(text: &str) -> bool {
    let text = unfenced(text).trim_start();
    let opens_list =
        |rest: &str| rest.trim_start().starts_with(['[', '{', '"', ']']) && !rest.starts_with("] ");
    text.starts_with('{') || text.strip_prefix('[').is_some_and(opens_list)
}

pub fn read(text: &str, options: &Options) -> Result<Draft, Error> {
    let text = unfenced(text);
    let documents = node::documents(text)?;
    let mut draft = walk::walk(text, &documents, options, false)?;
    if draft.games.len() > 0 || !draft.notes.faults.is_empty() {
        scores::add_those_of_a_night(text, &mut draft)?;
        return Ok(draft);
    }
    walk::walk(text, &documents, options, true)
}

/// The keys of the first game, as columns.
pub fn columns(text: &str) -> Result<Vec<Column>, Error> {
    for document in node::documents(unfenced(text))? {
        if let Some(columns) = columns::of_first_game(document, 0)? {
            return Ok(columns);
        }
    }
    Ok(Vec::new())
}

/// The text without the Markdown fence in which JSON is often pasted.
fn unfenced(text: &str) -> &str {
    let inside = text.strip_prefix("```json").or_else(|| text.strip_prefix("```"));
    inside.and_then(|inside| inside.trim_end().strip_suffix("```")).unwrap_or(text)
}
