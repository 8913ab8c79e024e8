//! Reads any club's file, with no guessing at our own JSON.

use cards_report::Report;
use club_files::{Options, Reading, Source};

use super::from_json::evening_in_json;
use super::history::History;
use super::report::PlannedNight;
use crate::error::Error;

/// Reads a file of games, as [`club_files::read`] does. The JSON of one of our nights is opened as its
/// evening, so it says just what the text of that night would.
///
/// # Errors
/// Fails if the file cannot be read.
pub fn read(bytes: &[u8], options: &Options) -> Result<Reading, Error> {
    let Some(evening) = evening_in_json(bytes)?.filter(|_| options.sides.is_empty()) else {
        return Ok(club_files::read(bytes, options)?);
    };
    let mut text = String::new();
    let written = PlannedNight::new(evening, &History::default())?.write_text(&mut text);
    written.map_err(|error| Error::plain(error.to_string()))?;
    let mut reading = club_files::read(text, options)?;
    reading.source = Source::JSON;
    reading.passed_over.clear();
    Ok(reading)
}
