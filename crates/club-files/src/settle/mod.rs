//! The last stage: the entries of a file become a reading.
//!
//! Two things are decided from the whole file: whether `A & B` is one name, in `partners`, and whether
//! the file records results, in `played`. The `checks` change no game. They can only ask or doubt.

mod checks;
mod partners;
mod played;

use std::collections::{HashMap, HashSet};

use user_text::key;

use crate::entries::{Entries, GameEntry, Part};
use crate::reading::{Game, Reading};
use crate::rows::Page;
use crate::vocabulary::{Doubt, Error, Fault, Guess, Layout, Limit, Result, Roster, Source};
pub use checks::{core, may_be_bye};

pub fn settle(mut entries: Entries, page: &Page) -> Result<Reading> {
    Limit::GAMES.check(entries.games.len())?;
    let ends_reading = |it: &&Error| matches!(*it.fault, Fault::Limit(_) | Fault::PairingTable);
    if let Some(error) = entries.notes.faults.iter().find(ends_reading) {
        return Err(error.clone());
    }
    name_listed_players(&mut entries, &page.listed);
    let kept_whole = partners::decide(&mut entries)?;
    checks::remove_bad_games(&mut entries);
    played::decide(&mut entries)?;
    checks::compare_names(&mut entries)?;

    let mut roster = Roster::default();
    let mut games = Vec::new();
    for GameEntry { line, sides, when, court, is_played, score, .. } in entries.games.drain(..) {
        let sides =
            sides.iter().map(|side| numbers(side, &mut roster)).collect::<Result<_, _>>()?;
        games.push(Game { line, sides, when, court, score, is_played });
    }
    make_weeks_rounds(&mut games);
    let mut rests = Vec::new();
    for (part, mut when) in std::mem::take(&mut entries.rests) {
        when.round = when.round.or(when.week.clone());
        let players = numbers(&[part], &mut roster)?;
        rests.extend(players.into_iter().map(|player| (player, when.clone())));
    }
    numbers(&entries.others, &mut roster)?;
    checks::review_prose(&mut entries, &roster, games.first().map(|game| game.line));

    let Entries { options, mut notes, speaks_of_rests, side_columns, layout, .. } = entries;
    notes.sort();
    if let Some(mut error) = notes.faults.first().cloned().filter(|_| !options.skip_invalid) {
        let are_no_games = notes.faults.iter().all(|error| error.fault.is_no_game());
        error.is_safe_to_skip = are_no_games && !games.is_empty();
        return Err(error);
    }
    if games.is_empty() {
        let called_off = notes.doubts.iter().find(|doubt| doubt.guess == Guess::CalledOff);
        let why = notes.faults.first().map(Error::to_string).or(called_off.map(Doubt::to_string));
        return Err(why.map_or(Fault::NoGames, Fault::NoValidGames).into());
    }
    let layout = layout.unwrap_or(if page.sheet.is_some() { page.layout } else { Layout::Lines });
    let mut taken: HashSet<u32> = games.iter().map(|game| game.line).collect();
    taken.extend(notes.faults.iter().filter_map(Error::line));
    if let Layout::Table { header, .. } = layout {
        taken.extend(header);
    }
    let lines = page.rows.iter().map(|row| row.line);
    Ok(Reading {
        passed_over: lines.filter(|line| !page.is_data() && !taken.contains(line)).collect(),
        kept_whole: kept_whole.iter().filter_map(|name| roster.find(name)).collect(),
        source: Source { layout, sheet: page.sheet.clone(), encoding: None },
        counts_planned: options.planned,
        is_our_own: entries.is_our_own,
        other_columns: entries.other_columns,
        added: Vec::new(),
        speaks_of_rests,
        side_columns,
        roster,
        games,
        rests,
        notes,
    })
}

fn numbers(parts: &[Part], roster: &mut Roster) -> Result<Vec<u32>> {
    parts.iter().flat_map(|part| &part.names).map(|name| roster.add(name)).collect()
}

/// JSON may list its players apart, and give only their ids in the games.
fn name_listed_players(entries: &mut Entries, listed: &[(String, String)]) {
    let names: HashMap<&String, &String> = listed.iter().map(|(id, name)| (id, name)).collect();
    for part in entries.parts_mut().filter(|_| !listed.is_empty()) {
        for id in part.names.iter_mut().filter(|id| names.contains_key(&**id)) {
            *id = names[&*id].clone();
            part.is_sure = true;
        }
    }
    let players = listed.iter().filter(|(_, name)| !key(name).is_empty());
    entries.others.extend(players.map(|(_, name)| Part::one_name(name)));
}

/// A week with no rounds inside it is a round, unless three in four of its players play in it again.
fn make_weeks_rounds(games: &mut [Game]) {
    let mut weeks: HashMap<_, Vec<&mut Game>> = HashMap::new();
    for game in games.iter_mut().filter(|game| game.when.round.is_none()) {
        weeks.entry(game.when.clone()).or_default().push(game);
    }
    for week in weeks.into_values() {
        let mut seats: Vec<u32> = week.iter().flat_map(|game| game.sides.concat()).collect();
        seats.sort_unstable();
        let players = || seats.chunk_by(|a, b| a == b);
        if 4 * players().filter(|seats| seats.len() > 1).count() < 3 * players().count() {
            for game in week {
                game.when.round.clone_from(&game.when.week);
            }
        }
    }
}
