//! Where the headers of a page are. Each begins a section, which runs to the next one.

use std::collections::HashSet;

use user_text::key;

use super::column::Content;
use super::heading::Heading;
use super::sides::chosen_columns;
use crate::rows::{Page, Row};
use crate::vocabulary::Options;
use crate::vocabulary::words::has_letter;

/// The first header must be among so many rows of cells, and is judged by so many of its own.
const TOP: usize = 100;

#[derive(Default)]
pub struct Section<'a> {
    /// It has no cells if the rows have no header.
    pub header: Row,
    pub body: Vec<&'a Row>,
    /// Whether the header was only taken for one because it is the first row.
    pub is_assumed: bool,
}

/// Whether a row reads as headings, or has those that the options name. The keys of a JSON object are
/// headings in any case, so there the question is only whether they name sides.
pub fn is_header(row: &Row, options: &Options) -> bool {
    if options.sides.iter().any(|side| has_letter(side)) {
        return options.sides.iter().all(|side| chosen_columns(row, side).is_ok());
    }
    let headings = headings(row);
    let sides: Vec<&Heading> = headings.iter().filter(|heading| heading.may_be_side()).collect();
    let are_opposed = |a: &Heading, b: &Heading| {
        a.scheme == b.scheme && a.side != b.side && !(a.is_bare() && b.is_bare())
    };
    let first_of = |scheme| sides.iter().find(|heading| heading.scheme == scheme);
    let has_sides = sides.iter().any(|b| first_of(b.scheme).is_some_and(|a| are_opposed(a, b)));
    let known = headings.iter().filter(|heading| heading.is_known()).count();
    let has_figures = has_figures(row);
    let is_sure = headings.iter().any(Heading::is_only_a_heading);
    let is_headings = is_sure && known >= 2 && 2 * known >= headings.len() && !has_figures;
    if row.is_header { has_sides } else { is_headings || (has_sides && (is_sure || !has_figures)) }
}

/// The headings of a row. Of a very wide one, those at its ends are enough to go by.
fn headings(row: &Row) -> Vec<Heading> {
    let is_near_end = |at: usize| at < 10 * TOP || at + TOP > row.cells.len();
    row.filled().filter(|&(at, _)| is_near_end(at)).map(|(_, cell)| Heading::parse(cell)).collect()
}

/// The rows above the first header, and then the sections.
pub fn sections<'a>(page: &'a Page, options: &Options) -> (&'a [Row], Vec<Section<'a>>) {
    let rows = &page.rows[..];
    let is_full = |row: &Row| row.is_header || (row.is_divided() && !row.is_comment());
    let top: Vec<usize> = (0..rows.len()).filter(|&at| is_full(&rows[at])).take(TOP).collect();
    let is_no_game = |&at: &usize| rows[at].is_header || !is_a_game(&rows[at], &rows[at + 1..]);
    let is_named = |&at: &usize| rows[at].is_header || is_header(&rows[at], options);
    let named = top.iter().copied().find(is_named).filter(is_no_game);
    let has_choice = !options.sides.is_empty() && !top.is_empty();
    let assumed = top.first().copied().filter(|at| has_choice && is_no_game(at));
    let (first, above, below) = match named.or(assumed).filter(|_| !options.no_header) {
        Some(at) => (rows[at].clone(), &rows[..at], &rows[at + 1..]),
        None if has_choice => (Row::default(), &rows[..top[0]], &rows[top[0]..]),
        None => return (rows, Vec::new()),
    };

    let mut sections = Vec::new();
    let is_assumed = named.is_none() && !first.cells.is_empty();
    let mut section = Section { header: first, body: Vec::new(), is_assumed };
    for row in below {
        let is_words = row.filled().all(|(_, cell)| !cell.starts_with(char::is_numeric));
        if page.is_data() {
            section.body.push(row);
        } else if row.filled().eq(section.header.filled()) {
            // The header is repeated.
        } else if row.is_header || (is_full(row) && is_words && is_plainly_a_header(row)) {
            sections.push(section);
            section = Section { header: row.clone(), ..Section::default() };
        } else {
            section.body.push(row);
        }
    }
    sections.push(section);
    sections.retain(|section| !(section.header.cells.is_empty() && section.body.is_empty()));
    (above, sections)
}

/// Whether a row cannot be a game, as one with teams called `Red` or `Team 1` can.
fn is_plainly_a_header(row: &Row) -> bool {
    headings(row).iter().any(Heading::is_only_a_heading) && is_header(row, &Options::default())
}

/// Whether a row is a game, because it has figures or its names come again in the rows below.
pub fn is_a_game<'a>(row: &Row, below: impl IntoIterator<Item = &'a Row>) -> bool {
    if is_plainly_a_header(row) {
        return false;
    }
    // A column of winners has cells such as `Team A`, so look only under what could be a side.
    let could_be_name = |&(_, cell): &(usize, &str)| {
        let heading = Heading::parse(cell);
        Content::of(cell) == Content::Words && heading.topic.is_none() && !heading.is_outcome()
    };
    let cells: Vec<(usize, &str)> = row.filled().take(TOP).filter(could_be_name).collect();
    let names: HashSet<String> = cells.iter().map(|(_, cell)| key(cell)).collect();
    let has_name = |other: &Row| cells.iter().any(|&(at, _)| names.contains(&key(other.cell(at))));
    let is_other = |other: &&Row| other.is_divided() && !other.filled().eq(row.filled());
    has_figures(row) || below.into_iter().take(20 * TOP).filter(is_other).any(has_name)
}

fn has_figures(row: &Row) -> bool {
    row.filled().any(|(_, cell)| Content::of(cell).is_figures())
}
