//! A list of players, as it is pasted from a message or kept in a spreadsheet.
//!
//! A `table` has a column of names, known by its heading or by being the only one with words in it.
//! Anything else is `lines`, with a name on each.

mod error;
mod heading;
mod lines;
mod table;

pub use error::ListError;

use crate::error::{Error, ErrorKind};
use crate::grammar::{LINE_BREAK, quoted_len, unquote};
use crate::limits::Limit;
use crate::roster::Roster;
use crate::text::{decode_borrowed, key};
use crate::vocabulary::has_failed_formula;
use crate::workbook::{self, Workbook};
use crate::{json, markdown};

/// Where in a file the names are. By default the reader works that out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListOptions {
    /// The sheet of a workbook, by name.
    pub sheet: Option<String>,
    /// The column of a table, by heading or by number from 1.
    pub column: Option<String>,
}

/// Reads the bytes of a list of names: one to a line, numbered or not; all on one line, between
/// commas; a JSON list; or a column of a table or a workbook.
///
/// ```
/// use club_files::{ListOptions, read_list};
///
/// let roster = read_list("Tuesday padel\n1. Ana María\n2. Bo\n3.", &ListOptions::default())?;
/// assert_eq!((roster.len(), roster.name(1)), (2, "Ana María"));
/// # Ok::<(), club_files::ListError>(())
/// ```
///
/// # Errors
/// A [`ListError`] if a name is there twice, if there are no names, or if it is unclear who is on the
/// list.
pub fn read_list(bytes: impl AsRef<[u8]>, options: &ListOptions) -> Result<Roster, ListError> {
    let bytes = bytes.as_ref();
    Limit::FileSize.check(bytes.len()).map_err(Error::from)?;
    if workbook::is_workbook(bytes) {
        return read_text(&sheet_text(bytes, options.sheet.as_deref())?, options);
    }
    if options.sheet.is_some() {
        return Err(Error::from(ErrorKind::NoWorkbook).into());
    }
    let text = &*decode_borrowed(bytes).map_err(Error::from)?;
    if json::is_json(text) {
        let names: Vec<String> = serde_json::from_str(text).map_err(|_| ListError::OtherJson)?;
        return roster(names.into_iter().map(|name| (1, name)));
    }
    if markdown::has_markup(text) && text.lines().any(markdown::is_rule) {
        return read_text(&markdown::to_plain(text).map_err(Error::from)?, options);
    }
    read_text(&without_fences(text), options)
}

/// The text, with a blank line for each of the fences that chat programs put round a paste.
fn without_fences(text: &str) -> String {
    let mut kept = String::new();
    for line in text.lines() {
        if !line.starts_with("```") {
            kept.push_str(line);
        }
        kept.push('\n');
    }
    kept
}

fn read_text(text: &str, options: &ListOptions) -> Result<Roster, ListError> {
    // A table's rows are held whole, so refuse a file of endless lines first.
    Limit::OtherLines.check(text.lines().count()).map_err(Error::from)?;
    let entries = match table::names(text, options.column.as_deref())? {
        Some(entries) => entries,
        None => lines::in_text(text)?,
    };
    let mut names = Vec::new();
    for (line, entry) in entries {
        let is_quoted = quoted_len(&entry) == Some(entry.len());
        if !is_quoted && has_failed_formula(&entry) {
            return Err(ErrorKind::SpreadsheetError(entry).at(line).into());
        }
        let name = if is_quoted { unquote(&entry) } else { entry.replace([LINE_BREAK, '\n'], " ") };
        names.push((line, name));
    }
    roster(names)
}

fn roster(names: impl IntoIterator<Item = (u32, String)>) -> Result<Roster, ListError> {
    let mut roster = Roster::default();
    for (line, name) in names {
        if roster.find(&name).is_some() {
            return Err(ListError::NameTwice { line, name });
        }
        roster.add(&name).map_err(|error| error.kind().clone().at(line))?;
    }
    if roster.is_empty() { Err(ListError::NoNames) } else { Ok(roster) }
}

/// The chosen sheet, or the only one of those shown that has anything on it.
fn sheet_text(bytes: &[u8], chosen: Option<&str>) -> Result<String, ListError> {
    let mut workbook = Workbook::open(bytes).map_err(Error::from)?;
    let all = workbook.sheets();
    let mut names = Vec::new();
    let mut text = None;
    for (name, is_shown) in &all {
        if chosen.map_or(*is_shown, |chosen| key(chosen) == key(name)) {
            let cells = workbook.text(name).map_err(|fault| Error::from(fault).in_sheet(name))?;
            if chosen.is_some() || !cells.trim().is_empty() {
                names.push(name.clone());
                text = Some(cells);
            }
        }
    }
    match (text, chosen) {
        _ if names.len() > 1 => Err(ListError::SeveralSheets(names)),
        (Some(text), _) => Ok(text),
        (None, None) => Err(ListError::NoNames),
        (None, Some(name)) => {
            let sheets = all.into_iter().map(|(name, _)| name).collect();
            Err(Error::from(ErrorKind::NoSuchSheet { name: name.to_owned(), sheets }).into())
        }
    }
}
