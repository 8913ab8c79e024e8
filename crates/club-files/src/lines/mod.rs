//! Schedules with a game on each line, among headings, byes and comments.

mod fault;
mod headings;
mod kind;
mod reader;

pub use kind::{form, has_sign_in_side, is_comment, is_game, is_known_form, sides};
pub use reader::LineReader;

use crate::draft::Draft;
use crate::error::Error;
use crate::grammar::{self, Dialect};
use crate::options::Options;
use crate::page::{Cell, Page};

/// Reads a page of lines. It is read again if the first reading shows that it has a dialect.
pub fn read(page: &Page, options: &Options) -> Result<Draft, Error> {
    let mut dialect = Dialect::default();
    let mut draft = read_in(&dialect, page, options)?;
    if draft.games.len() == 0 {
        dialect.verbs_divide = true;
        draft = read_in(&dialect, page, options)?;
    }
    for side in 0..draft.texts.len() {
        dialect.learn_names(draft.texts.get(side as u32));
    }
    if dialect.names_like_labels.is_empty() {
        return Ok(draft);
    }
    drop(draft);
    read_in(&dialect, page, options)
}

fn read_in(dialect: &Dialect, page: &Page, options: &Options) -> Result<Draft, Error> {
    let mut draft = Draft::new(options);
    let mut reader = LineReader::new(dialect);
    let mut next_line = None;
    for (number, line, cells) in page.lines() {
        let line = line.trim();
        if let Some(fault) = cells.iter().find_map(Cell::fault) {
            draft.fault(number, fault)?;
        } else if is_comment(line) {
            reader.comment(&mut draft, number, line, next_line != Some(number))?;
        } else {
            reader.line(&mut draft, number, without_cell_quotes(line))?;
            if cells.iter().any(Cell::is_struck_out) && draft.games.has_game_at(number) {
                draft.strike_out_last_game(line);
            }
        }
        next_line = Some(number + 1);
    }
    draft.odd_games = reader.into_odd_games();
    Ok(draft)
}

/// A spreadsheet with one column saves a game that has a comma as `"Ana, Bo vs Cy, Di"`.
fn without_cell_quotes(line: &str) -> &str {
    let cell = line.trim_end_matches([',', ';']);
    if grammar::quoted_len(cell) == Some(cell.len()) { &cell[1..cell.len() - 1] } else { line }
}
