//! Whether a page is a table, and which row heads it.

use super::chosen::choose;
use super::header::Header;
use super::heading::{has_word, is_heading, is_only_heading, names_side};
use super::refusal::{columns, is_crosstable, unclear};
use super::row::Row;
use super::sample::{Sample, is_game_row, is_surely_header};
use super::sides::{recognize, side_columns};
use super::top::{Top, top_lines};
use crate::doubt::DoubtKind;
use crate::error::{Column, Error, ErrorKind};
use crate::grammar::{Form, has_letter, is_versus};
use crate::layout::Separator;
use crate::lines;
use crate::options::Options;
use crate::page::Page;
use crate::vocabulary::{COUNTED, COURTS, DAYS, ROUNDS, TIMES};

/// Only so many cells of a row are looked at, to tell what kind of row it is.
const FIRST_CELLS: usize = 1000;

pub struct Table {
    pub separator: Separator,
    pub header: Header,
    /// The last line of the header, which may have two.
    pub last_header_line: u32,
    /// What was guessed about the header.
    pub doubt: Option<DoubtKind>,
}

/// The table on the page. `None` means a game on each line, and an error a table of unclear sides.
pub fn find(page: &Page, options: &Options) -> Result<Option<Table>, Error> {
    let lines = top_lines(page);
    let tops = Top::all(page)?;
    if !options.sides.is_empty() {
        return with_chosen_sides(&tops, options).map(Some);
    }
    let Some(top) = tops.first() else { return Ok(None) };
    if !options.no_header {
        let tables = tops.iter().filter_map(with_headed_sides);
        if let Some(table) = tables.min_by_key(|table| table.header.line) {
            return Ok(Some(table));
        }
    }
    // A row of a sheet is never a line if that would run its cells together.
    let needs_cells = matches!(page, Page::Grid(_)) && top.rows.iter().any(runs_cells_together);
    let is_versus_line = |line: &&str| !line.contains('\t') && lines::form(line) == Form::Versus;
    if options.no_header || needs_cells || !lines.iter().all(is_versus_line) {
        if let Some(table) = with_game_cells(top, options.no_header, needs_cells) {
            return Ok(Some(table));
        }
        if let Some(index) = unexplained_row(top, &lines) {
            return Err(refuse(top, index));
        }
    }
    match tops.iter().find(|top| has_sides_in_cells(top)) {
        Some(top) => Err(refuse(top, top.fullest())),
        None => Ok(None),
    }
}

/// Whether a table with a column of `vs` needs its columns chosen. `Ana;vs;Bo` reads as a line,
/// but `1;Ana;Bo;vs;Cy;Di` does not.
fn has_sides_in_cells(top: &Top) -> bool {
    let has_versus_cell = |row: &Row| row.filled().any(|(_, cell)| is_versus(cell));
    let games = top.divided().filter(|(_, row)| has_versus_cell(row)).count();
    let spans_cells = |row: &Row| lines::has_sign_in_side(row.text, top.separator.sign());
    2 * games > top.divided().count() && top.rows.iter().any(spans_cells)
}

/// Whether a row with a whole game in one cell would, as a line, take other cells into its sides.
fn runs_cells_together(row: &Row) -> bool {
    has_game_cell(row) && lines::has_sign_in_side(row.text, Separator::Bar.sign())
}

/// The columns of the page, taken as a table under its fullest row.
pub fn columns_in(page: &Page) -> Result<Vec<Column>, Error> {
    let tops = Top::all(page)?;
    let Some(top) = tops.first() else { return Ok(Vec::new()) };
    let index = top.fullest();
    Ok(columns(&top.rows[index].texts(), &top.sample(index)))
}

impl Table {
    fn new(top: &Top, header: Header) -> Self {
        let last_header_line = header.line.unwrap_or(0);
        Self { separator: top.separator, header, last_header_line, doubt: None }
    }
}

