//! A column: its heading, and what kind of cells are under it.

use super::heading::{Heading, Scheme, Topic};
use crate::entries::side::Holds;
use crate::entries::token::{Kind, tokens};
use crate::rows::Row;
use crate::vocabulary::halves_in;
use crate::vocabulary::words::{NO, TOTALS, VERSUS, YES, has_letter, is_placeholder};

/// A column is judged from so many of its cells.
pub const SAMPLE: usize = 2000;

pub struct Column {
    pub index: usize,
    pub title: String,
    pub heading: Heading,
    pub content: Content,
    /// Whether it is the `Notes` of our own CSV, which are only comments whatever they say.
    pub is_our_notes: bool,
}

/// What most of a column's cells are. Of two kinds that are as common, the later counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Content {
    Empty,
    /// Dates, times and other figures.
    Figures,
    YesOrNo,
    /// The `vs` between two sides.
    Versus,
    /// Whole numbers or halves.
    Numbers,
    Words,
    Scores,
    /// Whole games, such as `Ana vs Bo`.
    Games,
}

/// The columns under a header. Those past its end have blank headings.
pub fn columns(header: &Row, body: &[&Row]) -> Vec<Column> {
    let width = body.iter().map(|row| row.cells.len()).fold(header.cells.len(), usize::max);
    let mut contents = vec![Vec::new(); width];
    let rows = body.iter().filter(|row| !row.is_comment() && !TOTALS.has(row.first()));
    let rows = rows.filter(|row| row.is_divided() || width == 1);
    for (index, cell) in rows.flat_map(|row| row.filled()) {
        if contents[index].len() < SAMPLE && !is_placeholder(cell) {
            contents[index].push(Content::of(cell));
        }
    }
    let mut columns = Vec::new();
    for (index, mut cells) in contents.into_iter().enumerate() {
        cells.sort_unstable();
        let most = cells.chunk_by(|a, b| a == b).max_by_key(|same| same.len());
        let title = header.cell(index).to_owned();
        let is_our_notes = title.eq_ignore_ascii_case("Notes") && is_our_header(header);
        let content = most.filter(|_| !is_our_notes).map_or(Content::Empty, |same| same[0]);
        let heading = Heading::parse(&title);
        columns.push(Column { index, title, heading, content, is_our_notes });
    }
    columns
}

pub fn is_our_header(header: &Row) -> bool {
    header.filled().any(|(_, title)| title.eq_ignore_ascii_case("Team 1 Player 1"))
}

impl Content {
    pub fn of(cell: &str) -> Self {
        let tokens = tokens(cell).unwrap_or_default();
        match tokens[..] {
            _ if halves_in(cell).is_some() => Self::Numbers,
            _ if VERSUS.has(cell) => Self::Versus,
            _ if cell.len() > 1 && (YES.has(cell) || NO.has(cell)) => Self::YesOrNo,
            [_, ref inner @ .., _] if inner.iter().any(|it| it.kind == Kind::Versus) => Self::Games,
            // `1/2` may be partners, and `19:30` a time.
            [_] if cell.contains('/') && cell.len() < 6 && !has_letter(cell) => Self::Figures,
            [first, ..] if first.is_like_a_time() => Self::Figures,
            [first, ..] if first.kind == Kind::Pair => Self::Scores,
            [first, ..] if matches!(first.kind, Kind::Date | Kind::Time) => Self::Figures,
            _ if has_letter(cell) || !cell.is_ascii() => Self::Words,
            _ => Self::Figures,
        }
    }

    /// Whether such cells are figures of any kind, which a heading is not.
    pub fn is_figures(self) -> bool {
        matches!(self, Self::Numbers | Self::Scores | Self::Figures)
    }
}

impl Column {
    pub fn is_about(&self, topic: Topic) -> bool {
        self.heading.topic == Some(topic)
    }

    /// Whether it has words that its heading does not rule out as players.
    pub fn may_be_players(&self) -> bool {
        self.content == Content::Words
            && (self.heading.topic.is_none() || self.heading.may_be_side())
    }

    /// Whether its heading is one that we write, over cells that are each one name.
    pub fn is_ours(&self) -> bool {
        self.title.starts_with("Team ") && self.title.contains(" Player ")
    }

    /// Whom a cell is for, if this is a side's column.
    pub fn holds(&self) -> Holds {
        let Heading { scheme, side, is_seat, .. } = &self.heading;
        let is_player = *scheme == Some(Scheme::Player) && side != "team";
        let is_one = *is_seat || is_player || side == "white" || side == "black";
        if is_one { Holds::Person } else { Holds::Team }
    }

    /// The heading, or the number if there is none.
    pub fn name(&self) -> String {
        let number = self.index + 1;
        if self.title.is_empty() { format!("column {number}") } else { self.title.clone() }
    }
}
