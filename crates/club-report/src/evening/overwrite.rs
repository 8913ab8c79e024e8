//! Whether new contents can take the place of a file, with no result lost.

use std::collections::HashMap;

use club_files::Options;
use user_text::key;

use super::change::Rename;
use super::from_reading::names_on;
use crate::error::Error;
use crate::{standings, wall};

/// Checks that every result in the `old` contents of a file is in the `new` ones too, allowing for
/// players who were renamed. A table of standings holds no results of its own.
///
/// # Errors
/// Fails with the first result that would be lost, or if the old contents cannot be read to find out.
pub fn check_results_are_kept(old: &[u8], new: &[u8], renames: &[Rename]) -> Result<(), Error> {
    if old == new {
        return Ok(());
    }
    let unread = |error: club_files::Error| format!("it may hold scores ({})", error.headline());
    let before = results(old, renames).map_err(|error| Error::plain(unread(error)))?;
    if before.is_empty() {
        return Ok(());
    }
    let mut counts: HashMap<String, usize> = HashMap::new();
    for (_, result) in results(new, renames).unwrap_or_default() {
        *counts.entry(result).or_default() += 1;
    }
    for (line, result) in before {
        let count = counts.entry(result).or_default();
        let lost = || Error::plain(format!("the score on its line {line} would be lost"));
        *count = count.checked_sub(1).ok_or_else(lost)?;
    }
    Ok(())
}

/// The line of each game that has a score, and its players and score as one text.
fn results(bytes: &[u8], renames: &[Rename]) -> Result<Vec<(u32, String)>, club_files::Error> {
    let text = String::from_utf8_lossy(bytes);
    // A sheet for the wall does not read back, so only its scores are compared.
    if text.starts_with("<!DOCTYPE html>") || standings::is_table(&text) {
        return Ok(wall::scores_on(&text));
    }
    let mut options = Options::default();
    options.scores = true;
    let reading = match club_files::read(bytes, &options) {
        Err(error) if error.found_no_games() => return Ok(Vec::new()),
        reading => reading?,
    };
    let mut results = Vec::new();
    for game in reading.all_games() {
        let Some(score) = game.score() else { continue };
        let mut sides = names_on(game, &reading);
        for name in sides.iter_mut().flatten() {
            let rename = renames.iter().find(|rename| key(&rename.old) == key(name));
            *name = key(rename.map_or(name, |rename| &rename.new));
        }
        results.push((game.line(), format!("{sides:?} {score}")));
    }
    Ok(results)
}
