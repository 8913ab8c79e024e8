//! Each sheet of an xlsx, xls or ods workbook becomes a page.

use std::collections::{BTreeMap, HashSet};
use std::io::Cursor;
use std::panic::{self, AssertUnwindSafe};

use calamine::{Data, Dimensions, Font, Reader, SheetType, SheetVisible, Sheets, Style};
use calamine::{Ods, Xls, XlsError, XlsOptions, Xlsx};
use user_text::key;

use super::row::{Cell, Look, Page, Row};
use super::unpacked::{self, invalid};
use crate::vocabulary::{Fault, Layout, Limit};

const ZIP: &[u8] = b"PK\x03\x04";
const OLD_OFFICE: &[u8] = b"\xD0\xCF\x11\xE0";

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

/// The cells of a sheet by their row from 0, and the room that the whole workbook has taken.
#[derive(Default)]
struct Grid {
    rows: BTreeMap<u32, Vec<Cell>>,
    cell_count: usize,
    bytes: usize,
}

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(OLD_OFFICE)
}

/// The page of the chosen sheet, or else of each that is shown, and the names of all the sheets.
pub fn pages(bytes: &[u8], chosen: Option<&str>) -> Result<(Vec<Page>, Vec<String>), Fault> {
    let read = || {
        let mut workbook = open(bytes)?;
        let mut sheets = workbook.sheets_metadata().to_vec();
        sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
        let names = sheets.iter().map(|sheet| sheet.name.clone()).collect();
        sheets.retain(|sheet| match chosen {
            Some(name) => key(name) == key(&sheet.name),
            None => sheet.visible == SheetVisible::Visible,
        });
        if let Some(name) = chosen.filter(|_| sheets.is_empty()) {
            return Err(Fault::NoSuchSheet(name.into(), names));
        }
        let mut grid = Grid::default();
        let pages = sheets.iter().map(|sheet| grid.page(&mut workbook, &sheet.name));
        Ok((pages.collect::<Result<_, _>>()?, names))
    };
    // calamine trusts some of the lengths in a file, and panics if they are false.
    panic::catch_unwind(AssertUnwindSafe(read)).unwrap_or_else(|_| Err(invalid("it is damaged")))
}

fn open(bytes: &[u8]) -> Result<Workbook<'_>, Fault> {
    let file = Cursor::new(bytes);
    if bytes.starts_with(OLD_OFFICE) {
        let mut options = XlsOptions::default();
        options.max_cells = Limit::CELLS.0;
        return match Xls::new_with_options(file, options) {
            Err(XlsError::CellLimitExceeded { .. }) => Err(Limit::CELLS.into()),
            xls => Ok(Sheets::Xls(xls.map_err(invalid)?)),
        };
    }
    if unpacked::check(bytes)? {
        return Ok(Sheets::Ods(Ods::new(file).map_err(invalid)?));
    }
    Ok(Sheets::Xlsx(Xlsx::new(file).map_err(invalid)?))
}

impl Grid {
    fn page(&mut self, workbook: &mut Workbook, name: &str) -> Result<Page, Fault> {
        if let Sheets::Xlsx(xlsx) = workbook {
            self.add_xlsx(xlsx, name)?;
        } else {
            let range = workbook.worksheet_range(name).map_err(invalid)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                self.put((top + row as u32, left + column as u32), cell(value))?;
            }
        }
        let merged = match workbook {
            Sheets::Xlsx(xlsx) => xlsx.merge_cells_by_sheet_name(name).map_err(invalid)?,
            Sheets::Xls(xls) => xls.merge_cells_by_sheet_name(name).map_err(invalid)?,
            _ => Vec::new(),
        };
        for Dimensions { start: (top, left), end: (bottom, _) } in merged {
            let above = self.rows.get(&top).and_then(|row| row.get(left as usize)).cloned();
            let Some(Cell { text, .. }) = above.filter(|_| top < bottom) else { continue };
            for row in self.rows.range(top + 1..=bottom).map(|(&row, _)| row).collect::<Vec<_>>() {
                self.put((row, left), Cell { text: text.clone(), look: Look::Merged })?;
            }
        }
        let mut page = Page::new(Layout::Workbook);
        page.sheet = Some(name.into());
        for (row, cells) in std::mem::take(&mut self.rows) {
            page.push(Row::of_cells(row.saturating_add(1), cells))?;
        }
        Ok(page)
    }

    /// Only in xlsx does calamine see formulas, and type that is struck out.
    fn add_xlsx(&mut self, xlsx: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<(), Fault> {
        let strikes = |style: &Style| style.font.as_ref().is_some_and(Font::has_strikethrough);
        let mut struck_out = HashSet::new();
        let mut cells = xlsx.worksheet_cells_reader(name).map_err(invalid)?;
        while let Some((row, column, style)) = cells.next_style_id().map_err(invalid)? {
            if cells.styles().get(style).is_some_and(strikes) {
                struck_out.insert((row, column));
            }
        }
        drop(cells);
        let mut cells = xlsx.worksheet_cells_reader(name).map_err(invalid)?;
        while let Some(found) = cells.next_cell_with_formula_metadata().map_err(invalid)? {
            let value = Data::from(found.value);
            let mut cell = cell(&value);
            if value == Data::Empty && found.formula.is_some() {
                cell = Cell { text: "=…".into(), look: Look::NoValue };
            } else if struck_out.contains(&found.pos) {
                cell.look = Look::StruckOut;
            }
            if !cell.text.is_empty() {
                self.put(found.pos, cell)?;
            }
        }
        Ok(())
    }

    fn put(&mut self, (row, column): (u32, u32), cell: Cell) -> Result<(), Limit> {
        let cells = self.rows.entry(row).or_default();
        let width = cells.len().max(column as usize + 1);
        self.cell_count += (width - cells.len()).max(1);
        self.bytes += cell.text.len();
        Limit::CELLS.check(self.cell_count)?;
        Limit::UNPACKED_SIZE.check(self.bytes)?;
        cells.resize(width, Cell::default());
        cells[column as usize] = cell;
        Ok(())
    }
}

/// A date is stored as a number, and must not pass for a numbered player or a score.
fn cell(value: &Data) -> Cell {
    const LAST_DAY: f64 = 2_958_466.0;
    let text = match value {
        Data::Error(_) => return Cell { text: value.to_string(), look: Look::Error },
        Data::DateTime(moment) if (0.0..LAST_DAY).contains(&moment.as_f64()) => {
            let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
            let date = format!("{year}-{month:02}-{day:02}");
            if moment.as_f64() < 1.0 { format!("{hour}:{minute:02}") } else { date }
        }
        Data::DateTimeIso(moment) => moment.split('T').next().unwrap_or("").to_owned(),
        // `PT18H30M00S` becomes `18:30:00`.
        Data::DurationIso(time) => {
            time.trim_matches(char::is_alphabetic).replace(char::is_alphabetic, ":")
        }
        _ => value.to_string().replace("\r\n", "\n"),
    };
    Cell::new(&text)
}
