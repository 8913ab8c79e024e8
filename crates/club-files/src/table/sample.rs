//! What the columns of a table hold, going by the rows below its header.
//!
//! Columns of players draw on one pool of names, and never repeat a name in a row. Results, odds
//! and countries do not:
//!
//! | Home  | Away   | Full time | Half time |
//! |-------|--------|-----------|-----------|
//! | Reds  | Blues  | H         | H         |
//! | Blues | Greens | D         | A         |

use std::borrow::Cow;

use hashbrown::HashSet;

use super::heading::{is_heading, is_only_heading};
use super::row::{Row, Rows};
use crate::grammar::{LINE_BREAK, has_letter, is_score_text, is_versus};
use crate::vocabulary::is_placeholder;
use user_text::key;

const MOST_CELLS: usize = 200_000;

/// What most of a column's cells are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Nothing,
    Words,
    /// Whole numbers, perhaps joined as partners are. They may be players or points.
    Numbers,
    /// `vs`, or a score.
    Dividers,
    /// Dates, times, odds and the like.
    Figures,
}

#[derive(Default)]
pub struct Sample<'a> {
    rows: Vec<Vec<Cow<'a, str>>>,
}

impl<'a> Sample<'a> {
    /// Up to `most` of the rows below `top`, as far as the next table.
    pub fn below(top: &Row, mut rows: Rows<'a>, most: usize) -> Self {
        let width = top.cells.len();
        let mut sample = Self::default();
        let mut row = Row::default();
        for _ in 0..most.min(MOST_CELLS / width).max(1) {
            if rows.read(&mut row) != Ok(true) || (!sample.rows.is_empty() && begins_table(&row)) {
                break;
            }
            if row.is_divided() && !row.is_comment() && row.cells != top.cells {
                sample.rows.push(row.cells.drain(..).take(width).collect());
            }
        }
        sample
    }

    pub fn of_one_row(cells: Vec<Cow<'a, str>>) -> Self {
        Self { rows: vec![cells] }
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// The cell of each row in a column, which is empty where the row stops short.
    pub fn column(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.get(column).map_or("", |cell| cell))
    }

    /// The cells of a column that say something.
    pub fn filled(&self, column: usize) -> impl Iterator<Item = &str> {
        self.column(column).filter(|cell| !is_placeholder(cell))
    }

    pub fn content(&self, column: usize) -> Content {
        let mut counts = [Content::Figures, Content::Dividers, Content::Numbers, Content::Words]
            .map(|content| (content, 0));
        for cell in self.filled(column).take(100) {
            let found = content_of(cell);
            for (content, count) in &mut counts {
                *count += usize::from(*content == found);
            }
        }
        match counts.into_iter().max_by_key(|&(_, count)| count) {
            Some((content, 1..)) => content,
            _ => Content::Nothing,
        }
    }

    /// Whether a column between these two holds `vs` or scores.
    pub fn is_divided(&self, left: usize, right: usize) -> bool {
        (left..right).any(|column| self.content(column) == Content::Dividers)
    }

    /// Whether the columns fall into two equal halves, with `vs` or scores only between those.
    pub fn is_halved(&self, columns: &[usize]) -> bool {
        let gaps = (1..columns.len()).filter(|&at| self.is_divided(columns[at - 1], columns[at]));
        columns.len().is_multiple_of(2) && gaps.eq([columns.len() / 2])
    }

    /// Whether the cells of a column come in runs of two or more, as they do where each game has
    /// several rows.
    pub fn has_runs(&self, column: usize) -> bool {
        let cells: Vec<&str> = self.filled(column).collect();
        cells.len() > 1 && 2 * cells.chunk_by(|a, b| a == b).count() <= cells.len() + 1
    }

    /// The keys of all the names in these columns.
    pub fn names(&self, columns: &[usize]) -> HashSet<String> {
        let cells: HashSet<&str> = columns.iter().flat_map(|&column| self.filled(column)).collect();
        cells.into_iter().flat_map(names_in).collect()
    }

    /// How many rows have one cell twice among these columns.
    pub fn rows_with_repeats(&self, columns: &[usize]) -> usize {
        let has_repeat = |row: &&Vec<Cow<str>>| {
            let mut seen = HashSet::new();
            let mut cells = columns.iter().filter_map(|&column| row.get(column));
            cells.any(|cell| !is_placeholder(cell) && !seen.insert(cell))
        };
        self.rows.iter().filter(has_repeat).count()
    }

