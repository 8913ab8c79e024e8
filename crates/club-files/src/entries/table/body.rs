//! The rows below a header, read by what it says of each column.

use super::column::Content;
use super::heading::Topic::{self, Resting, Round};
use super::plan::{Court, Table};
use crate::entries::entry::{Entries, GameEntry, When};
use crate::entries::label::{Label, label_value};
use crate::entries::side::{Holds, Part};
use crate::rows::{Look, Row};
use crate::vocabulary::words::{NO, RESTING, TOTALS, has_failed_formula};
use crate::vocabulary::words::{calls_off, has_letter, is_placeholder, joined, lacks_capital};
use crate::vocabulary::{Fault, Guess, Limit, Result};

impl Table<'_> {
    /// Adds the entries of all the rows. `is_data` says that a program made them, so that none is a
    /// heading or a remark, and none goes on from the row above.
    pub fn add_rows(&self, entries: &mut Entries, is_data: bool) -> Result<()> {
        let start = entries.games.len();
        // The row of each game that is added.
        let mut rows = Vec::new();
        for &row in &self.section.body {
            if is_data {
                entries.when = When::default();
            }
            if (is_data || !self.add_as_line(row, entries))
                && let Err(fault) = self.add_row(row, entries)
            {
                entries.notes.faults.push(fault.at(row.line));
            }
            rows.resize(entries.games.len() - start, row);
            Limit::GAMES.check(entries.games.len())?;
        }
        let line = self.section.header.line.max(1);
        for column in self.columns.iter().filter(|column| !self.is_read(column.index)) {
            entries.speaks_of_rests |= column.is_about(Resting);
            let is_known = matches!(column.heading.topic, Some(Round | Topic::Court | Resting));
            let is_ours = ["", "Score", "Team 1 Score", "Team 2 Score"].contains(&&*column.title);
            if !(is_known || column.is_our_notes || (is_ours && column.content == Content::Empty)) {
                entries.other_columns.push(column.name());
            }
        }
        let unused = self.courts[0].results.unused_figures(&self.columns);
        if let Some(index) = unused.filter(|_| entries.options.scores) {
            entries.notes.doubt(line, Guess::Figures, &self.columns[index].name());
        }
        let games = &mut entries.games[start..];
        let needs_order = |GameEntry { evidence, .. }: &GameEntry| {
            evidence.has_real_result() && !evidence.names_a_winner() && !evidence.is_by_side
        };
        let is_turned = entries.options.sides.is_empty()
            && self.courts[0].results.is_back_to_front()
            && games.iter().any(needs_order);
        let is_unclear = |court: &Court| court.results.is_unclear(&self.columns, &rows, games);
        if is_turned || self.courts.iter().any(is_unclear) {
            if entries.options.scores {
                let fault = if is_turned { Fault::WhoseFirst } else { Fault::UnclearScore };
                return Err(self.refuse(fault));
            }
            let is_open = |(game, row): (&GameEntry, &&Row)| {
                game.evidence.mark.is_none() && self.courts[0].results.lacks_spare(row)
            };
            let has_results = games.iter().any(|game| game.evidence.has_result());
            if !has_results && !entries.options.planned && games.iter().zip(&rows).any(is_open) {
                return Err(self.refuse(Fault::UnclearPlayed));
            }
            for GameEntry { evidence, .. } in games {
                evidence.unread = evidence.scores.first().map(ToString::to_string);
            }
        }
        Ok(())
    }

    /// Adds a row that is a line among the rows, such as a heading or a total. Returns whether it was one.
    fn add_as_line(&self, row: &Row, entries: &mut Entries) -> bool {
        let Some((index, first)) = row.filled().next() else { return true };
        let is_rests = first.split_once(':').is_some_and(|(label, _)| RESTING.are_in(label));
        let is_alone = !row.is_divided() && !self.columns[index].is_about(Resting);
        let prose = entries.prose.len();
        if TOTALS.has(first) {
            entries.notes.remark(row.line, &row.text);
        } else if row.is_comment() || is_rests || (is_alone && row.cells[index].value().is_ok()) {
            entries.add_row(row);
        } else {
            return false;
        }
        // A name alone in a side's column is half a game.
        let is_short = first.split(' ').count() <= 5 && !first.contains(':');
        let is_like_names = is_short && !first.split(' ').skip(1).any(lacks_capital);
        let is_under_side = self.players.contains(&index) && !self.courts[0].sides.is_empty();
        if entries.prose.len() > prose && is_like_names && is_under_side && !row.follows_gap {
            entries.prose.pop();
            return false;
        }
        true
    }

    fn add_row(&self, row: &Row, entries: &mut Entries) -> Result<(), Fault> {
        let width = self.section.header.cells.len();
        let stray = row.filled().find(|&(index, cell)| index >= width && has_letter(cell));
        if let Some((_, cell)) = stray.filter(|_| entries.options.sides.is_empty()) {
            return Err(Fault::StrayCell(cell.into()));
        }
        self.add_labels(row, entries)?;
        let is_own = |&at: &usize| !row.cell(at).is_empty() && row.cells[at].look != Look::Merged;
        let has_sides = |court: &Court| court.sides.iter().flatten().any(is_own);
        let is_by_sides = self.courts.iter().any(has_sides);
        let needs_sides = entries.options.scores && self.courts.len() == 1;
        for court in &self.courts {
            let count = entries.games.len();
            if has_sides(court) {
                let game = self.game(court, row, entries)?;
                self.add_game(game, court, row, entries);
            } else if court.sides.is_empty() && !is_by_sides && is_own(&court.first_column) {
                let prose = entries.prose.len();
                entries.add_line(row.line, row.cells[court.first_column].value()?, false);
                if let Some(game) = entries.games.split_off(count).pop() {
                    self.add_game(game, court, row, entries);
                } else if entries.prose.len() > prose && court.results.has_score(row) {
                    entries.prose.truncate(prose);
                    return Err(Fault::UnreadGame(row.text.clone()));
                }
            } else if needs_sides && court.results.has_score(row) {
                // It may be a further set of the game above.
                return Err(Fault::MissingSide(row.text.clone()));
            }
        }
        Ok(())
    }

    /// Takes in a row's day, week and round, and those who rest.
    fn add_labels(&self, row: &Row, entries: &mut Entries) -> Result<(), Fault> {
        let cells = row.filled().filter(|(at, _)| !self.players.contains(at));
        let about = |topic| {
            let cells = cells.clone().filter(move |&(at, _)| self.columns[at].is_about(topic));
            cells.map(|(_, cell)| cell).filter(|cell| !is_placeholder(cell))
        };
        // A time of day beside a date must not make each game a day of its own.
        let date = |cell: &str| {
            cell.split([' ', 'T']).next().filter(|date| date.len() >= 8).unwrap_or(cell).to_owned()
        };
        let day = joined(about(Topic::Day).map(date), " ");
        if !day.is_empty() {
            entries.begin(Label::Day(&day));
        }
        about(Topic::Week).for_each(|cell| entries.begin(Label::Week(label_value(cell))));
        about(Round).for_each(|cell| entries.begin(Label::Round(label_value(cell))));
        let mut resting = about(Resting).filter(|cell| Content::of(cell) != Content::YesOrNo);
        resting.try_for_each(|cell| entries.add_rests(cell))
    }

    /// The game in a court's columns, without its result.
    fn game(&self, court: &Court, row: &Row, entries: &mut Entries) -> Result<GameEntry, Fault> {
        let mut game = GameEntry { line: row.line, ..GameEntry::default() };
        for columns in &court.sides {
            let mut side = Vec::new();
            for &index in columns.iter().filter(|&&index| !row.cell(index).is_empty()) {
                let (column, text) = (&self.columns[index], row.cells[index].value()?);
                let holds = if columns.len() > 1 { Holds::Person } else { column.holds() };
                let is_plain = column.is_ours() && is_as_written(text);
                side.push(if is_plain || row.cells[index].look == Look::OneName {
                    Part::one_name(text)
                } else {
                    Part::parse(text, holds, entries.options.names)?
                });
            }
            game.sides.push(side);
        }
        if game.sides.iter().any(Vec::is_empty) && game.parts().all(|part| !part.names.is_empty()) {
            return Err(Fault::MissingSide(row.text.clone()));
        }
        let sizes: Vec<usize> = game.sizes().collect();
        let seats = court.sides[0].len();
        if seats > 1 && seats == court.sides[1].len() && !sizes.contains(&0) && sizes[0] != sizes[1]
        {
            entries.notes.doubt(row.line, Guess::UnevenSides, &row.text);
        }
        Ok(game)
    }

    /// Adds a game, with what the rest of its row says of its result and its court.
    fn add_game(&self, mut game: GameEntry, court: &Court, row: &Row, entries: &mut Entries) {
        court.results.read(row, &mut game);
        let first = &self.columns[court.first_column];
        let mut place = first.heading.count.as_deref().filter(|_| first.is_about(Topic::Court));
        let called_off = &mut game.evidence.called_off;
        for (index, cell) in row.filled().filter(|(index, _)| !self.players.contains(index)) {
            let column = &self.columns[index];
            let says_yes = !NO.has(cell) && cell != "0" && !is_placeholder(cell);
            // Side by side, each game has the last column of courts before it.
            let is_nearer = index < first.index || place.is_none();
            match column.heading.topic {
                Some(Topic::Court) if is_nearer => place = Some(label_value(cell)),
                Some(Topic::CalledOff) if says_yes => *called_off = Some(column.name()),
                Some(Resting) if has_brackets(cell) => entries.notes.remark(row.line, cell),
                Some(Resting) => {}
                _ if column.is_our_notes => entries.notes.remark(row.line, cell),
                // A score does not keep the points of a tie-break, as in `7-6(5)`.
                _ if cell.contains('(') && court.results.reads(index) => {
                    entries.notes.remark(row.line, cell);
                }
                _ if has_letter(cell) && calls_off(cell) => *called_off = Some(cell.into()),
                _ => {}
            }
        }
        let own = court.sides.iter().flatten().chain([&first.index]);
        let mut cells = own.filter_map(|&index| row.cells.get(index));
        if let Some(cell) = cells.find(|cell| cell.look == Look::StruckOut) {
            *called_off = Some(format!("~{}~", cell.text));
        }
        game.court = game.court.or(place.filter(|name| !is_placeholder(name)).map(String::from));
        entries.add_game(game);
    }
}

/// Whether the cell has a bracket outside any quoted name, as `Eli (knee)` does.
fn has_brackets(cell: &str) -> bool {
    cell.split('"').step_by(2).any(|unquoted| unquoted.contains('('))
}

/// Whether we could have written the cell as a bare name, and nobody has put `BYE` or a dash in it since.
fn is_as_written(cell: &str) -> bool {
    let is_nobody = is_placeholder(cell) && (has_letter(cell) || cell.contains(['-', '–', '?']));
    !is_nobody && !cell.contains(['"', '&', '\n']) && !has_failed_formula(cell)
}
