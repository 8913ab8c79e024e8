//! The plan by which the rows of a section are read: its games' columns, from headings or options.

use std::collections::HashSet;

use super::column::{Column, Content, columns};
use super::header::Section;
use super::heading::{Scheme, Topic};
use super::question::{ask, has_mirrored_rows, has_rows_in_groups, pooled, propose};
use super::results::Results;
use super::sides::{self, Sides};
use crate::vocabulary::words::has_letter;
use crate::vocabulary::{Error, Fault, Guess, Limit, Notes, Options, Result};

pub struct Table<'a> {
    pub section: &'a Section<'a>,
    pub columns: Vec<Column>,
    /// There is at least one.
    pub courts: Vec<Court>,
    /// The columns that hold players.
    pub players: HashSet<usize>,
}

/// The columns of one of the games in a row.
pub struct Court {
    /// There are none if the game is written whole, as in `Ana vs Bo`.
    pub sides: Sides,
    pub first_column: usize,
    pub results: Results,
}

impl<'a> Table<'a> {
    /// Plans how to read a section, unless it has no games that can be seen. Columns that the options
    /// give by number are those of the first table of games.
    pub fn plan(
        section: &'a Section,
        options: &Options,
        is_first: bool,
        notes: &mut Notes,
    ) -> Result<Option<Self>> {
        let Section { header, body, .. } = section;
        Limit::CELLS.check(header.cells.len().saturating_mul(body.len()))?;
        let columns = columns(header, body);
        let mut table = Self { section, columns, courts: Vec::new(), players: HashSet::new() };
        let titles = if header.cells.is_empty() && !options.no_header { body[0] } else { header };
        let choose = |lists: &[String]| match sides::chosen(titles, table.columns.len(), lists) {
            Err(fault) if is_first => Err(table.refuse(fault)),
            Ok(_) if lists.is_empty() || !(is_first || has_letter(&lists.concat())) => Ok(None),
            chosen => Ok(chosen.ok()),
        };
        let chosen = choose(&options.sides)?;
        let games = chosen.clone().map(|sides| vec![sides]);
        let Some(games) = games.or_else(|| sides::from_headings(&table.columns, body)) else {
            return Ok(None);
        };
        let score = match choose(options.score_columns.as_slice()) {
            Err(_) if games.is_empty() => None,
            score => score?.map(|lists| lists.concat()),
        };
        table.add_courts(&games, score.as_deref())?;
        match chosen {
            _ if table.courts.is_empty() => return Ok(None),
            Some(sides) if section.is_assumed => table.check_header(&sides, notes)?,
            None if table.leaves_out_players(notes) => {
                return Err(table.refuse(Fault::UnclearSides(None)));
            }
            _ => {}
        }
        Ok(Some(table))
    }

    /// The fault, with the table's columns for the user to choose from.
    pub fn refuse(&self, fault: Fault) -> Error {
        let Section { header, body, .. } = self.section;
        let (top, below) =
            if header.cells.is_empty() { (body[0], &body[1..]) } else { (header, &body[..]) };
        let sides = self.courts.first().map(|court| court.sides.clone()).unwrap_or_default();
        ask(fault, top, below, &sides)
    }