    /// Whether a cell of `top` in these columns comes again in them, as a player's name would.
    /// A row with nothing but such cells is only the header again, in another order.
    pub fn has_again(&self, top: &Row, columns: &[usize]) -> bool {
        let above: HashSet<String> =
            columns.iter().flat_map(|&column| names_in(top.cell(column))).collect();
        let headings: HashSet<&str> = columns.iter().map(|&column| top.cell(column)).collect();
        self.rows.iter().any(|row| {
            let cells = || columns.iter().filter_map(|&column| row.get(column));
            !cells().all(|cell| headings.contains(&**cell))
                && cells().flat_map(|cell| names_in(cell)).any(|name| above.contains(&name))
        })
    }
}

/// Whether a quarter or more of the smaller set of names is in the larger.
pub fn is_one_pool(a: &HashSet<String>, b: &HashSet<String>) -> bool {
    let shared = a.intersection(b).count();
    shared > 0 && 4 * shared >= a.len().min(b.len())
}

/// Whether the row stands apart from those above it, and is made of headings.
pub fn begins_table(row: &Row) -> bool {
    if !row.follows_gap || !row.is_divided() {
        return false;
    }
    let cells = || row.filled().take(100).map(|(_, cell)| cell);
    row.is_ruled
        || (!cells().any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()))
            && cells().any(is_only_heading)
            && 2 * cells().filter(|cell| is_heading(cell)).count() > cells().count().min(5))
}

/// Whether the row has a word that only a header has, or a word above a column of figures.
pub fn is_surely_header(row: &Row, sample: &Sample) -> bool {
    let heads_figures = |column: usize, cell: &str| {
        let mut below = sample.filled(column).peekable();
        content_of(cell) == Content::Words && below.peek().is_some() && !below.any(has_letter)
    };
    // A word such as `vs` or `Court` proves nothing if the games below have it too.
    let is_header_word = |column: usize, cell: &str| {
        let repeats = || sample.column(column).filter(|below| *below == cell).count();
        is_only_heading(cell) && 2 * repeats() <= sample.len()
    };
    let mut cells = row.filled().take(100);
    row.is_ruled
        || cells.any(|(column, cell)| is_header_word(column, cell) || heads_figures(column, cell))
}

/// A row is not a header when its cells in the players' columns come again there as players.
/// Teams may be called `Team 1`, though, so for such cells a heading like `Score` outweighs that.
pub fn is_game_row(row: &Row, players: &[usize], sample: &Sample) -> bool {
    let are_headings = || players.iter().all(|&column| is_heading(row.cell(column)));
    if sample.has_again(row, players) {
        return !(is_surely_header(row, sample) && are_headings());
    }
    // Four friends who always all play have the same cells in every row, as repeated headers would.
    let names: HashSet<&str> = players.iter().map(|&column| row.cell(column)).collect();
    let mut below = players.iter().flat_map(|&column| sample.column(column));
    sample.len() > 0 && below.all(|cell| names.contains(cell)) && !are_headings()
}

fn content_of(cell: &str) -> Content {
    let is_numbers = cell
        .split(is_joiner)
        .flat_map(str::split_whitespace)
        .all(|piece| piece == "and" || piece.bytes().all(|byte| byte.is_ascii_digit()));
    if is_numbers {
        Content::Numbers
    } else if is_versus(cell) || is_score_text(cell) {
        Content::Dividers
    } else if has_letter(cell) || !cell.contains(|c: char| c.is_ascii_digit()) {
        Content::Words
    } else {
        Content::Figures
    }
}

/// A rough division into names, good enough to tell whether two columns have the same people.
fn names_in(cell: &str) -> impl Iterator<Item = String> {
    let pieces = cell.split(is_joiner).flat_map(|piece| piece.split(" and ")).take(100);
    pieces.filter(|piece| !is_placeholder(piece.trim())).map(key)
}

fn is_joiner(c: char) -> bool {
    matches!(c, '&' | '+' | '/' | ',' | '\n' | LINE_BREAK)
}
