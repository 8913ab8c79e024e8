//! The sheets and columns of a file, for a user who is to choose among them.

use crate::error::{Column, Error, ErrorKind};
use crate::open::{Content, open};
use crate::options::Options;
use crate::workbook::is_workbook;
use crate::{json, table};

/// What a file offers to choose from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outline {
    /// Every sheet of a workbook, hidden or not.
    pub sheets: Vec<String>,
    /// The columns, as [`columns`] lists them.
    pub columns: Vec<Column>,
}

/// Lists the sheets and the columns of a file. Of the options it uses the sheet and the encoding.
///
/// # Errors
/// It refuses a file that is damaged, is past one of the [`limits`](crate::limits), or does not
/// fit those two options.
pub fn outline(bytes: impl AsRef<[u8]>, options: &Options) -> Result<Outline, Error> {
    let mut outline = Outline::default();
    match open(bytes.as_ref(), options.sheet.as_deref(), options.encoding.as_deref())?.content {
        Content::Json(text) => outline.columns = json::columns(&text)?,
        Content::Page(page) => outline.columns = table::columns_in(&page)?,
        Content::Workbook(mut workbook, sheets) => {
            outline.sheets = workbook.sheets().map(|sheet| sheet.name.clone()).collect();
            if let Some(first) = sheets.first() {
                outline.columns = table::columns_in(&workbook.page(first)?)?;
            }
        }
    }
    Ok(outline)
}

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
    let sheet = sheet.filter(|_| is_workbook(bytes.as_ref())).map(String::from);
    match outline(bytes, &Options { sheet, ..Options::default() }) {
        Err(error) if matches!(error.kind(), ErrorKind::NoSuchSheet { .. }) => Ok(Vec::new()),
        outcome => Ok(outcome?.columns),
    }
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
