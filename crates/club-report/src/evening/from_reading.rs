//! The evening in a file that the club's reader has read: its rounds, and then its comments.

use std::collections::HashSet;

use club_files::write::court_name;
use club_files::{Clash, Game, Layout, Reading};
use user_text::{excerpt, key, printable};

use super::memo;
use super::value::{Evening, Remark};
use super::write::comments_in;
use crate::error::Error;
use crate::fairness::resting_in;
use crate::players::{check_night_size, names_in};
use crate::round::Round;

pub(super) fn evening_of(reading: &Reading) -> Result<Evening, Error> {
    // A file that is far too large to be a night is refused before any work.
    check_night_size(reading.roster().len())?;
    if let Some(Clash { round, player, .. }) = reading.clashes().first() {
        let (name, round) = (excerpt(reading.roster().name(*player)), printable(round));
        return Err(Error::plain(format!(
            "{name} is booked twice in round {round}; correct the sheet"
        )));
    }
    let mut evening = Evening::default();
    let mut first_lines = Vec::new();
    for round in reading.rounds()? {
        add_round(&round, reading, &mut evening)?;
        first_lines.push(round.games.iter().map(|game| game.line()).min().unwrap_or(0));
    }
    add_comments(reading, first_lines, &mut evening)?;
    let mut seen = HashSet::new();
    evening.players.extend(names_in(reading.roster()));
    evening.players.retain(|name| seen.insert(key(name)));
    evening.checked()
}

/// An evening numbers its rounds from 1. Any other name of a round becomes a remark.
fn add_round(
    listed: &club_files::Round,
    reading: &Reading,
    evening: &mut Evening,
) -> Result<(), Error> {
    let number = evening.rounds.len() as u32 + 1;
    let mut remark = |text| evening.remarks.push(Remark { round: number, text });
    if listed.label != number.to_string() {
        remark(format!("This round was called {}.", listed.label));
    }
    let mut round = Round::default();
    let mut courts = Vec::new();
    for (place, game) in (1..).zip(&listed.games) {
        let Ok(sides) = names_on(game, reading).try_into() else {
            let cause = "this game has more than two sides, and a night's games have two";
            return Err(Error::plain(format!("line {}: {cause}", game.line())));
        };
        round.games.push(sides);
        round.set_score(place - 1, game.score());
        let court = game.court().and_then(court_name);
        if let (Some(typed), None) = (game.court(), court) {
            remark(format!("Court {place} was called {typed}."));
        }
        courts.push(court.map_or(place.to_string(), String::from));
    }
    round.name_courts(courts);
    let resting = resting_in(listed, reading).into_iter();
    round.resting = resting.map(|player| reading.roster().name(player).into()).collect();
    evening.rounds.push(round);
    Ok(())
}

/// Reads our own comments as the memo, and keeps any other as a remark on the round above it.
/// `first_lines` has the line of each round's first game.
fn add_comments(
    reading: &Reading,
    mut first_lines: Vec<u32>,
    evening: &mut Evening,
) -> Result<(), Error> {
    let is_text = reading.source.layout == Layout::Lines;
    let mut comments: Vec<(u32, String)> = Vec::new();
    for (line, text) in reading.remarks() {
        let each =
            if reading.is_our_own && !is_text { comments_in(text) } else { vec![text.into()] };
        comments.extend(each.iter().map(|comment| (line, comment.trim().to_owned())));
    }
    // A remark between a heading and the first game belongs to that round.
    for first in first_lines.iter_mut().filter(|_| is_text) {
        while *first > 1 && comments.binary_search_by_key(&(*first - 1), |it| it.0).is_ok() {
            *first -= 1;
        }
    }
    let memo_at = comments.iter().position(|(_, text)| text.starts_with(memo::PLAYERS));
    for (index, (line, text)) in comments.into_iter().enumerate() {
        if memo::is_ours(&text, reading.is_our_own && memo_at.is_none()) {
            memo::read(&text, evening)?;
        } else {
            let above = (1..).zip(&first_lines).filter(|&(_, &first)| first <= line);
            let round = above.max_by_key(|&(_, first)| first).map_or(0, |(number, _)| number);
            let is_at_top = memo_at.is_some_and(|memo_at| index < memo_at);
            evening.remarks.push(Remark { round: if is_at_top { 0 } else { round }, text });
        }
    }
    evening.remarks.sort_by_key(|remark| remark.round);
    Ok(())
}

/// The names on each side of one of a file's games.
pub(super) fn names_on(game: &Game, reading: &Reading) -> Vec<Vec<String>> {
    let name = |&player: &u32| reading.roster().name(player).to_owned();
    game.sides().map(|side| side.iter().map(name).collect()).collect()
}
