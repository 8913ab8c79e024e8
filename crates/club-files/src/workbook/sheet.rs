//! Gathers the cells of a sheet into a page.

use calamine::{Data, Dimensions};

use super::size::invalid;
use crate::error::ErrorKind;
use crate::grammar::LINE_BREAK;
use crate::limits::Limit;
use crate::page::{Cell, GridRow, Look, Page};

#[derive(Default)]
pub struct SheetBuilder {
    rows: Vec<GridRow>,
    /// The bytes of the cells so far, with one for each empty cell or row before them.
    size: usize,
}

impl SheetBuilder {
    /// Adds the cell at a row and a column, both from 0. Cells must come in reading order.
    pub fn add(&mut self, position: (u32, u32), value: &Data, look: Look) -> Result<(), ErrorKind> {
        let text = shown(value).trim().replace("\r\n", "\n");
        if text.is_empty() {
            return Ok(());
        }
        let line = position.0.saturating_add(1);
        let column = position.1 as usize;
        let (last_line, last_column) = self.last_position();
        if (line, column) <= (last_line, last_column) {
            return Err(invalid("its cells are out of order"));
        }
        Limit::Columns.check(column)?;
        if line > last_line {
            self.grow((line - last_line) as usize)?;
            self.grow(column)?;
            self.rows.push(GridRow { line, ..GridRow::default() });
        } else {
            self.grow(column - last_column)?;
        }
        self.grow(text.len())?;

        let text = text.replace(['\n', '\r'], &LINE_BREAK.to_string());
        let look = if matches!(value, Data::Error(_)) { Look::Error } else { look };
        let last = self.rows.len() - 1;
        self.rows[last].push(Cell { column, text, look });
        Ok(())
    }

    /// Gives each row a copy of any cell above that is merged down into it.
    pub fn merge(&mut self, regions: &[Dimensions]) -> Result<(), ErrorKind> {
        for Dimensions { start: (top, left), end: (bottom, _) } in regions {
            let Ok(first) = self.rows.binary_search_by_key(top, |row| row.line - 1) else {
                continue;
            };
            let cells = &self.rows[first].cells;
            let Ok(at) = cells.binary_search_by_key(&(*left as usize), |cell| cell.column) else {
                continue;
            };
            let cell = cells[at].clone();
            for below in first + 1..self.rows.partition_point(|row| row.line - 1 <= *bottom) {
                self.grow(size_of::<Cell>() + cell.column + cell.text.len())?;
                self.rows[below].merged.push(cell.clone());
            }
        }
        Ok(())
    }

    /// A sheet with only plain cells in its first column is text, which may be CSV that was pasted.
    pub fn finish(self) -> Page<'static> {
        let mut cells = self.rows.iter().flat_map(|row| &row.cells);
        if cells.any(|cell| cell.column > 0 || cell.look != Look::Plain) {
            return Page::Grid(self.rows);
        }
        let mut text = String::new();
        let mut line = 1;
        for row in &self.rows {
            text.extend(["\n".repeat((row.line - line) as usize).as_str(), &row.cells[0].text]);
            line = row.line;
        }
        Page::Text(text.into())
    }

    /// The line and the column of the cell that was added last.
    fn last_position(&self) -> (u32, usize) {
        let Some(row) = self.rows.last() else { return (0, 0) };
        (row.line, row.cells.last().map_or(0, |cell| cell.column))
    }

    fn grow(&mut self, bytes: usize) -> Result<(), Limit> {
        self.size = self.size.saturating_add(bytes);
        Limit::UnpackedSize.check(self.size)
    }
}

/// A date is stored as a number, and must not pass for a numbered player.
fn shown(value: &Data) -> String {
    const LAST_DAY: f64 = 2_958_466.0;
    match value {
        Data::DateTime(moment) if (0.0..LAST_DAY).contains(&moment.as_f64()) => {
            let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
            if moment.as_f64() < 1.0 {
                format!("{hour}:{minute:02}")
            } else {
                format!("{year}-{month:02}-{day:02}")
            }
        }
        Data::DateTimeIso(moment) => moment.split('T').next().unwrap_or("").to_owned(),
        // `PT18H30M00S` becomes `18:30:00`.
        Data::DurationIso(time) => {
            time.trim_matches(char::is_alphabetic).replace(char::is_alphabetic, ":")
        }
        _ => value.to_string(),
    }
}
