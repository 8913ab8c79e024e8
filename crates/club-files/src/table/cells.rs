//! Enters the games of one row, and accounts for each of its other cells.
//!
//! All the work goes by the cells of the row, and none by the header, which may be far wider.

use super::header::{Header, Role};
use super::row::Row;
use crate::doubt::DoubtKind;
use crate::draft::{Draft, MOST_UNUSED_COLUMNS, Other};
use crate::error::{Error, ErrorKind};
use crate::games::Slot;
use crate::grammar::{self, Holds, has_letter, is_number, label_value};
use crate::lines::{self, LineReader};
use crate::page::Cell;
use crate::played::{self, Tells};
use crate::results::cells::{self, Side};
use crate::vocabulary::{NO, calls_off, is_placeholder};

pub struct CellReader {
    pub header: Header,
    /// The day and round of the row above, which empty cells may continue.
    pub above: Slot,
    /// Whether the user chose the sides, and so has accounted for the other columns.
    is_chosen: bool,
    /// Whether any column has people who rest, or whole games.
    has_more: bool,
    /// For each column, its index among the draft's unused columns.
    unused: Vec<Option<usize>>,
    /// Those of the row in hand.
    seats: Vec<Seat>,
    /// The courts that have a result in the row in hand.
    scored: Vec<u32>,
}

/// A filled cell of a side.
struct Seat {
    court: u32,
    side: u32,
    column: usize,
    holds: Holds,
    /// The number of its text, if an earlier game has the same.
    text: Option<u32>,
}

impl CellReader {
    pub fn new(header: Header, is_chosen: bool, draft: &mut Draft) -> Self {
        let mut unused = Vec::new();
        for (column, &role) in header.roles.iter().enumerate().take(MOST_UNUSED_COLUMNS) {
            unused.push(match role {
                Role::Detail | Role::Unexplained | Role::BesideSide if !is_chosen => draft
                    .unused_column(
                        header.line.unwrap_or(1),
                        &header.name(column),
                        role == Role::Detail,
                    ),
                _ => None,
            });
        }
        if let Some(column) = header.first_extra_column() {
            draft.notes.remark(header.line.unwrap_or(1), &header.name(column));
        }
        let has_more = header.courts.is_empty() || header.roles.contains(&Role::Resting);
        let above = Slot::default();
        Self { header, above, is_chosen, has_more, unused, seats: Vec::new(), scored: Vec::new() }
    }

    /// Gives a row the cells that are merged down into it, if it has players of its own. If not,
    /// it only adds to the row above, as a second set does.
    pub fn fill_merged(&self, row: &mut Row, draft: &mut Draft) {
        if row.merged.is_empty() || !row.filled().any(|(at, _)| self.header.holds_players(at)) {
            return;
        }
        for cell in row.merged {
            // One score for two rows suggests that they hold the partners of one game.
            if let Some((Tells::Result | Tells::Points, _)) = self.header.tells.get(cell.column) {
                draft
                    .notes
                    .doubt(row.line, DoubtKind::RowsMayBeTeams(self.header.name(cell.column)));
            }
            if self.header.roles.get(cell.column).is_some_and(|&role| role != Role::Resting) {
                row.set(cell);
            }
        }
    }

    /// Takes a row in hand.
    pub fn find_seats(&mut self, row: &Row, draft: &Draft) {
        self.seats.clear();
        for (column, (role, cell)) in self.header.roles.iter().zip(&row.cells).enumerate() {
            if let Role::Side { court, side, holds } = *role
                && !cell.is_empty()
            {
                self.seats.push(Seat {
                    court,
                    side,
                    column,
                    holds,
                    text: draft.texts.find(cell, holds),
                });
            }
        }
    }

    pub fn are_all_familiar(&self) -> bool {
        self.seats.len() > 1 && self.seats.iter().all(|seat| seat.text.is_some())
    }

    pub fn is_any_familiar(&self) -> bool {
        self.seats.iter().any(|seat| seat.text.is_some())
    }

