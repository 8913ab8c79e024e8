//! Tells the format of a file, and sends it to the reader for that format.

use crate::doubt::DoubtKind;
use crate::error::{Error, ErrorKind};
use crate::layout::{Layout, Separator};
use crate::limits::Limit;
use crate::options::Options;
use crate::reading::Reading;
use crate::settle::settle;
use crate::table::{Ending, Table};
use crate::text::{decode_borrowed, key};
use crate::workbook::{self, Workbook};
use crate::{json, lines, markdown, pgn, table};

/// Reads the bytes of a schedule, in any format and encoding.
///
/// # Errors
/// It refuses a file that has no games, that is past one of the [`limits`](crate::limits), or that
/// needs a guess which could change who has met whom. See [`ErrorKind`].
pub fn read(bytes: impl AsRef<[u8]>, options: &Options) -> Result<Reading, Error> {
    Ok(read_to_end(bytes.as_ref(), options)?.0)
}

/// Reads a schedule as [`read`] does, and also returns how the file ends if it is a table.
pub fn read_to_end(bytes: &[u8], options: &Options) -> Result<(Reading, Option<Ending>), Error> {
    Limit::FileSize.check(bytes.len())?;
    if options.sides.len() == 1 {
        return Err(ErrorKind::OneSide.into());
    }
    if workbook::is_workbook(bytes) {
        return Ok((read_workbook(Workbook::open(bytes)?, options)?, None));
    }
    if options.sheet.is_some() {
        return Err(ErrorKind::NoWorkbook.into());
    }
    let text = &*decode_borrowed(bytes)?;
    if json::is_json(text) {
        return Ok((settle(json::read(text, options)?, Layout::Json, options.names)?, None));
    }
    if options.sides.is_empty() && pgn::is_pgn(text) {
        return Ok((
            settle(pgn::read(text, options.skip_invalid)?, Layout::Pgn, options.names)?,
            None,
        ));
    }
    let found = table::find(text, options);
    let is_csv = matches!(&found, Ok(Some(table)) if table.separator != Separator::Bar);
    if !is_csv && markdown::has_markup(text) {
        let plain = &markdown::to_plain(text)?;
        return read_text(plain, table::find(plain, options)?, options);
    }
    read_text(text, found?, options)
}

fn read_text(
    text: &str,
    table: Option<Table>,
    options: &Options,
) -> Result<(Reading, Option<Ending>), Error> {
    let Some(table) = table else {
        return match read_lines(text, options) {
            Ok(reading) => Ok((reading, None)),
            Err(error) => Err(table::refusal_behind(&error, text).unwrap_or(error)),
        };
    };
    let layout = Layout::Table { separator: table.separator, header: table.header.line };
    let side_columns = table.header.side_names();
    let (draft, ending) = table::read(text, table, options)?;
    Ok((Reading { side_columns, ..settle(draft, layout, options.names)? }, Some(ending)))
}

fn read_lines(text: &str, options: &Options) -> Result<Reading, Error> {
    settle(lines::read(text, options.skip_invalid)?, Layout::Lines, options.names)
}

/// Reads the chosen sheet, or the only one of those shown that holds games.
fn read_workbook(mut workbook: Workbook, options: &Options) -> Result<Reading, Error> {
    let all = workbook.sheets();
    let is_wanted = |(name, is_shown): &&(String, bool)| {
        options.sheet.as_ref().map_or(*is_shown, |chosen| key(chosen) == key(name))
    };
    let mut with_games = Vec::new();
    let mut others = Vec::new();
    for (name, _) in all.iter().filter(is_wanted) {
        let text = workbook.text(name).map_err(|fault| Error::from(fault).in_sheet(name))?;
        let outcome =
            table::find(&text, options).and_then(|table| read_text(&text, table, options));
        match outcome.map_err(|error| error.in_sheet(name)) {
            Err(error) if finds_no_games(&error) => others.push(error),
            outcome => with_games.push((name.clone(), outcome)),
        }
    }
    if with_games.len() > 1 {
        return Err(ErrorKind::SeveralSheets(
            with_games.into_iter().map(|(name, _)| name).collect(),
        )
        .into());
    }
    let Some((name, outcome)) = with_games.pop() else {
        others.sort_by_key(|error| (!may_hide_games(error), error.line().is_none()));
        return Err(others.into_iter().next().unwrap_or_else(|| match &options.sheet {
            Some(name) => ErrorKind::NoSuchSheet {
                name: name.clone(),
                sheets: all.into_iter().map(|sheet| sheet.0).collect(),
            }
            .into(),
            None => ErrorKind::NoGames.into(),
        }));
    };
    let mut reading = Reading { layout: Layout::Workbook, sheet: Some(name), ..outcome?.0 };
    for error in others.iter().filter(|error| may_hide_games(error)) {
        let sheet = error.sheet().unwrap_or("").to_owned();
        reading.notes.doubt(error.line().unwrap_or(1), DoubtKind::UnreadSheet(sheet));
    }
    Ok(reading)
}

fn finds_no_games(error: &Error) -> bool {
    use ErrorKind::{NoGames, NoSuchColumn, NoTable, OtherLayout, UnclearSides};
    matches!(
        error.kind(),
        NoGames | NoTable | NoSuchColumn { .. } | UnclearSides { .. } | OtherLayout(_)
    )
}

fn may_hide_games(error: &Error) -> bool {
    matches!(error.kind(), ErrorKind::UnclearSides { columns, .. } if columns.iter().any(|column| column.shares_names))
}