    /// Adds the games with columns for their sides, and then those that are written whole.
    fn add_courts(&mut self, games: &[Sides], score: Option<&[usize]>) -> Result<(), Fault> {
        let holds_games = |Column { heading, content, title, .. }: &&Column| match heading.topic {
            Some(Topic::Game) if title == "game" => *content != Content::Numbers,
            Some(Topic::Game) => *content == Content::Games,
            None | Some(Topic::Court) => *content == Content::Games && games.is_empty(),
            _ => false,
        };
        let whole = self.columns.iter().filter(holds_games).map(|it| (it.index, Vec::new()));
        let start = |sides: &Sides| sides.concat().into_iter().min().unwrap_or(0);
        let by_sides = games.iter().map(|sides| (start(sides), sides.clone()));
        let groups: [Vec<(usize, Sides)>; 2] = [by_sides.collect(), whole.collect()];
        for (start, sides) in groups.iter().flatten() {
            self.players.extend(sides.iter().flatten().chain([start]));
        }
        if let Some(twice) = score.into_iter().flatten().find(|at| self.players.contains(at)) {
            return Err(Fault::ColumnTwice(twice + 1));
        }
        Limit::COLUMNS.check(self.columns.len() - self.players.len())?;
        for games in groups {
            Limit::GAMES_IN_ROW.check(games.len())?;
            for (number, (start, sides)) in games.iter().enumerate() {
                // Side by side, each game has the columns from its own first one to the next game's.
                let from = if number == 0 { 0 } else { *start };
                let to = games.get(number + 1).map_or(self.columns.len(), |next| next.0);
                let others = (from..to).filter(|index| !self.players.contains(index));
                let mut results = Results::new(&self.columns, others, sides, score);
                results.zero_is_loss = matches!(score, Some(&[only]) if self.holds_shares(only));
                self.courts.push(Court { sides: sides.clone(), first_column: *start, results });
            }
        }
        Ok(())
    }

    /// Whether a column has nothing above 1, and is not called `Winner`, under which 0 may be a side.
    fn holds_shares(&self, index: usize) -> bool {
        self.columns[index].heading.side != "winner"
            && self.section.body.iter().all(|row| row.cell(index) != "2")
    }

    /// A top row of unknown words is a header if it stands over figures, and probably one if the other
    /// rows' names come again and its own do not.
    fn check_header(&self, sides: &Sides, notes: &mut Notes) -> Result<()> {
        let Section { header, body, .. } = self.section;
        if header.filled().any(|(index, _)| self.columns[index].content.is_figures()) {
            return Ok(());
        }
        if pooled(&self.columns, body).is_empty() {
            let by_headings = propose(sides, false, |index| header.cell(index).into());
            return Err(Fault::HeaderOrGame(header.text.clone(), by_headings).at(header.line));
        }
        notes.doubt(header.line, Guess::Header, &header.text);
        Ok(())
    }

    /// Whether the sides that the headings name may not be all who played. Any other column of unexplained
    /// words is a doubt.
    fn leaves_out_players(&self, notes: &mut Notes) -> bool {
        let Section { header, body, .. } = self.section;
        let sides = &self.courts[0].sides;
        if sides.is_empty() {
            return false;
        }
        let heading = |side: &Vec<usize>| &self.columns[side[0]].heading;
        let are_people = heading(&sides[0]).scheme == Some(Scheme::Player);
        let is_unheaded = |at: usize| {
            self.columns.get(at).is_some_and(|next| next.title.is_empty() && next.may_be_players())
        };
        let is_left_out = |column: &&Column| column.may_be_players() && !self.is_read(column.index);
        let left_out =
            Vec::from_iter(self.columns[..header.cells.len()].iter().filter(is_left_out));
        let pooled = if left_out.is_empty() { Vec::new() } else { pooled(&self.columns, body) };
        for column @ Column { index, heading, .. } in left_out {
            // `Player 1` and `Player 2` beside a `Team` may be partners.
            let is_third = are_people && heading.may_be_side() && !heading.is_outcome();
            let shares_names = pooled.iter().any(|other| other.index == *index);
            if is_third || (shares_names && heading.scheme.is_none()) {
                return true;
            }
            notes.doubt(header.line, Guess::Column, &column.name());
        }
        let has_opponent = heading(&sides[1]).side == "opponent";
        sides.iter().all(|side| is_unheaded(side[0] + 1))
            || (are_people && self.players.len() == 2 && has_rows_in_groups(&self.columns, body))
            || (has_opponent && has_mirrored_rows(&self.columns, body, sides))
    }

    /// Whether a column is read as players or as a result.
    pub fn is_read(&self, index: usize) -> bool {
        self.players.contains(&index) || self.courts.iter().any(|court| court.results.reads(index))
    }
}
