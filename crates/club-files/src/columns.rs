//! The columns of a file, for a user who is to choose the sides among them.

use crate::error::{Column, Error, ErrorKind};
use crate::limits::Limit;
use crate::text::{decode_borrowed, key};
use crate::workbook::{self, Workbook};
use crate::{json, markdown, table};

/// Lists the columns of a table, or the keys of the first game in JSON. Other files have none.
///
/// In a workbook it looks at `sheet`, or else at the first sheet that is shown.
///
/// ```
/// let columns = club_files::columns("Home,Away\nAna,Bo\nCy,Bo\n", None)?;
/// assert_eq!(columns[0].heading, "Home");
/// assert_eq!(columns[0].samples, ["Ana", "Cy"]);
/// # Ok::<(), club_files::Error>(())
/// ```
///
/// # Errors
/// It refuses a file that is damaged, or is past one of the [`limits`](crate::limits).
pub fn columns(bytes: impl AsRef<[u8]>, sheet: Option<&str>) -> Result<Vec<Column>, Error> {
    let bytes = bytes.as_ref();
    Limit::FileSize.check(bytes.len())?;
    if workbook::is_workbook(bytes) {
        return columns_of_sheet(Workbook::open(bytes)?, sheet);
    }
    let text = &*decode_borrowed(bytes)?;
    if json::is_json(text) {
        json::columns(text)
    } else if markdown::has_markup(text) {
        table::columns_in(&markdown::to_plain(text)?)
    } else {
        table::columns_in(text)
    }
}

fn columns_of_sheet(mut workbook: Workbook, sheet: Option<&str>) -> Result<Vec<Column>, Error> {
    for (name, is_shown) in workbook.sheets() {
        if sheet.map_or(is_shown, |chosen| key(chosen) == key(&name)) {
            return table::columns_in(&workbook.text(&name)?);
        }
    }
    Ok(Vec::new())
}

impl Error {
    /// The columns that this error's message lists. Most errors list none.
    pub fn columns(&self) -> &[Column] {
        match self.kind() {
            ErrorKind::UnclearSides { columns, .. } | ErrorKind::NoSuchColumn { columns, .. } => {
                columns
            }
            _ => &[],
        }
    }

    /// This error's message without its list of columns, for a front end that draws them itself.
    pub fn headline(&self) -> String {
        self.to_string().lines().next().unwrap_or_default().to_owned()
    }
}
