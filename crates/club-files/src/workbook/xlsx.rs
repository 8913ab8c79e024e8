//! A sheet of xlsx, the one format in which calamine sees formulas and type that is struck out.
//!
//! It is read cell by cell, since a range would hold all its empty cells too.

use std::io::Cursor;

use calamine::{Data, Font, Style, Xlsx};
use hashbrown::HashSet;

use super::sheet::SheetBuilder;
use super::size::invalid;
use crate::error::ErrorKind;
use crate::page::{Look, Page};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub fn page(workbook: &mut Workbook, name: &str) -> Result<Page<'static>, ErrorKind> {
    let struck_out = struck_out_cells(workbook, name)?;
    let merged = workbook.merge_cells_by_sheet_name(name).map_err(invalid)?;
    let mut sheet = SheetBuilder::default();
    let mut cells = workbook.worksheet_cells_reader(name).map_err(invalid)?;
    while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(invalid)? {
        let value = Data::from(cell.value);
        if value == Data::Empty && cell.formula.is_some() {
            sheet.add(cell.pos, &Data::String("=…".into()), Look::NoValue)?;
        } else if struck_out.contains(&cell.pos) {
            sheet.add(cell.pos, &value, Look::StruckOut)?;
        } else {
            sheet.add(cell.pos, &value, Look::Plain)?;
        }
    }
    sheet.merge(&merged)?;
    Ok(sheet.finish())
}

fn struck_out_cells(workbook: &mut Workbook, name: &str) -> Result<HashSet<(u32, u32)>, ErrorKind> {
    let strikes = |style: &Style| style.font.as_ref().is_some_and(Font::has_strikethrough);
    let mut positions = HashSet::new();
    let mut cells = workbook.worksheet_cells_reader(name).map_err(invalid)?;
    if cells.styles().iter().any(strikes) {
        while let Some((row, column, style)) = cells.next_style_id().map_err(invalid)? {
            if strikes(&cells.styles()[style]) {
                positions.insert((row, column));
            }
        }
    }
    Ok(positions)
}
