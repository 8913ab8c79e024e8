//! The column of names in a table.

use super::Entry;
use super::answers;
use super::error::ListError;
use super::heading::{NameColumns, heads_names, name_columns};
use super::words::heads_reserves;
use crate::doubt::DoubtKind;
use crate::error::ErrorKind;
use crate::grammar::has_letter;
use crate::layout::{Layout, Separator};
use crate::notes::Notes;
use crate::page::{Cell, Page};
use crate::table::{Row, Rows, Top, has_word, is_only_heading, usual_separator};
use crate::vocabulary::NAMES;
use user_text::key;

/// The header is looked for in so many rows.
const TOP_ROWS: usize = 100;
/// So many rows above a lone heading can be a title. More would be names.
const TITLE_ROWS: usize = 2;

/// An entry for each row, or `None` if the page is no table.
pub fn entries(
    page: &Page,
    chosen: Option<&str>,
    notes: &mut Notes,
) -> Result<Option<(Vec<Entry>, Layout)>, ListError> {
    let separator = separator(page);
    let rows = split(page, separator)?;
    let header = find_header(&rows);
    let is_one_column = !rows.iter().any(Row::is_divided);
    let (header, columns) = match (chosen, header.and_then(|index| name_columns(&rows[index]))) {
        (Some(chosen), _) => chosen_column(&rows, header, chosen, notes)?,
        (None, _) if is_one_column => return Ok(None),
        (None, Some(NameColumns::These(columns))) => (header, columns),
        (None, Some(NameColumns::Several)) => return Err(ListError::UnclearColumn(top_row(&rows))),
        // A sheet with all the names along one row.
        (None, None) if separator == Separator::Bar && rows.len() == 1 => {
            let names = rows[0].filled().map(|(column, _)| entry(&rows[0], &[column]));
            let layout = Layout::Table { separator, header: None };
            return Ok(Some((names.collect::<Result<_, _>>()?, layout)));
        }
        (None, None) if usual_separator(page).is_none() || rows.len() < 2 => return Ok(None),
        (None, None) => match only_column_of_words(&rows)? {
            Some(column) => (None, vec![column]),
            None => return Ok(None),
        },
    };
    let mut body: Vec<&Row> = rows.iter().skip(header.map_or(0, |index| index + 1)).collect();
    body.retain(|row| !is_total_or_header(row, &columns));
    if let Some(index) = header {
        answers::follow(&rows[index], &mut body, &columns, notes);
    }
    let layout = Layout::Table { separator, header: header.map(|index| rows[index].line) };
    Ok(Some((cells(&body, &columns, notes)?, layout)))
}

/// Whether the page has a heading for names.
pub fn has_header(page: &Page) -> bool {
    split(page, separator(page)).is_ok_and(|rows| find_header(&rows).is_some())
}

/// The separator that gives a row of headings, or else that most lines have, or else a tab.
fn separator(page: &Page) -> Separator {
    let is_header = |top: &Top, index: usize| top.rows[index].cells.len() > 1;
    for top in Top::all(page).unwrap_or_default() {
        match find_header(&top.rows) {
            Some(index) if is_header(&top, index) && top.divided().count() > 1 => {
                return top.separator;
            }
            // Under a lone heading, a comma is part of a name such as `Lee, K`.
            Some(index) if !is_header(&top, index) && top.separator == Separator::Comma => {
                return Separator::Tab;
            }
            _ => {}
        }
    }
    usual_separator(page).unwrap_or(Separator::Tab)
}

fn split<'a>(page: &'a Page, separator: Separator) -> Result<Vec<Row<'a>>, ListError> {
    let mut reader = Rows::new(page, separator);
    let mut rows = Vec::new();
    let mut row = Row::default();
    while reader.read(&mut row)? {
        if !row.is_comment() && !row.text.starts_with("```") {
            rows.push(row.clone());
        }
    }
    Ok(rows)
}

/// A row of headings comes before a lone `Players`, which may be the title above it. What stands
/// above either must be able to pass for a title, since it is not read.
fn find_header(rows: &[Row]) -> Option<usize> {
    let top = &rows[..rows.len().min(TOP_ROWS)];
    let begins_table = |index: usize| {
        index == 0
            || top[index].follows_gap
            || top[index - 1].filled_count < top[index].filled_count
    };
    let is_header = |index: usize| name_columns(&top[index]).is_some();
    (0..top.len())
        .find(|&index| top[index].is_divided() && begins_table(index) && is_header(index))
        .or_else(|| {
            (0..top.len().min(TITLE_ROWS + 1))
                .find(|&index| !top[index].is_divided() && is_header(index))
        })
}