    /// Whether a row's only cell names players, as `Cy` under `Home` does and `Week 2` does not.
    pub fn is_lone_player(&self, row: &Row) -> bool {
        let (column, cell) = row.filled().next().unwrap_or_default();
        let has_separator = row.text.trim() != cell;
        match self.header.roles.get(column) {
            Some(Role::Resting) => true,
            Some(Role::Side { .. }) if !lines::is_game(cell) => {
                self.is_any_familiar()
                    || grammar::has_partners(cell)
                    || (has_separator && grammar::could_be_name(cell))
            }
            _ => false,
        }
    }

    /// Enters all that the row in hand holds.
    pub fn enter(
        &mut self,
        row: &Row,
        draft: &mut Draft,
        lines: &mut LineReader,
    ) -> Result<(), Error> {
        let slot = match self.other_cells(row, draft) {
            Ok(slot) => lines.headings.complete(slot),
            Err(fault) => return draft.fault(row.line, fault),
        };
        if self.seats.is_empty() {
            draft.notes.pass_over(row.line)?;
        }
        self.seats.sort_unstable_by_key(|seat| (seat.court, seat.side, seat.column));
        for seats in self.seats.chunk_by(|a, b| a.court == b.court) {
            self.game(seats, row, slot, draft)?;
        }
        if self.has_more { self.rests_and_whole_games(row, slot, draft, lines) } else { Ok(()) }
    }

