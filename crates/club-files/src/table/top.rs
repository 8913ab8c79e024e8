//! The first rows of a page, as one separator divides them.

use super::row::{Row, Rows};
use super::sample::Sample;
use crate::error::{Error, ErrorKind};
use crate::grammar::{is_resting_label, quoted_len};
use crate::layout::Separator;
use crate::lines;
use crate::page::Page;

/// The top is this many rows, or fewer once they have this many bytes.
const MOST_ROWS: usize = 100;
const MOST_BYTES: usize = 1 << 20;

/// What the columns hold is judged from this many rows.
const SAMPLE_ROWS: usize = 2000;

pub struct Top<'a> {
    pub separator: Separator,
    /// Without comments and lists of who rests.
    pub rows: Vec<Row<'a>>,
    /// What follows each of them.
    below: Vec<Rows<'a>>,
}

/// The first lines that are neither blank nor comments.
pub fn top_lines<'a>(page: &'a Page) -> Vec<&'a str> {
    let mut top = Vec::new();
    let mut size = 0;
    for (_, line, _) in page.lines().filter(|(_, line, _)| !lines::is_comment(line)) {
        top.push(line);
        size += line.len();
        if top.len() == MOST_ROWS || size >= MOST_BYTES {
            break;
        }
    }
    top
}

/// The separator that most of the first lines have, if there is one.
pub fn usual_separator(page: &Page) -> Option<Separator> {
    separators(page, |lines_with_it, lines| 2 * lines_with_it > lines).first().copied()
}

/// The separators that enough of the first lines have. The cells of a grid count as between bars.
fn separators(page: &Page, is_enough: impl Fn(usize, usize) -> bool) -> Vec<Separator> {
    if matches!(page, Page::Grid(_)) {
        return vec![Separator::Bar];
    }
    let lines = top_lines(page);
    let lines_with = |sign| lines.iter().filter(|line| has_outside_quotes(line, sign)).count();
    let is_common = |separator: &Separator| is_enough(lines_with(separator.sign()), lines.len());
    Separator::ALL.into_iter().filter(is_common).collect()
}

/// A sign inside a name in double quotes is part of the name, and divides nothing.
fn has_outside_quotes(line: &str, sign: char) -> bool {
    let mut rest = line;
    while let Some(start) = rest.find(['"', sign]) {
        match quoted_len(&rest[start..]) {
            Some(length) => rest = &rest[start + length..],
            None => return rest[start..].contains(sign),
        }
    }
    false
}

impl<'a> Top<'a> {
    /// One for each separator that divides any row, the likeliest first.
    pub fn all(page: &'a Page) -> Result<Vec<Self>, Error> {
        let mut tops = Vec::new();
        for separator in separators(page, |lines_with_it, _| lines_with_it > 0) {
            tops.push(Self::new(page, separator)?);
        }
        tops.retain(|top| top.divided().next().is_some());
        let most = tops.iter().map(|top| top.divided().count()).max().unwrap_or(0);
        tops.sort_by_key(|top| 2 * top.divided().count() < most);
        Ok(tops)
    }

    fn new(page: &'a Page, separator: Separator) -> Result<Self, Error> {
        let mut top = Self { separator, rows: Vec::new(), below: Vec::new() };
        let mut rows = Rows::new(page, separator);
        let mut size = 0;
        while top.rows.len() < MOST_ROWS && size < MOST_BYTES {
            let mut row = Row::default();
            match rows.read(&mut row) {
                Ok(true) if row.is_comment() || is_resting_label(row.cell(0)) => {}
                Ok(true) => {
                    size += row.text.len();
                    top.rows.push(row);
                    top.below.push(rows.clone());
                }
                Err(error) if matches!(error.kind(), ErrorKind::Limit(_)) => return Err(error),
                // The text may be no table. If it is one, reading it meets the same error.
                Ok(false) | Err(_) => break,
            }
        }
        Ok(top)
    }

    /// The rows with two or more cells filled, and their indices.
    pub fn divided(&self) -> impl DoubleEndedIterator<Item = (usize, &Row<'a>)> {
        self.rows.iter().enumerate().filter(|(_, row)| row.is_divided())
    }

    /// The index of the first row that is about as full as any.
    pub fn fullest(&self) -> usize {
        let most = self.rows.iter().map(|row| row.filled_count).max().unwrap_or(0);
        let full = self.divided().find(|(_, row)| 3 * row.filled_count >= 2 * most);
        full.map_or(0, |(index, _)| index)
    }

    /// An empty heading for each column.
    pub fn blank_headings(&self) -> Vec<&'static str> {
        vec![""; self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)]
    }

    /// The rows below the one at `index`.
    pub fn sample(&self, index: usize) -> Sample<'a> {
        Sample::below(&self.rows[index], self.below[index].clone(), SAMPLE_ROWS)
    }
}
