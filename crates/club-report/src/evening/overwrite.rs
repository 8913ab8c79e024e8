//! Whether new contents can take the place of a file, with no result lost.

use std::collections::HashMap;

use club_files::{Options, Reading};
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
    let [old_text, new_text] = [old, new].map(String::from_utf8_lossy);
    if let Some(scores) = wall::scores_on(&old_text) {
        // A sheet for the wall does not read back, so its scores are only counted.
        let are_kept = scores <= wall::scores_on(&new_text).unwrap_or(0);
        return if are_kept { Ok(()) } else { Err(Error::plain("it holds scores")) };
    }
    let mut options = Options::default();
    options.scores = true;
    let before = match club_files::read(old, &options) {
        _ if old == new || standings::is_table(&old_text) => return Ok(()),
        Ok(reading) => results(&reading, renames),
        Err(error) if error.found_no_games() => return Ok(()),
        Err(error) => {
            return Err(Error::plain(format!("it may hold scores ({})", error.headline())));
        }
    };
    let mut counts: HashMap<String, usize> = HashMap::new();
    if let Ok(reading) = club_files::read(new, &options) {
        for (_, result) in results(&reading, renames) {
            *counts.entry(result).or_default() += 1;
        }
    }
    for (line, result) in before {
        let count = counts.entry(result).or_default();
        let lost = || Error::plain(format!("the score on its line {line} would be lost"));
        *count = count.checked_sub(1).ok_or_else(lost)?;
    }
    Ok(())
}

/// The line of each game that has a score, and its players and score as one text.
fn results(reading: &Reading, renames: &[Rename]) -> Vec<(u32, String)> {
    let mut results = Vec::new();
    for game in reading.all_games() {
        let Some(score) = game.score() else { continue };
        let mut sides = names_on(game, reading);
        for name in sides.iter_mut().flatten() {
            let rename = renames.iter().find(|rename| key(&rename.old) == key(name));
            *name = key(rename.map_or(name, |rename| &rename.new));
        }
        results.push((game.line(), format!("{sides:?} {score}")));
    }
    results
}
