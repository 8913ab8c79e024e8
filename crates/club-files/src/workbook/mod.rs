//! Workbooks: xlsx, xls and ods. Each sheet becomes a grid of cells.

mod sheet;
mod size;
mod xlsx;

use std::io::Cursor;
use std::panic::{self, AssertUnwindSafe};

use calamine::{
    Ods, Reader, Sheet, SheetType, SheetVisible, Sheets, Xls, XlsError, XlsOptions, Xlsx,
};

use crate::error::{Error, ErrorKind};
use crate::limits::Limit;
use crate::page::{Look, Page};
use sheet::SheetBuilder;
use size::invalid;
use user_text::key;

const ZIP: &[u8] = b"PK\x03\x04";
const OLD_OFFICE: &[u8] = b"\xD0\xCF\x11\xE0";

/// Whether the bytes begin as a workbook's do.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(OLD_OFFICE)
}

pub struct Workbook<'a>(Sheets<Cursor<&'a [u8]>>);

impl<'a> Workbook<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, ErrorKind> {
        catching_damage(|| Self::open_unguarded(bytes))
    }

    fn open_unguarded(bytes: &'a [u8]) -> Result<Self, ErrorKind> {
        let file = Cursor::new(bytes);
        if bytes.starts_with(OLD_OFFICE) {
            let mut options = XlsOptions::default();
            options.max_cells = Limit::Cells.most();
            return match Xls::new_with_options(file, options) {
                Ok(xls) => Ok(Self(Sheets::Xls(xls))),
                Err(XlsError::CellLimitExceeded { .. }) => Err(Limit::Cells.into()),
                Err(error) => Err(invalid(error)),
            };
        }
        Ok(Self(match size::check(bytes)? {
            size::Format::Ods => Sheets::Ods(Ods::new(file).map_err(invalid)?),
            size::Format::Xlsx => Sheets::Xlsx(Xlsx::new(file).map_err(invalid)?),
        }))
    }

    /// The sheets of cells, without those of charts and macros.
    pub fn sheets(&self) -> impl Iterator<Item = &Sheet> {
        self.0.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet)
    }

    /// The name of the chosen sheet, or else of all that are shown.
    pub fn sheets_to_read(&self, chosen: Option<&str>) -> Result<Vec<String>, ErrorKind> {
        let is_wanted = |sheet: &&Sheet| match chosen {
            Some(name) => key(name) == key(&sheet.name),
            None => sheet.visible == SheetVisible::Visible,
        };
        let name_of = |sheet: &Sheet| sheet.name.clone();
        let wanted: Vec<String> = self.sheets().filter(is_wanted).map(name_of).collect();
        match chosen {
            Some(name) if wanted.is_empty() => Err(ErrorKind::NoSuchSheet {
                name: name.into(),
                sheets: self.sheets().map(name_of).collect(),
            }),
            _ => Ok(wanted),
        }
    }

    pub fn page(&mut self, sheet: &str) -> Result<Page<'static>, Error> {
        catching_damage(|| self.page_unguarded(sheet))
            .map_err(|fault| Error::from(fault).in_sheet(sheet))
    }

    fn page_unguarded(&mut self, name: &str) -> Result<Page<'static>, ErrorKind> {
        if let Sheets::Xlsx(workbook) = &mut self.0 {
            return xlsx::page(workbook, name);
        }
        let mut sheet = SheetBuilder::default();
        let range = self.0.worksheet_range(name).map_err(invalid)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            let position = (top.saturating_add(row as u32), left.saturating_add(column as u32));
            sheet.add(position, value, Look::Plain)?;
        }
        if let Sheets::Xls(workbook) = &self.0 {
            sheet.merge(&workbook.merge_cells_by_sheet_name(name).map_err(invalid)?)?;
        }
        Ok(sheet.finish())
    }
}

/// calamine trusts some of the lengths in a file, and panics if they are false. That is bad input,
/// so it becomes an error. The workbook is not used again after any error.
fn catching_damage<T>(work: impl FnOnce() -> Result<T, ErrorKind>) -> Result<T, ErrorKind> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(invalid("it is damaged")))
}
