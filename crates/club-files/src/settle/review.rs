//! A second look at names, and at all that was left out, now that the players are known.

use hashbrown::HashSet;

use super::number::Numbered;
use crate::doubt::DoubtKind;
use crate::draft::{Draft, Other};
use crate::error::{Error, ErrorKind};
use crate::games::Games;
use crate::grammar::{self, Holds, Shape, has_letter, is_number, without_ending};
use crate::notes::Notes;
use crate::options::{Names, Remedy};
use crate::played::are_unmarked_played;
use crate::roster::Roster;
use crate::vocabulary::{NO, YES, may_be_bye};
use user_text::key;

/// Looks for games that were counted, though the file suggests that they were not played.
pub fn unplayed(games: &Games, notes: &mut Notes, only_played: bool) {
    let signs = games.played();
    if only_played || signs.iter().all(Option::is_none) {
        return;
    }
    let unmarked_are_played = are_unmarked_played(signs);
    let is_unplayed = |sign: &Option<bool>| !sign.unwrap_or(unmarked_are_played);
    let Some(first) = signs.iter().position(is_unplayed) else { return };
    let unplayed = signs.iter().filter(|sign| is_unplayed(sign)).count();
    let offers = if unplayed < games.len() { vec![Remedy::OnlyPlayed] } else { Vec::new() };
    let doubt = DoubtKind::PartlyPlayed { unplayed, games: games.len() };
    notes.doubt_offering(notes.line(games.place(first)), doubt, offers);
}

/// Where each player has a column, looks for a few games that an empty cell has made uneven.
pub fn uneven_sides(numbered: &Numbered, notes: &mut Notes) {
    let Numbered { games, first_seen, .. } = numbered;
    if first_seen.iter().all(|&(_, holds)| holds != Holds::Person) {
        return;
    }
    let is_uneven = |&game: &usize| {
        let sizes = || games.sides_of(game).map(<[u32]>::len);
        sizes().min() != sizes().max()
    };
    let uneven: Vec<usize> = (0..games.len()).filter(is_uneven).collect();
    if uneven.len() < games.len() {
        for game in uneven {
            let line = notes.line(games.place(game));
            notes.doubt(line, DoubtKind::UnevenSides(numbered.versus(game)));
        }
    }
}

/// Offers to take a refused side as one name, if all else is singles and it names no other player.
pub fn refused_names(Numbered { roster, games, .. }: &Numbered, notes: &mut Notes) {
    let is_singles = |game| games.sides_of(game).all(|side| side.len() == 1);
    if let Some((_, error)) = notes.faults.first_mut()
        && let ErrorKind::NotNames(side) = error.kind()
        && !side.contains(['&', '+', '/', ';', '|'])
        && !grammar::names_a_player(side, roster)
        && games.len() > 0
        && (0..games.len()).all(is_singles)
    {
        error.offers.push(Remedy::WholeNames);
    }
}

/// Looks for names that are another player's with a score or a remark, or only a score or a bye.
pub fn names(numbered: &Numbered, notes: &mut Notes) -> Result<(), Error> {
    let Numbered { roster, first_seen, .. } = numbered;
    let numbers = (1..=roster.len()).filter(|&player| is_number(roster.name(player))).count();
    let are_most_numbers = 2 * numbers > roster.len() as usize;
    let mut stems_of_figures = HashSet::new();
    for (player, &(place, holds)) in (1..).zip(first_seen) {
        if holds == Holds::Name {
            continue;
        }
        let name = roster.name(player);
        let is_in_line = holds == Holds::PartOfLine;
        let mut is_odd = name.contains(char::is_control)
            || (is_number(name) && !are_most_numbers)
            || (is_in_line && grammar::ends_in_remark(name));
        if let Some(stem) = without_ending(name) {
            let stem_plays = roster.find(stem).is_some_and(|other| other != player);
            if stem_plays && is_in_line {
                let fault = ErrorKind::NameWithEnding { name: name.into(), player: stem.into() };
                return Err(notes.error(place, fault));
            }
            // `Reds (1)` and `Reds (2)` may be one team, in its first game and its second.
            let has_figure =
                name.strip_suffix([')', ']']).is_some_and(|rest| rest.ends_with(char::is_numeric));
            is_odd |= stem_plays || (has_figure && !stems_of_figures.insert(key(stem)));
        }
        if may_be_bye(name) {
            notes.doubt(notes.line(place), DoubtKind::MayBeBye(name.into()));
        } else if is_odd {
            notes.doubt(notes.line(place), DoubtKind::OddName(name.into()));
        }
    }
    Ok(())
}