/// The header is the first row that has all the chosen columns, and a heading for each side.
fn with_chosen_sides(tops: &[Top], options: &Options) -> Result<Table, Error> {
    let is_named = options.sides.iter().any(|side| has_letter(side));
    if is_named && options.no_header {
        return Err(ErrorKind::NoHeadings.into());
    }
    for top in tops {
        for (index, row) in top.divided() {
            let Ok(court) = choose(&options.sides, &row.texts(), &Sample::default()) else {
                continue;
            };
            let sample = top.sample(index);
            let players: Vec<usize> = court.columns().collect();
            if options.no_header || (!is_named && is_game_row(row, &players, &sample)) {
                let blanks = top.blank_headings();
                let court = choose(&options.sides, &blanks, &sample)?;
                return Ok(Table::new(top, Header::new(None, &blanks, vec![court], &sample)));
            }
            if court.sides.iter().all(|side| !row.cell(side[0].0).is_empty()) {
                let are_headings = players.iter().all(|&column| names_side(row.cell(column)));
                let is_sure = is_named || are_headings || is_surely_header(row, &sample);
                let header = Header::new(Some(row.line), &row.texts(), vec![court], &sample);
                let doubt = (!is_sure).then(|| DoubtKind::HeaderOrGame(row.text.into()));
                return Ok(Table { doubt, ..Table::new(top, header) });
            }
        }
    }
    let top = tops.first().ok_or(ErrorKind::NoTable)?;
    let index = top.fullest();
    let row = &top.rows[index];
    match choose(&options.sides, &row.texts(), &top.sample(index)) {
        Ok(_) => Err(refuse(top, index)),
        Err(fault) => Err(fault.at(row.line)),
    }
}

/// A table whose header names the sides.
fn with_headed_sides(top: &Top) -> Option<Table> {
    let mut is_below_header = false;
    for (index, row) in top.divided() {
        // The rows below a header are its games, even where its sides are not clear.
        is_below_header &= !row.follows_gap
            && !row.filled().take(FIRST_CELLS).any(|(_, cell)| is_only_heading(cell));
        let may_be_heading = |(_, cell): &(usize, &str)| is_only_heading(cell) || names_side(cell);
        if is_below_header
            || row.filled().take(FIRST_CELLS).filter(may_be_heading).count() < 2
            || has_game_cell(row)
        {
            continue;
        }
        if let Some(table) = with_two_rows(top, index) {
            return Some(table);
        }
        let sample = top.sample(index);
        let headings = row.texts();
        let Some(courts) = recognize(&headings, &sample) else {
            is_below_header = index == top.fullest() && is_surely_header(row, &sample);
            continue;
        };
        let players = side_columns(&courts);
        // In `1,A,B` the letters are more likely players.
        let has_figure =
            row.filled().any(|(_, cell)| cell.starts_with(|c: char| c.is_ascii_digit()));
        let may_be_game = has_figure && !is_surely_header(row, &sample);
        let are_letters = players.iter().all(|&column| headings[column].len() == 1);
        if (may_be_game && are_letters)
            || is_game_row(row, &players, &sample)
            || is_crosstable(&headings, &sample)
        {
            return None;
        }
        let header = Header::new(Some(row.line), &headings, courts, &sample);
        let teams = header
            .column_of_teams(&sample)
            .map(|column| DoubtKind::RowsMayBeTeams(header.name(column)));
        let doubt = may_be_game.then(|| DoubtKind::HeaderOrGame(row.text.into())).or(teams);
        return Some(Table { doubt, ..Table::new(top, header) });
    }
    None
}

/// A header of two rows, whose upper cells are merged: `Team A,` above `Player 1,Player 2`.
fn with_two_rows(top: &Top, index: usize) -> Option<Table> {
    let [upper, lower, ..] = &top.rows[index..] else { return None };
    let is_merged = |column: usize| {
        column > 0 && upper.cell(column).is_empty() && !upper.cell(column - 1).is_empty()
    };
    let width = upper.cells.len().max(lower.cells.len());
    if width > FIRST_CELLS
        || !lower.filled().all(|(_, cell)| is_heading(cell))
        || !lower.filled().any(|(column, _)| is_merged(column))
    {
        return None;
    }
    let mut headings = Vec::new();
    let mut above = "";
    for column in 0..width {
        let below = lower.cell(column);
        if !upper.cell(column).is_empty() || below.is_empty() {
            above = upper.cell(column);
        }
        headings.push(format!("{above} {below}"));
    }
    let headings: Vec<&str> = headings.iter().map(|heading| heading.trim()).collect();
    let sample = top.sample(index + 1);
    let header = Header::new(Some(upper.line), &headings, recognize(&headings, &sample)?, &sample);
    Some(Table { last_header_line: lower.line, ..Table::new(top, header) })
}