/// The index of the header, if there is one, and the column that the user chose.
fn chosen_column(
    rows: &[Row],
    header: Option<usize>,
    chosen: &str,
    notes: &mut Notes,
) -> Result<(Option<usize>, Vec<usize>), ListError> {
    if let Ok(number @ 1..) = chosen.trim().parse::<usize>()
        && rows.iter().any(|row| !row.cell(number - 1).is_empty())
    {
        return Ok((header.or_else(|| guess_header(rows, number - 1, notes)), vec![number - 1]));
    }
    for (index, row) in rows.iter().enumerate().take(TOP_ROWS) {
        if let Some((column, _)) = row.filled().find(|(_, cell)| key(cell) == key(chosen)) {
            return Ok((Some(index), vec![column]));
        }
    }
    Err(ListError::NoSuchColumn { name: chosen.into(), top_row: top_row(rows) })
}

/// The first full row is a header if it has a word of headings, or a word above figures. It is none
/// if it has a figure, or a cell that comes again below. Otherwise its name is a doubt.
fn guess_header(rows: &[Row], column: usize, notes: &mut Notes) -> Option<usize> {
    let index = rows.iter().position(Row::is_divided).unwrap_or(0);
    let (top, below) = (&rows[index], &rows[index + 1..rows.len().min(index + TOP_ROWS)]);
    let is_figure =
        |cell: &str| cell.starts_with(|c: char| c.is_ascii_digit()) || cell.contains('@');
    let cells = || top.filled().take(TOP_ROWS);
    let is_data =
        cells().any(|(at, cell)| is_figure(cell) || below.iter().any(|row| row.cell(at) == cell));
    let is_heading = cells().any(|(at, cell)| {
        let heads_figures = below.first().is_some_and(|row| is_figure(row.cell(at)));
        !is_figure(cell) && (is_only_heading(cell) || heads_figures)
    });
    let name = top.cell(column);
    if has_word(name, &[&NAMES]) || heads_names(name) || top.is_ruled || (is_heading && !is_data) {
        return Some(index);
    }
    if top.is_divided() && (is_heading || !is_data) {
        notes.doubt(top.line, DoubtKind::MayBeNoPlayer(name.into()));
    }
    None
}

/// With no heading to go by, the names must be the only words. An email address is no word.
fn only_column_of_words(rows: &[Row]) -> Result<Option<usize>, ListError> {
    let mut with_words = Vec::new();
    for (column, cell) in rows.iter().flat_map(Row::filled) {
        if has_letter(cell) && !cell.contains('@') && !with_words.contains(&column) {
            with_words.push(column);
        }
        if with_words.len() > 2 {
            break;
        }
    }
    let has_title = rows[0].filled_count == 1 && rows[1..].iter().all(Row::is_divided);
    let is_one_name =
        |row: &Row| row.cells.len() == 1 || (row.cells.len() == 2 && row.text.contains(", "));
    match with_words[..] {
        [column] if !has_title => Ok(Some(column)),
        // `Lee, K` on each line.
        [_, _] if rows.iter().all(is_one_name) => Ok(None),
        _ => Err(ListError::UnclearColumn(top_row(rows))),
    }
}

fn is_total_or_header(row: &Row, columns: &[usize]) -> bool {
    let (_, first) = row.filled().next().unwrap_or_default();
    let is_total = row.is_divided() && key(first).trim_end_matches([':', 's']) == "total";
    let is_header = name_columns(row).is_some_and(|again| match again {
        NameColumns::These(again) => again == columns,
        NameColumns::Several => true,
    });
    is_total || is_header
}

/// The name in each row. A row with words and no name is an error, unless it stands apart.
fn cells(body: &[&Row], columns: &[usize], notes: &mut Notes) -> Result<Vec<Entry>, ListError> {
    let mut entries = Vec::new();
    for row in body {
        let entry = entry(row, columns)?;
        let (_, first) = row.filled().next().unwrap_or_default();
        if !entry.text.is_empty() {
            entries.push(entry);
        } else if heads_reserves(first) && !row.is_divided() {
            entries.push(Entry::new(row.line, first));
        } else if has_letter(row.text) {
            if !row.follows_gap || row.is_divided() {
                return Err(ErrorKind::BlankName.at(row.line).into());
            }
            notes.doubt(row.line, DoubtKind::LeftOut(first.into()));
        }
    }
    Ok(entries)
}

fn entry(row: &Row, columns: &[usize]) -> Result<Entry, ListError> {
    let known = || columns.iter().filter_map(|&column| row.known_cell(column));
    if let Some(fault) = known().find_map(Cell::fault) {
        return Err(fault.at(row.line).into());
    }
    let parts: Vec<&str> = columns.iter().map(|&column| row.cell(column)).collect();
    Ok(Entry {
        has_place: row.is_divided(),
        is_struck_out: known().any(Cell::is_struck_out),
        ..Entry::new(row.line, parts.join(" ").trim())
    })
}

fn top_row(rows: &[Row]) -> Vec<String> {
    let row = rows.iter().find(|row| row.is_divided()).or(rows.first());
    row.map_or(Vec::new(), |row| row.filled().map(|(_, cell)| cell.to_owned()).collect())
}
