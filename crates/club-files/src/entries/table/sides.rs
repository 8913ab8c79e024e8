//! Which columns hold the players of each side.

use std::collections::{BTreeMap, HashSet};

use user_text::key;

use super::column::{Column, Content};
use super::heading::{Heading, Scheme};
use crate::rows::Row;
use crate::vocabulary::Fault;
use crate::vocabulary::words::is_number;

/// The columns of each side of one game. A row may hold several games, on courts side by side.
pub type Sides = Vec<Vec<usize>>;

/// The columns in each of the lists that the user gave.
pub fn chosen(header: &Row, width: usize, lists: &[String]) -> Result<Sides, Fault> {
    let sides = lists.iter().map(|list| chosen_columns(header, list));
    let sides: Sides = sides.collect::<Result<_, _>>()?;
    let mut seen = HashSet::new();
    match sides.iter().flatten().find(|&&column| column >= width || !seen.insert(column)) {
        Some(column) if *column >= width => Err(Fault::NoSuchColumn((column + 1).to_string())),
        Some(column) => Err(Fault::ColumnTwice(column + 1)),
        None => Ok(sides),
    }
}

/// The columns in a list of headings or numbers. A JSON key stands for the names or figures inside it.
pub fn chosen_columns(header: &Row, list: &str) -> Result<Vec<usize>, Fault> {
    let mut columns = Vec::new();
    for name in list.split(',') {
        let is_inside = |title: &str| {
            let inside = key(title).strip_prefix(&(key(name) + ".")).map(String::from);
            inside.is_some_and(|inside| Heading::parse(&format!("home {inside}")).may_be_side())
        };
        let inside = header.filled().filter(|(_, title)| is_inside(title)).map(|(at, _)| at);
        match (name.trim().parse(), header.filled().find(|(_, title)| key(title) == key(name))) {
            (Ok(number @ 1_usize..), _) => columns.push(number - 1),
            (_, Some((at, _))) => columns.push(at),
            _ if inside.clone().next().is_some() => columns.extend(inside),
            _ => return Err(Fault::NoSuchColumn(name.into())),
        }
    }
    Ok(columns)
}

/// The games whose sides the headings name, if any. It is `None` if they could mean two things.
pub fn from_headings(columns: &[Column], body: &[&Row]) -> Option<Vec<Sides>> {
    let mut candidates: Vec<&Column> =
        columns.iter().filter(|column| column.heading.may_be_side()).collect();
    // Beside names, numbers under `Home` are scores. Where there are no names, the players are numbered.
    let named = candidates.iter().filter(|column| column.content == Content::Words);
    let named: Vec<_> = named.map(|column| column.heading.scheme).collect();
    candidates.retain(|column| match column.content {
        _ if column.is_ours() => true,
        Content::Words => true,
        Content::Empty => named.len() < 2 || named[..2].contains(&column.heading.scheme),
        Content::Numbers | Content::Figures => named.len() < 2,
        _ => false,
    });
    let mut schemes: BTreeMap<Option<Scheme>, Vec<&Column>> = BTreeMap::new();
    for column in candidates {
        schemes.entry(column.heading.scheme).or_default().push(column);
    }
    schemes.retain(|_, columns| columns.len() > 1);
    let Some((scheme, found)) = schemes.pop_first() else { return Some(Vec::new()) };
    // Beside other sides, `Winner` and `Loser` only give the result.
    if schemes.keys().any(|&other| other != Some(Scheme::Outcome)) {
        return None;
    }
    match around_pivot(columns, &found).filter(|_| scheme == Some(Scheme::Player)) {
        Some(sides) => Some(vec![sides]),
        None => by_court(found).iter().map(|court| by_side(court, body)).collect(),
    }
}

/// The columns on each side of a column of `vs` or of scores, if there are as many on both.
pub fn around_pivot(columns: &[Column], players: &[&Column]) -> Option<Sides> {
    let (left, right) = players.split_at(players.len() / 2);
    let between = &columns[left.last()?.index + 1..right.first()?.index];
    let is_pivot = |column: &Column| matches!(column.content, Content::Versus | Content::Scores);
    let is_last = !columns[right.last()?.index..].iter().any(is_pivot) || left.len() == 1;
    (between.iter().any(is_pivot) && is_last && left.len() == right.len())
        .then(|| vec![indexes(left), indexes(right)])
}

fn indexes(columns: &[&Column]) -> Vec<usize> {
    columns.iter().map(|column| column.index).collect()
}

/// A new game begins at another court's number, or where the first heading comes again after others.
fn by_court(columns: Vec<&Column>) -> Vec<Vec<&Column>> {
    let mut courts: Vec<Vec<&Column>> = Vec::new();
    for column in columns {
        let goes_on = |court: &&mut Vec<&Column>| {
            let (first, last) = (court[0], court[court.len() - 1]);
            let starts_again =
                first.title == column.title && last.heading.side != column.heading.side;
            first.heading.count == column.heading.count && !starts_again
        };
        match courts.last_mut().filter(goes_on) {
            Some(court) => court.push(column),
            None => courts.push(vec![column]),
        }
    }
    courts
}

/// Groups one game's columns by their sides.
fn by_side(columns: &[&Column], body: &[&Row]) -> Option<Sides> {
    let mut sides: Vec<Vec<&Column>> = Vec::new();
    for &column in columns {
        let heading = &column.heading;
        // `Partner` goes with the player before it, and `Player` beside `Player` is the other side.
        let side = match heading.is_bare() {
            true if heading.is_partner => sides.last_mut(),
            true if columns.len() == 2 => None,
            _ => sides.iter_mut().take(4).find(|side| side[0].heading.side == heading.side),
        };
        match side {
            Some(side) => side.push(column),
            None => sides.push(vec![column]),
        }
    }
    let names: Vec<&str> = sides.iter().map(|side| &*side[0].heading.side).collect();
    let is_in_order = sides.iter().flatten().is_sorted_by_key(|column| column.index);
    let is_clear = match (columns[0].heading.scheme, &names[..]) {
        // `Player 1` to `Player 4` may be in teams in any way, and `Player` beside `Team` is no game.
        (Some(Scheme::Player), &[first, second]) => {
            let are_numbered = is_number(first) && is_number(second);
            is_in_order && (first == second || are_numbered || names.contains(&"opponent"))
        }
        (scheme, _) => scheme != Some(Scheme::Player) && (2..=3).contains(&names.len()),
    };
    for side in sides.iter_mut().filter(|_| is_clear) {
        // Where `Red 1` and `Red 2` are filled, `Red` beside them is the team's own name.
        let seat = side.iter().find(|column| column.heading.is_seat && !column.heading.is_partner);
        let Some(seat) = seat.map(|seat| seat.index) else { continue };
        let seated = || body.iter().filter(|row| !row.cell(seat).is_empty());
        side.retain(|it| it.heading.is_seat || seated().all(|row| row.cell(it.index).is_empty()));
    }
    is_clear.then(|| sides.iter().map(|side| indexes(side)).collect())
}
