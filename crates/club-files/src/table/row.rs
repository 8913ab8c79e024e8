//! The rows of a page, one after another, whether it is text or a grid.

use std::borrow::Cow;

use memchr::memchr;

use super::split::Splitter;
use crate::error::Error;
use crate::layout::Separator;
use crate::lines;
use crate::page::{Cell, GridRow, Page};
use user_text::restore;

/// A row that is not blank.
#[derive(Clone, Default)]
pub struct Row<'a> {
    pub line: u32,
    /// The row as it stands in the text.
    pub text: &'a str,
    /// Without white space around them.
    pub cells: Vec<Cow<'a, str>>,
    /// How many cells are not empty.
    pub filled_count: usize,
    /// Whether it is the first row, or comes after a blank line or a title.
    pub follows_gap: bool,
    /// Whether Markdown's `|---|` is below it.
    pub is_ruled: bool,
    /// What a sheet knows of its cells, and the cells above that are merged down into it.
    known: &'a [Cell],
    pub merged: &'a [Cell],
}

impl<'a> Row<'a> {
    fn of(source: &'a GridRow, follows_gap: bool) -> Self {
        let mut row = Self {
            line: source.line,
            text: &source.text,
            follows_gap,
            is_ruled: source.is_ruled,
            known: &source.cells,
            merged: &source.merged,
            ..Self::default()
        };
        source.cells.iter().for_each(|cell| row.set(cell));
        row
    }

    /// The cell in a column, which is empty where the row stops short.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    pub fn texts(&self) -> Vec<&str> {
        self.cells.iter().map(|cell| &**cell).collect()
    }

    /// The cells that are not empty, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(|cell| &**cell).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    /// Whether two or more cells are filled, as they are not in a title.
    pub fn is_divided(&self) -> bool {
        self.filled_count > 1
    }

    /// Whether the row is a comment, as one that begins with a spreadsheet's `#N/A` is not.
    pub fn is_comment(&self) -> bool {
        lines::is_comment(self.text)
            && (self.text.trim_start_matches('#').starts_with(' ') || !self.is_divided())
    }

    /// What a sheet knows of the cell in a column.
    pub fn known_cell(&self, column: usize) -> Option<&'a Cell> {
        let own = self.known.binary_search_by_key(&column, |cell| cell.column);
        own.ok().map(|at| &self.known[at])
    }

    /// Puts a cell of a grid in its column.
    pub fn set(&mut self, cell: &'a Cell) {
        if self.cells.len() <= cell.column {
            self.cells.resize(cell.column + 1, Cow::Borrowed(""));
        }
        self.filled_count -= usize::from(!self.cells[cell.column].is_empty());
        self.filled_count += usize::from(!cell.text.is_empty());
        self.cells[cell.column] = restore(&cell.text);
    }

    /// Takes off the apostrophes that keep a spreadsheet from running a cell.
    pub fn restore_cells(&mut self) {
        if memchr(b'\'', self.text.as_bytes()).is_some() {
            for cell in &mut self.cells {
                if let Cow::Owned(restored) = restore(cell) {
                    *cell = restored.into();
                }
            }
        }
    }
}

/// A place on a page, from which rows are read.
#[derive(Clone)]
pub enum Rows<'a> {
    Text(Splitter<'a>),
    Grid {
        rest: &'a [GridRow],
        /// The line on which the table above would go on.
        next_line: Option<u32>,
    },
}

impl<'a> Rows<'a> {
    /// The separator is only for a page of text.
    pub fn new(page: &'a Page, separator: Separator) -> Self {
        match page {
            Page::Text(text) => Self::Text(Splitter::new(text, separator)),
            Page::Grid(rows) => Self::Grid { rest: rows, next_line: None },
        }
    }

    /// Reads the next row into `row`, and says whether there was one.
    #[inline]
    pub fn read(&mut self, row: &mut Row<'a>) -> Result<bool, Error> {
        match self {
            Self::Text(splitter) => splitter.read(row),
            Self::Grid { rest, next_line } => {
                while let Some(next) = rest.split_off_first() {
                    *row = Row::of(next, *next_line != Some(next.line));
                    *next_line = row.is_divided().then(|| row.line + 1 + u32::from(row.is_ruled));
                    if row.filled_count > 0 {
                        return Ok(true);
                    }
                }
                Ok(false)
            }
        }
    }
}