/// Looks for titles that were read as games.
pub fn titles(numbered: &Numbered, draft: &mut Draft) -> Result<(), Error> {
    let Numbered { roster, games, first_seen, .. } = numbered;
    let is_loose = |player: u32| first_seen[player as usize - 1].1 == Holds::PartOfLine;
    let could_be_title =
        |game| games.everyone_in(game).count() == 2 && games.everyone_in(game).all(is_loose);

    // `Reds vs Blues`, set apart above games of doubles that neither plays in.
    let is_team_without_them =
        |side: &[u32]| side.len() > 1 && side.iter().all(|&player| player > 2);
    if games.len() > 1
        && could_be_title(0)
        && games.place(1) > games.place(0) + 1
        && (1..games.len()).all(|game| games.sides_of(game).all(is_team_without_them))
    {
        return Err(draft.notes.error(games.place(0), ErrorKind::TitleOrGame(numbered.versus(0))));
    }
    if draft.odd_games.is_empty() {
        return Ok(());
    }

    // `Ages 10-12 Welcome`, among games that have `vs` and that neither plays in.
    let mut played = vec![0; roster.len() as usize + 1];
    for player in (0..games.len()).flat_map(|game| games.everyone_in(game)) {
        played[player as usize] += 1;
    }
    for game in 0..games.len() {
        let place = games.place(game);
        if draft.odd_games.binary_search(&place).is_ok()
            && games.everyone_in(game).all(|player| played[player as usize] == 1)
        {
            if could_be_title(game) {
                return Err(draft
                    .notes
                    .error(place, ErrorKind::TitleOrGame(numbered.versus(game))));
            }
            draft.notes.doubt(place, DoubtKind::OddGame(numbered.versus(game)));
        }
    }
    Ok(())
}

/// Looks for games among the lines and rows that were passed over.
pub fn others(roster: &Roster, draft: &mut Draft) -> Result<(), Error> {
    let mut shapes = vec![None; draft.other_texts.len()];
    for &(place, number, other) in &draft.others {
        let text = draft.other_texts.get(number);
        let line = draft.notes.line(place);
        let cells_with_players = || {
            text.split('\t').filter(|cell| has_letter(cell) && are_players(cell, roster)).count()
        };
        match other {
            Other::Prose => {
                match *shapes[number as usize].get_or_insert_with(|| grammar::shape(text, roster)) {
                    Shape::Game => draft.notes.fault(place, ErrorKind::UnreadGame(text.into()))?,
                    Shape::Unclear => draft.notes.doubt(line, DoubtKind::PassedOver(text.into())),
                    Shape::Prose => {}
                }
            }
            Other::Title if cells_with_players() > 1 || has_game_of_players(text, roster) => {
                draft.notes.fault(place, ErrorKind::AboveHeader(text.replace('\t', ", ")))?;
            }
            Other::Row if cells_with_players() > 1 || has_game_of_players(text, roster) => {
                draft.notes.doubt(line, DoubtKind::PassedOver(text.replace('\t', ", ")));
            }
            Other::Heading if are_players(text, roster) => {
                return Err(ErrorKind::HeaderPlays(text.into()).at(line));
            }
            _ => {}
        }
    }
    Ok(())
}

/// Looks for players in the columns that were not read.
pub fn columns(roster: &Roster, draft: &mut Draft) {
    let mut unexplained = Vec::new();
    for column in &draft.unused_columns {
        let cells = || (0..column.cells.len() as u32).map(|cell| column.cells.get(cell));
        if 2 * cells().filter(|cell| are_players(cell, roster)).count() >= column.cells.len().max(1)
        {
            draft.notes.doubt(column.line, DoubtKind::UnusedPlayers(column.heading.clone()));
        } else if !column.is_explained && !cells().all(is_code) {
            unexplained.push(column);
        }
    }
    if let Some(first) = unexplained.first() {
        let headings = unexplained.iter().map(|column| column.heading.clone()).collect();
        draft.notes.doubt(first.line, DoubtKind::UnexplainedColumns(headings));
    }
}

/// Codes such as `H` and `NZL` are results and countries, and need no explaining.
fn is_code(cell: &str) -> bool {
    let is_short_capitals = cell.len() <= 4 && !cell.contains(char::is_lowercase);
    let is_figure = cell.starts_with(|c: char| c.is_ascii_digit());
    is_short_capitals || is_figure || grammar::is_versus(cell) || YES.has(cell) || NO.has(cell)
}

fn are_players(cell: &str, roster: &Roster) -> bool {
    let names = grammar::names(cell, Holds::Team, Names::FromFile).unwrap_or_default();
    roster.find(cell).is_some() || names.iter().any(|name| roster.find(&name.text).is_some())
}

fn has_game_of_players(cells: &str, roster: &Roster) -> bool {
    let mut lines = cells
        .split('\t')
        .filter_map(|cell| grammar::parse(cell, &grammar::Dialect::default()).ok());
    lines.any(|line| {
        line.all(grammar::Role::Side).any(|side| has_letter(side) && are_players(side, roster))
    })
}
