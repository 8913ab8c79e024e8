//! What the cells show when the headings do not say enough, and the question that the user is asked.

use std::collections::{HashMap, HashSet};

use user_text::key;

use super::column::{Column, Content, SAMPLE, columns};
use super::header::{Section, is_a_game, sections};
use super::heading::Topic;
use super::sides::{Sides, around_pivot, from_headings};
use crate::entries::side::{Holds, names_in};
use crate::rows::{Page, Row};
use crate::vocabulary::words::joined;
use crate::vocabulary::{self, Error, Fault, Options, Proposal};

/// The fault, with a table's columns for the user to choose from.
pub fn ask(fault: Fault, header: &Row, body: &[&Row], sides: &Sides) -> Error {
    Error { columns: describe(header, body, sides), ..fault.at(header.line) }
}

/// Each column with a few of its cells, and its side if it has one.
fn describe(header: &Row, body: &[&Row], sides: &Sides) -> Vec<vocabulary::Column> {
    let top = || body.iter().filter(|row| row.is_divided() || header.cells.len() == 1).take(20);
    let width = top().map(|row| row.cells.len()).fold(header.cells.len(), usize::max);
    let column = |index: usize| {
        let mut seen = HashSet::from([""]);
        let cells = top().map(|row| row.cell(index)).filter(|cell| seen.insert(cell));
        let samples = cells.take(3).map(String::from).collect();
        let side = sides.iter().position(|side| side.contains(&index)).map(|side| side + 1);
        vocabulary::Column { number: index + 1, heading: header.cell(index).into(), samples, side }
    };
    (0..width.min(1000)).map(column).collect()
}

/// The columns of a page, with the sides that its headings or its cells suggest.
pub fn columns_of(page: &Page, options: &Options) -> Vec<vocabulary::Column> {
    for Section { header, body, .. } in sections(page, options).1 {
        if let Some([sides, ..]) = from_headings(&columns(&header, &body), &body).as_deref() {
            return describe(&header, &body, sides);
        }
    }
    ask_for_sides(&page.rows).columns().to_vec()
}

/// Asks which columns are the sides, and proposes them if the cells leave no other choice. The first of
/// the rows that has cells may be a header or a game.
pub fn ask_for_sides<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Error {
    let rows = Vec::from_iter(rows.into_iter().filter(|row| row.is_divided() && !row.is_comment()));
    let [top, below @ ..] = &rows[..] else { return Fault::NoGames.into() };
    let no_header = !top.is_header && is_a_game(top, below.iter().copied());
    let (header, body) = if no_header { (&Row::default(), &rows[..]) } else { (*top, below) };
    let columns = columns(header, body);
    let pooled = pooled(&columns, body);
    let is_pooled = |column: &Column| pooled.iter().any(|other| other.index == column.index);
    let others = || columns.iter().filter(|column| column.may_be_players() && !is_pooled(column));
    let lacks_side = others().any(|it| it.heading.may_be_side() && !it.heading.is_outcome());
    // A player who is always in the same column shares no pool, and may be a partner all the same.
    let may_have_partner = |it: &&Column| others().any(|other| other.index.abs_diff(it.index) == 1);
    let sides = match pooled[..] {
        _ if below.is_empty() => return Fault::NoGames.into(),
        _ if has_rows_in_groups(&columns, body) || lacks_side => None,
        [_, _] if pooled.iter().all(may_have_partner) => None,
        [first, second] => Some(vec![vec![first.index], vec![second.index]]),
        _ => around_pivot(&columns, &pooled),
    };
    let proposal = sides.as_ref().map(|sides| propose(sides, no_header, |at| (at + 1).to_string()));
    ask(Fault::UnclearSides(proposal), top, below, &sides.unwrap_or_default())
}

/// The options that choose these sides, with each column called as `name` says.
pub fn propose(sides: &Sides, no_header: bool, name: impl Fn(usize) -> String) -> Proposal {
    let list = |side: &Vec<usize>| joined(side.iter().map(|&index| name(index)), ",");
    Proposal { sides: sides.iter().map(list).collect(), no_header }
}

/// Whether two of a section's columns have the same people in them.
pub fn may_hold_games(section: &Section) -> bool {
    !pooled(&columns(&section.header, &section.body), &section.body).is_empty()
}

/// The columns of words that draw on one pool of names. A column that only repeats names from its own
/// row, as the winner's does, is not among them.
pub fn pooled<'a>(columns: &'a [Column], body: &[&Row]) -> Vec<&'a Column> {
    let mut candidates: Vec<&Column> =
        columns.iter().filter(|column| column.may_be_players()).take(200).collect();
    candidates.sort_by_key(|column| !column.heading.may_be_side());
    let mut columns_of: HashMap<String, HashSet<usize>> = HashMap::new();
    let mut echoes = HashSet::new();
    for row in body.iter().filter(|row| row.is_divided()).take(SAMPLE) {
        let mut seen = HashSet::new();
        for column in &candidates {
            for name in names_in(row.cell(column.index), Holds::Person).iter().map(|it| key(it)) {
                if seen.insert(name.clone()) {
                    columns_of.entry(name).or_default().insert(column.index);
                } else if !column.heading.may_be_side() {
                    echoes.insert(column.index);
                }
            }
        }
    }
    let pools = columns_of.into_values().map(|indexes| &indexes - &echoes);
    let shared: HashSet<usize> = pools.filter(|indexes| indexes.len() > 1).flatten().collect();
    columns.iter().filter(|column| shared.contains(&column.index)).collect()
}

/// Whether one game takes several rows, because a column of ids has each one twice or four times.
pub fn has_rows_in_groups(columns: &[Column], body: &[&Row]) -> bool {
    let is_id = |column: &&Column| column.is_about(Topic::Game) || column.is_about(Topic::Id);
    columns.iter().filter(is_id).filter(|column| column.content != Content::Empty).any(|column| {
        let mut groups = body.chunk_by(|a, b| a.cell(column.index) == b.cell(column.index));
        body.len() >= 4 && groups.all(|group| group.len() == 2 || group.len() == 4)
    })
}

/// Whether many games are listed twice, once from each side.
pub fn has_mirrored_rows(columns: &[Column], body: &[&Row], sides: &Sides) -> bool {
    let is_date = |it: &Column| it.is_about(Topic::Day) && it.content == Content::Figures;
    let day = columns.iter().position(is_date).unwrap_or(usize::MAX);
    let game = |row: &Row, first: usize| {
        [sides[first][0], sides[1 - first][0], day].map(|at| key(row.cell(at)))
    };
    let games: HashSet<_> = body.iter().map(|row| game(row, 0)).collect();
    3 * body.iter().filter(|row| games.contains(&game(row, 1))).count() > body.len()
}
