//! Runs the stages in turn: bytes to rows, rows to entries, and entries to a reading.

use crate::entries::{Ending, entries, table};
use crate::reading::Reading;
use crate::rows::{self, File};
use crate::settle::settle;
use crate::vocabulary::{Column, Error, Fault, Guess, Options};

/// What a file offers to choose from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outline {
    /// Every sheet of a workbook, hidden or not.
    pub sheets: Vec<String>,
    /// The columns of a table, or the keys of the games in JSON. Lines have none.
    pub columns: Vec<Column>,
}

/// Reads the bytes of a file of games, in any format and encoding.
///
/// # Errors
/// It refuses a file that has no games, has a bad one or is past a limit. It asks if the file can be
/// read in two ways that differ in who played, or with [`Options::scores`] in who won.
pub fn read(bytes: impl AsRef<[u8]>, options: &Options) -> Result<Reading, Error> {
    Ok(read_to_end(bytes.as_ref(), options)?.0)
}

/// Lists the sheets of a file, and the columns of the chosen sheet or else of the first.
///
/// # Errors
/// It refuses a file that is damaged, is past a limit, or lacks the chosen sheet or encoding.
pub fn outline(bytes: impl AsRef<[u8]>, options: &Options) -> Result<Outline, Error> {
    let options = &Options { sides: Vec::new(), no_header: false, ..options.clone() };
    let File { pages, sheets, .. } = open(bytes.as_ref(), options)?;
    let columns = pages.first().map(|page| table::columns_of(page, options));
    Ok(Outline { sheets, columns: columns.unwrap_or_default() })
}

/// Reads a file as [`read`] does, and also returns its last table if it has one.
pub fn read_to_end(bytes: &[u8], options: &Options) -> Result<(Reading, Option<Ending>), Error> {
    if options.sides.len() == 1 {
        return Err(Fault::OneSide.into());
    }
    let file = open(bytes, options)?;
    let mut with_games = Vec::new();
    let mut others = Vec::new();
    let lacks_choice = |it: &Error| matches!(*it.fault, Fault::NoTable | Fault::NoSuchColumn(_));
    for page in &file.pages {
        let outcome = entries(page, options).and_then(|(all, end)| Ok((settle(all, page)?, end)));
        match outcome.map_err(|error| Error { sheet: page.sheet.clone(), ..error }) {
            Err(error) if error.found_no_games() || lacks_choice(&error) => others.push(error),
            outcome => with_games.push((page.sheet.clone().unwrap_or_default(), outcome)),
        }
    }
    if with_games.len() > 1 {
        let sheets = with_games.into_iter().map(|(name, _)| name);
        return Err(Fault::SeveralSheets(sheets.collect()).into());
    }
    let may_hold_games = |error: &Error| error.columns().iter().any(|column| column.side.is_some());
    let Some((_, outcome)) = with_games.pop() else {
        others.sort_by_key(|error| (!may_hold_games(error), error.line().is_none()));
        return Err(others.into_iter().next().unwrap_or(Fault::NoGames.into()));
    };
    let (mut reading, ending) = outcome?;
    for error in others.iter().filter(|error| may_hold_games(error)) {
        reading.notes.doubt(error.line().unwrap_or(1), Guess::Sheet, error.sheet().unwrap_or(""));
    }
    reading.source.encoding = file.encoding;
    Ok((reading, ending))
}

fn open(bytes: &[u8], options: &Options) -> Result<File, Error> {
    rows::open(bytes, options, &|row| table::is_header(row, options))
}
