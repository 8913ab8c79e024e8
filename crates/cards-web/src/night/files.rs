//! A file on the night's screen: a night to carry on, or an earlier one for the history.

use club_files::{ListOptions, OddLines};
use club_report::{Error, History, PlannedNight, Sheet};
use serde::Serialize;
use ts_rs::TS;

use super::view::Night;
use crate::file::{File, SETTLING};
use crate::prose::Line;
use crate::refusal::Refusal;

/// An earlier night, as the page keeps it.
#[derive(Serialize, TS)]
pub struct Earlier {
    /// The games that were played, as JSON.
    games: String,
    doubts: Vec<Line>,
}

/// The night in a file, or `None` if the file is to be taken as a list of names.
pub fn open(file: File) -> Result<Option<Night>, Refusal> {
    let mut as_list = ListOptions::default();
    as_list.odd_lines = OddLines::Keep;
    let is_list = || club_files::read_names(file.bytes, &as_list).is_ok();
    let sheet = match Sheet::open(file.bytes, &file.options(), SETTLING) {
        Err(Error::File(error)) if error.found_no_games() || is_list() => return Ok(None),
        opened => opened?,
    };
    let night = PlannedNight::new(sheet.evening.clone(), &History::default())?;
    Ok(Some(Night::new(&night.after(&sheet, sheet.evening.played()), Vec::new(), None)?))
}

pub fn earlier_night(file: File) -> Result<Earlier, Refusal> {
    let mut history = History::default();
    let doubts = history.add_file(file.bytes, &file.options())?;
    let Some(games) = history.nights().first().filter(|games| !games.is_empty()) else {
        return Err(Refusal::at_setting(None, "no game in this file has been played"));
    };
    Ok(Earlier {
        games: serde_json::json!({ "games": games }).to_string(),
        doubts: doubts.iter().map(|doubt| Line::sentence(&doubt.to_string())).collect(),
    })
}
