//! Sends a file to the reader for its format.

use crate::doubt::DoubtKind;
use crate::error::{Error, ErrorKind};
use crate::layout::{Layout, Separator};
use crate::open::{Content, open};
use crate::options::Options;
use crate::page::Page;
use crate::reading::Reading;
use crate::settle::settle;
use crate::table::{Ending, Table};
use crate::workbook::Workbook;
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
    if options.sides.len() == 1 {
        return Err(ErrorKind::OneSide.into());
    }
    let file = open(bytes, options.sheet.as_deref(), options.encoding.as_deref())?;
    let (reading, ending) = match file.content {
        Content::Json(text) => (settle(json::read(&text, options)?, Layout::Json, options)?, None),
        Content::Page(Page::Text(text)) => read_text(&text, options)?,
        Content::Page(grid) => read_page(&grid, table::find(&grid, options)?, options)?,
        Content::Workbook(mut workbook, sheets) => {
            (read_workbook(&mut workbook, sheets, options)?, None)
        }
    };
    Ok((Reading { encoding: file.encoding, ..reading }, ending))
}

fn read_text(text: &str, options: &Options) -> Result<(Reading, Option<Ending>), Error> {
    if options.sides.is_empty() && pgn::is_pgn(text) {
        return Ok((settle(pgn::read(text, options)?, Layout::Pgn, options)?, None));
    }
    let page = Page::Text(text.into());
    let found = table::find(&page, options);
    let is_csv = matches!(&found, Ok(Some(table)) if table.separator != Separator::Bar);
    if !is_csv && markdown::is_lines_with_markup(text) {
        let plain = Page::Text(markdown::to_plain(text)?.into());
        return read_page(&plain, table::find(&plain, options)?, options);
    }
    read_page(&page, found?, options)
}

/// Reads the table that was found on the page, or else its lines.
fn read_page(
    page: &Page,
    table: Option<Table>,
    options: &Options,
) -> Result<(Reading, Option<Ending>), Error> {
    let Some(table) = table else {
        return Ok((settle(lines::read(page, options)?, Layout::Lines, options)?, None));
    };
    let layout = Layout::Table { separator: table.separator, header: table.header.line };
    let side_columns = table.header.side_names();
    let (draft, ending) = table::read(page, table, options)?;
    Ok((Reading { side_columns, ..settle(draft, layout, options)? }, Some(ending)))
}

/// Reads the only one of these sheets that holds games.
fn read_workbook(
    workbook: &mut Workbook,
    sheets: Vec<String>,
    options: &Options,
) -> Result<Reading, Error> {
    let mut with_games = Vec::new();
    let mut others = Vec::new();
    for name in sheets {
        let page = workbook.page(&name)?;
        let outcome =
            table::find(&page, options).and_then(|table| read_page(&page, table, options));
        match outcome.map_err(|error| error.in_sheet(&name)) {
            Err(error) if finds_no_games(&error) => others.push(error),
            outcome => with_games.push((name, outcome)),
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
        return Err(others.into_iter().next().unwrap_or(ErrorKind::NoGames.into()));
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