    fn rests_and_whole_games(
        &self,
        row: &Row,
        slot: Slot,
        draft: &mut Draft,
        lines: &mut LineReader,
    ) -> Result<(), Error> {
        for (column, (role, cell)) in self.header.roles.iter().zip(&row.cells).enumerate() {
            match role {
                Role::Resting if !cell.is_empty() => {
                    draft.keep(row.line, cell, Other::Resting(Holds::Team, slot))?;
                }
                Role::Games | Role::Detail if self.header.courts.is_empty() => {
                    let headed = draft.slot_named(&self.header.headings[column]);
                    let played = played::weigh(slot.played, self.has_result(0));
                    let games_before = draft.games.len();
                    let score = match self.header.game_column {
                        Some(first) if first == column => self.score(&[], row, draft),
                        _ => Ok(None),
                    };
                    match score {
                        Ok(score) => lines.cell(
                            draft,
                            row.line,
                            cell,
                            Slot { played, score, ..headed.or(slot) },
                        )?,
                        Err(fault) => draft.fault(row.line, fault)?,
                    }
                    if draft.games.len() > games_before && is_struck_out(row, column) {
                        draft.strike_out_last_game(cell);
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn game(&self, seats: &[Seat], row: &Row, slot: Slot, draft: &mut Draft) -> Result<(), Error> {
        if seats[0].side == seats[seats.len() - 1].side {
            if seats.iter().all(|seat| is_placeholder(row.cell(seat.column))) {
                return Ok(draft.notes.pass_over(row.line)?);
            }
            return draft.fault(row.line, ErrorKind::MissingSide(row.text.into()));
        }
        let score = match self.score(seats, row, draft) {
            Ok(score) => score,
            Err(fault) => return draft.fault(row.line, fault),
        };
        for side in seats.chunk_by(|a, b| a.side == b.side) {
            for seat in side {
                match seat.text {
                    Some(text) => draft.games.sides.push(text),
                    None => draft.seat(row.cell(seat.column), seat.holds),
                }
            }
            draft.end_side();
        }
        let court = draft.label(&self.header.courts[seats[0].court as usize].label);
        let played = played::weigh(slot.played, self.has_result(seats[0].court));
        draft.end_game(row.line, Slot { court: court.or(slot.court), played, score, ..slot })?;
        if seats.iter().any(|seat| is_struck_out(row, seat.column)) {
            draft.strike_out_last_game(row.text);
        }
        Ok(())
    }

    /// The label of the score of the game in these seats. There are none if games stand whole in cells.
    fn score(
        &self,
        seats: &[Seat],
        row: &Row,
        draft: &mut Draft,
    ) -> Result<Option<u32>, ErrorKind> {
        if !draft.wants_scores {
            return Ok(None);
        }
        let mut sides = Vec::new();
        for side in seats.chunk_by(|a, b| a.side == b.side) {
            let cells: Vec<&str> = side.iter().map(|seat| row.cell(seat.column)).collect();
            sides.push(Side {
                heading: &self.header.headings[side[0].column],
                text: cells.join(" & "),
            });
        }
        if let Some(column) = self.header.game_column.filter(|_| seats.is_empty()) {
            let texts = lines::sides(row.cell(column)).into_iter();
            sides.extend(texts.map(|text| Side { heading: "", text: text.into() }));
        }
        let court = seats.first().map_or(0, |seat| seat.court);
        let mut cells = Vec::new();
        for (column, cell) in row.filled() {
            if let Some(&(Tells::Result | Tells::Points, its_court)) = self.header.tells.get(column)
                && its_court == court
            {
                cells.push((self.header.headings[column].as_str(), cell));
            }
        }
        cells::evidence(&sides, &cells).enter(draft, row.line)
    }

    fn has_result(&self, court: u32) -> Option<bool> {
        self.scored.binary_search(&court).is_ok().then_some(true)
    }

    /// Accounts for the cells that hold no players. Returns when, where and whether the row is played.
    fn other_cells(&mut self, row: &Row, draft: &mut Draft) -> Result<Slot, ErrorKind> {
        let mut slot = Slot::default();
        let mut day = String::new();
        let mut calling_off = None;
        self.scored.clear();
        for (column, cell) in row.filled() {
            let fault = || row.known_cell(column).and_then(Cell::fault);
            match self.header.roles.get(column) {
                Some(Role::Side { .. } | Role::Games | Role::Resting) => {
                    fault().map_or(Ok(()), Err)?;
                    self.note_result(column, cell, &mut slot);
                    continue;
                }
                Some(Role::Week) => slot.week = draft.label(label_value(cell)),
                Some(Role::Round) => slot.round = draft.label(label_value(cell)),
                Some(Role::Court) => slot.court = draft.label(label_value(cell)),
                Some(Role::Day) if self.header.has_rounds => day.extend([cell, "\t"]),
                Some(Role::CalledOff) if !NO.has(cell) => {
                    calling_off = Some(self.header.name(column));
                }
                Some(Role::BesideSide)
                    if !self.is_chosen && is_partner(cell, row.cell(column - 1)) =>
                {
                    return Err(ErrorKind::StrayCell(cell.into()));
                }
                None if self.header.line.is_some() => {
                    return Err(ErrorKind::StrayCell(cell.into()));
                }
                _ => {}
            }
            if has_letter(cell) {
                if calls_off(cell) {
                    calling_off = Some(cell.into());
                    continue;
                }
                if let Some(&Some(unused)) = self.unused.get(column) {
                    draft.unused_columns[unused].note(cell);
                }
            }
            self.note_result(column, cell, &mut slot);
        }
        if let Some(words) = calling_off {
            slot.played = played::weigh(slot.played, self.has_result(0));
            draft.call_off(&mut slot, &words)?;
        }
        // A row with a court and no round is under a merged cell. One with neither was added later.
        slot.day = draft.label(&day).or(self.above.day);
        if slot.court.is_some() {
            slot = slot.continuing(self.above);
        }
        self.above = slot;
        Ok(slot)
    }

    /// A result is that of one court's game. Any other sign is about the whole row.
    #[inline]
    fn note_result(&mut self, column: usize, cell: &str, slot: &mut Slot) {
        let Some(&(tells, court)) = self.header.tells.get(column) else { return };
        match tells.in_cell(cell) {
            Some(true) if tells != Tells::Whether => self.scored.push(court),
            sign => slot.played = played::weigh(slot.played, sign),
        }
    }
}

fn is_struck_out(row: &Row, column: usize) -> bool {
    row.known_cell(column).is_some_and(Cell::is_struck_out)
}

/// Whether a cell is of the same kind as the player to its left.
fn is_partner(cell: &str, player: &str) -> bool {
    if is_number(player) { is_number(cell) } else { has_letter(cell) && !grammar::is_versus(cell) }
}
