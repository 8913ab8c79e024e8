//! What the readers of tables, lines and lists are given: text, or rows whose cells are known.

use std::borrow::Cow;

use crate::error::ErrorKind;

pub enum Page<'a> {
    /// Text, which a separator may divide into cells.
    Text(Cow<'a, str>),
    /// A sheet, or Markdown with a table. Blank rows are left out.
    Grid(Vec<GridRow>),
}

#[derive(Default)]
pub struct GridRow {
    pub line: u32,
    /// The row as a message shows it: `|Ana |Bo `.
    pub text: String,
    /// From left to right. Empty cells may be left out.
    pub cells: Vec<Cell>,
    /// The cells above that are merged down into this row.
    pub merged: Vec<Cell>,
    /// Whether Markdown's `|---|` is below it.
    pub is_ruled: bool,
}

#[derive(Clone)]
pub struct Cell {
    pub column: usize,
    pub text: String,
    pub look: Look,
}

/// What a spreadsheet knows about a cell, besides its text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Plain,
    StruckOut,
    /// A formula that failed.
    Error,
    /// A formula that was never worked out.
    NoValue,
}

impl Page<'_> {
    /// Each line that is not blank: its number, its text, and its cells if they are known.
    pub fn lines(&self) -> Box<dyn Iterator<Item = (u32, &str, &[Cell])> + '_> {
        match self {
            Self::Text(text) => {
                let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
                Box::new(lines.map(|(number, line)| (number, line, [].as_slice())))
            }
            Self::Grid(rows) => {
                Box::new(rows.iter().map(|row| (row.line, row.text.as_str(), row.cells.as_slice())))
            }
        }
    }
}

impl GridRow {
    /// Adds a cell, to the right of all the others.
    pub fn push(&mut self, cell: Cell) {
        let begun = self.cells.last().map_or(0, |last| last.column + 1);
        self.text.extend(["|".repeat(cell.column + 1 - begun).as_str(), &cell.text, " "]);
        self.cells.push(cell);
    }

    /// Adds a cell of plain text in the next column.
    pub fn push_text(&mut self, text: &str) {
        self.push(Cell { column: self.cells.len(), text: text.trim().into(), look: Look::Plain });
    }
}

impl Cell {
    pub fn is_struck_out(&self) -> bool {
        self.look == Look::StruckOut
    }

    /// Why this cell cannot hold names, if it cannot.
    pub fn fault(&self) -> Option<ErrorKind> {
        match self.look {
            Look::Error => Some(ErrorKind::SpreadsheetError(self.text.clone())),
            Look::NoValue => Some(ErrorKind::NoStoredValue),
            Look::Plain | Look::StruckOut => None,
        }
    }
}
