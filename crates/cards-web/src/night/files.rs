//! A file on the night's screen: a night to carry on, or an earlier one for the history.

use club_files::{ListOptions, OddLines};
use club_report::{Club, NightRequest, Ranking};
use serde::Serialize;
use ts_rs::TS;

use super::Night;
use crate::file::{File, SETTLING};
use crate::prose::Line;
use crate::refusal::Refusal;

/// An earlier night, as the page keeps it.
#[derive(Serialize, TS)]
pub struct Earlier {
    /// Its games alone, as JSON.
    games: String,
    doubts: Vec<Line>,
}

/// The night in a file, or `None` if the file is to be taken as a list of names.
pub fn open(file: File) -> Result<Option<Night>, Refusal> {
    let mut as_list = ListOptions::default();
    as_list.odd_lines = OddLines::Keep;
    let is_list = || club_files::read_names(file.bytes, &as_list).is_ok();
    let reading = match club_files::read_night(file.bytes, &file.options()) {
        Ok(reading) if reading.rounds().is_ok() || !is_list() => reading,
        Err(error) if !error.found_no_games() && !is_list() => return Err(error.into()),
        _ => return Ok(None),
    };
    let night = NightRequest::default().reopen(Club::new(reading, SETTLING)?)?;
    Ok(Some(Night::new(&night, Ranking::Wins, None)?))
}

pub fn earlier_night(file: File) -> Result<Earlier, Refusal> {
    let night = club_files::read(file.bytes, &file.options())?;
    if night.games().next().is_none() {
        return Err(Refusal::at_setting(None, "no game in this file has been played"));
    }
    let names = |side: &[u32]| side.iter().map(|&player| night.roster().name(player)).collect();
    let games: Vec<Vec<Vec<&str>>> =
        night.games().map(|game| game.sides().map(names).collect()).collect();
    Ok(Earlier {
        games: serde_json::json!({ "games": games }).to_string(),
        doubts: night.doubts().iter().map(|doubt| Line::sentence(&doubt.to_string())).collect(),
    })
}
