//! Rows of cells, which every format becomes. A line of text is a row with one cell.

use crate::vocabulary::words::has_failed_formula;
use crate::vocabulary::{Fault, Layout, Limit};

/// Says whether a row reads as a header.
pub type HeaderTest<'a> = &'a dyn Fn(&Row) -> bool;

/// The rows of a text, or of one sheet of a workbook. Blank rows are left out.
pub struct Page {
    pub layout: Layout,
    pub sheet: Option<String>,
    pub rows: Vec<Row>,
    /// The players whom JSON lists beside its games: any number that stands for one, and the name.
    pub listed: Vec<(String, String)>,
    /// Whether its title or its keys show that we wrote it.
    pub is_our_own: bool,
    cell_count: usize,
}

#[derive(Clone, Default)]
pub struct Row {
    pub line: u32,
    /// The whole row, as it was typed if it was.
    pub text: String,
    pub cells: Vec<Cell>,
    /// Whether a blank line is above it.
    pub follows_gap: bool,
    /// Whether the format itself says that this is a header, as Markdown's `|---|` does.
    pub is_header: bool,
}

#[derive(Clone, Default)]
pub struct Cell {
    pub text: String,
    pub look: Look,
}

/// What the format knows about a cell, besides its text.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Look {
    #[default]
    Plain,
    StruckOut,
    /// It is one name, whatever it holds.
    OneName,
    /// It is the cell above, merged down.
    Merged,
    /// A formula that failed.
    Error,
    /// A formula that was never worked out.
    NoValue,
}

impl Page {
    pub fn new(layout: Layout) -> Self {
        let (rows, listed) = (Vec::new(), Vec::new());
        Self { layout, sheet: None, rows, listed, is_our_own: false, cell_count: 0 }
    }

    /// Whether a program made the rows, so that they are one header and nothing but its records.
    pub fn is_data(&self) -> bool {
        matches!(self.layout, Layout::Json | Layout::Pgn)
    }

    /// Adds a row below the others, unless it is blank.
    pub fn push(&mut self, mut row: Row) -> Result<(), Limit> {
        self.cell_count += row.cells.len();
        Limit::CELLS.check(self.cell_count)?;
        if row.filled().next().is_some() {
            let end = |above: &Row| above.line as usize + above.text.lines().count();
            row.follows_gap = self.rows.last().is_some_and(|above| row.line as usize > end(above));
            self.rows.push(row);
        }
        Limit::ROWS.check(self.rows.len())
    }
}

impl Row {
    pub fn new(line: u32, text: &str, cells: Vec<Cell>) -> Self {
        Self { line, text: text.trim().into(), cells, ..Self::default() }
    }

    /// A row that was never a line of text. Messages show it with bars between its cells.
    pub fn of_cells(line: u32, cells: Vec<Cell>) -> Self {
        let texts = cells.iter().map(|cell| cell.text.replace('\n', " "));
        let text = texts.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" | ");
        Self::new(line, &text, cells)
    }

    /// The text in a column, which is empty if the row stops short of it.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }

    /// The columns that hold anything, and their texts.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> + Clone {
        let texts = self.cells.iter().map(|cell| cell.text.as_str());
        texts.enumerate().filter(|(_, text)| !text.is_empty())
    }

    /// The first text in the row.
    pub fn first(&self) -> &str {
        self.filled().next().map_or("", |(_, text)| text)
    }

    /// Whether more than one cell holds anything.
    pub fn is_divided(&self) -> bool {
        self.filled().nth(1).is_some()
    }

    pub fn is_struck_out(&self) -> bool {
        self.cells.iter().any(|cell| cell.look == Look::StruckOut)
    }

    /// Whether the row begins with `#`, other than as `#3`, `#N/A` or a heading of numbers does.
    pub fn is_comment(&self) -> bool {
        let first = self.cell(0);
        let is_numbered = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit());
        first.strip_prefix('#').is_some_and(|rest| !rest.is_empty() && !is_numbered(rest))
            && (first.starts_with("# ") || !has_failed_formula(first))
            && self.cells[0].look != Look::Error
    }
}

impl Cell {
    /// A cell of typed text, which tildes strike out, as in Markdown and in chats.
    pub fn new(text: &str) -> Self {
        let text = text.trim();
        let inside = text.trim_matches('~').trim();
        let look = if inside.len() < text.len() { Look::StruckOut } else { Look::Plain };
        Self { text: inside.into(), look }
    }

    /// The text, unless the cell is a formula that gave none.
    pub fn value(&self) -> Result<&str, Fault> {
        match self.look {
            Look::Error => Err(Fault::SpreadsheetError(self.text.clone())),
            Look::NoValue => Err(Fault::NoStoredValue),
            _ => Ok(&self.text),
        }
    }
}
