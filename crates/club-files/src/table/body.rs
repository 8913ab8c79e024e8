//! Tells what each row of a table is, and follows the file from one table to the next.

use super::cells::CellReader;
use super::chosen::choose;
use super::find::Table;
use super::header::Header;
use super::refusal::pools;
use super::row::{Row, Rows};
use super::sample::{Sample, begins_table, is_game_row};
use super::sides::{recognize, side_columns};
use crate::doubt::DoubtKind;
use crate::draft::{Draft, Other};
use crate::error::Error;
use crate::grammar::{self, Dialect, Holds};
use crate::layout::Separator;
use crate::lines::{self, LineReader};
use crate::options::Options;
use crate::page::{Cell, Page};

/// The columns of a later table are judged from this many rows.
const SAMPLE_ROWS: usize = 20;

/// How a file ends, for adding rows to it.
pub struct Ending {
    pub separator: Separator,
    /// The header of the last table of games.
    pub header: Header,
    /// The line of that table's last row, unless another table follows.
    pub last_line: Option<u32>,
}

pub fn read(page: &Page, table: Table, options: &Options) -> Result<(Draft, Ending), Error> {
    let mut draft = Draft::new(options);
    let header_lines = table.header.line.unwrap_or(0)..=table.last_header_line;
    if let Some(doubt) = table.doubt {
        if matches!(doubt, DoubtKind::HeaderOrGame(_)) {
            for column in side_columns(&table.header.courts) {
                draft.keep(*header_lines.start(), &table.header.name(column), Other::Heading)?;
            }
        }
        draft.notes.doubt(*header_lines.start(), doubt);
    }
    let dialect = Dialect::default();
    let cells = CellReader::new(table.header, !options.sides.is_empty(), &mut draft);
    let mut body = Body {
        draft,
        lines: LineReader::new(&dialect),
        cells,
        chosen: &options.sides,
        holds_games: true,
    };

    let mut last_line = table.last_header_line;
    let mut rows = Rows::new(page, table.separator);
    let mut row = Row::default();
    while rows.read(&mut row)? {
        if row.is_comment() {
            body.lines.comment(&mut body.draft, row.line, row.text, row.follows_gap)?;
        } else if row.line < *header_lines.start() {
            body.lines.heading(&mut body.draft, row.cell(0));
            body.pass_over(&row, Other::Title)?;
        } else if !header_lines.contains(&row.line) {
            if body.holds_games {
                body.cells.fill_merged(&mut row, &mut body.draft);
            }
            body.row(&row, &rows)?;
            if row.is_divided() {
                last_line = row.line;
            }
        }
    }
    let last_line = body.holds_games.then_some(last_line);
    Ok((body.draft, Ending { separator: table.separator, header: body.cells.header, last_line }))
}

struct Body<'a> {
    draft: Draft,
    lines: LineReader<'a>,
    cells: CellReader,
    chosen: &'a [String],
    /// It is false in a table of something else, such as standings.
    holds_games: bool,
}

impl Body<'_> {
    fn row(&mut self, row: &Row, below: &Rows) -> Result<(), Error> {
        let (_, first) = row.filled().next().unwrap_or_default();
        if grammar::is_resting_label(first) {
            return self.resting(row, first);
        }
        self.cells.find_seats(row, &self.draft);
        // Nearly every row has only sides that were seen before, and so can be nothing but a game.
        if self.holds_games && self.cells.are_all_familiar() {
            self.cells.enter(row, &mut self.draft, &mut self.lines)
        } else if self.take_as_header(row, below) || self.cells.header.is_total(row) {
            self.draft.notes.remark(row.line, row.text);
            Ok(self.draft.notes.pass_over(row.line)?)
        } else if row.is_divided() && !self.holds_games {
            self.pass_over(row, Other::Row)
        } else if row.is_divided() || (self.holds_games && self.cells.is_lone_player(row)) {
            self.cells.enter(row, &mut self.draft, &mut self.lines)
        } else {
            self.lone_cell(row)
        }
    }

    /// A row with one cell, which is read as a line.
    fn lone_cell(&mut self, row: &Row) -> Result<(), Error> {
        let (column, cell) = row.filled().next().unwrap_or_default();
        let known = row.known_cell(column);
        if let Some(fault) = known.and_then(Cell::fault)
            && self.holds_games
            && self.cells.header.holds_players(column)
        {
            return self.draft.fault(row.line, fault);
        }
        self.lines.line(&mut self.draft, row.line, cell)?;
        if known.is_some_and(Cell::is_struck_out) && self.draft.games.has_game_at(row.line) {
            self.draft.strike_out_last_game(cell);
        }
        Ok(())
    }

    /// A row such as `Bye: Oz, Pia`, which ignores the columns.
    fn resting(&mut self, row: &Row, first: &str) -> Result<(), Error> {
        let slot = self.lines.headings.complete(self.cells.above.when());
        self.lines.cell(&mut self.draft, row.line, first, slot)?;
        for (_, cell) in row.filled().skip(1) {
            self.draft.keep(row.line, cell, Other::Resting(Holds::Team, slot))?;
        }
        Ok(())
    }

    /// Takes the row as a header if it is one: the same again, or that of another table.
    fn take_as_header(&mut self, row: &Row, below: &Rows) -> bool {
        let is_repeated = self.cells.header.is_repeated_by(row);
        let has_player = self.holds_games && !row.is_ruled && self.cells.is_any_familiar();
        if !is_repeated && (has_player || !begins_table(row)) {
            return false;
        }
        let headings = row.texts();
        if headings == self.cells.header.headings {
            self.holds_games = true;
            return true;
        }

        let sample = Sample::below(row, below.clone(), SAMPLE_ROWS);
        let mut courts = if self.chosen.is_empty() {
            recognize(&headings, &sample)
                .filter(|courts| is_repeated || !is_game_row(row, &side_columns(courts), &sample))
        } else {
            // Column numbers would fit any table.
            let applies = is_repeated || self.chosen.iter().any(|side| grammar::has_letter(side));
            choose(self.chosen, &headings, &sample)
                .ok()
                .filter(|_| applies)
                .map(|court| vec![court])
        };
        let has_game_cells =
            || (0..headings.len()).any(|column| sample.filled(column).any(lines::is_game));
        if courts.is_none() && !is_repeated && has_game_cells() {
            courts = Some(Vec::new());
        }
        self.holds_games = courts.is_some() || is_repeated;
        if let Some(courts) = courts {
            let header = Header::new(Some(row.line), &headings, courts, &sample);
            self.cells = CellReader::new(header, !self.chosen.is_empty(), &mut self.draft);
        } else if !is_repeated && !pools(headings.len(), &sample).is_empty() {
            self.draft.notes.doubt(row.line, DoubtKind::PassedOver(row.text.into()));
        }
        true
    }

    fn pass_over(&mut self, row: &Row, other: Other) -> Result<(), Error> {
        let cells: Vec<&str> = row.filled().take(1000).map(|(_, cell)| cell).collect();
        self.draft.notes.remark(row.line, row.text);
        self.draft.keep(row.line, &cells.join("\t"), other)?;
        Ok(self.draft.notes.pass_over(row.line)?)
    }
}