/// A table with a whole game in a cell. Commas also join partners, so where they are the
/// separator it takes a header that a spreadsheet could have written.
fn with_game_cells(top: &Top, no_header: bool, needs_cells: bool) -> Option<Table> {
    let start = top.rows.iter().position(has_game_cell)?;
    let body = &top.rows[start..];
    let games = body.iter().filter(|row| row.cells.len() > 1 && has_game_cell(row)).count();
    let are_few = 2 * games < body.iter().filter(|row| row.is_divided()).count();
    if !needs_cells && (are_few || body[0].cells.len() == 1) {
        return None;
    }
    let by_commas = top.separator == Separator::Comma;
    let Some(index) = header_above(top, start).filter(|_| !no_header) else {
        let has_several =
            |row: &Row| row.filled().filter(|(_, cell)| lines::is_game(cell)).count() > 1;
        let is_pasted = top.separator == Separator::Tab && body.iter().any(has_several);
        let header = Header::new(None, &top.blank_headings(), Vec::new(), &Sample::default());
        let is_table = needs_cells || is_pasted || (no_header && !by_commas);
        return is_table.then(|| Table::new(top, header));
    };
    let row = &top.rows[index];
    let says_when = |cell: &str| has_word(cell, &[&COURTS, &COUNTED, &ROUNDS, &DAYS, &TIMES]);
    let fits = row.cells.len() == body[0].cells.len() || row.texts().into_iter().any(says_when);
    let is_prose = by_commas && row.text.contains(", ") && !body[0].text.contains('"');
    let header = Header::new(Some(row.line), &row.texts(), Vec::new(), &top.sample(index));
    (needs_cells || (fits && !is_prose)).then(|| Table::new(top, header))
}

/// The index of the header for the games that begin at `start`. That is the row above them, unless
/// it is a row with no game, in a run of such rows under real headings.
fn header_above(top: &Top, start: usize) -> Option<usize> {
    let (nearest, _) = top.divided().rfind(|&(index, _)| index < start)?;
    let first = (0..=nearest).rfind(|&index| top.rows[index].follows_gap).unwrap_or(0);
    let has_headings = |&index: &usize| {
        let cells = top.rows[index].filled().take(FIRST_CELLS);
        cells.filter(|(_, cell)| is_only_heading(cell)).count() > 1
    };
    (first..=nearest).rfind(has_headings).or(Some(nearest))
}

/// The index of the top row of a table that nothing explains. Among lines of games it takes four
/// rows of one width, in a run, to make one.
fn unexplained_row(top: &Top, top_lines: &[&str]) -> Option<usize> {
    let is_read = |line: &&str| match lines::form(line) {
        Form::Numbers(_) => !line.contains(top.separator.sign()),
        Form::Other => lines::is_known_form(line),
        Form::Versus | Form::Divided => true,
    };
    let is_unexplained = |row: &&Row| lines::form(row.text) == Form::Other && !has_game_cell(row);
    if !top_lines.iter().any(is_read) {
        return top.divided().any(|(_, row)| is_unexplained(&row)).then(|| top.fullest());
    }
    let mut start = 0;
    for run in top.rows.chunk_by(|row, next| row.cells.len() == next.cells.len()) {
        let is_prose = run[0].cells.len() <= 2 || run[0].text.contains(", ");
        if !is_prose && run.iter().filter(is_unexplained).count() > 3 {
            return Some(start);
        }
        start += run.len();
    }
    None
}

fn refuse(top: &Top, index: usize) -> Error {
    let row = &top.rows[index];
    unclear(row, &top.sample(index)).at(row.line)
}

fn has_game_cell(row: &Row) -> bool {
    row.filled().take(FIRST_CELLS).any(|(_, cell)| lines::is_game(cell))
}
