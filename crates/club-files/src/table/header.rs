//! The role of every column.

use hashbrown::HashSet;

use super::heading::{
    Heading, Scheme, has_word, is_explained, is_only_heading, names_side, says_who_won, words,
};
use super::row::Row;
use super::sample::{Content, Sample};
use super::sides::Court;
use crate::grammar::{self, Holds};
use crate::lines;
use crate::played::Tells;
use crate::vocabulary::{self as known, calls_off};
use user_text::{key, listing};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Players on one side of one of the row's games.
    Side {
        court: u32,
        side: u32,
        holds: Holds,
    },
    /// A whole game in each cell.
    Games,
    /// People who sit out.
    Resting,
    Day,
    Week,
    Round,
    Court,
    /// A mark for the games that were called off.
    CalledOff,
    /// Who won.
    Result,
    /// Free text.
    Notes,
    /// A score, a time, a venue, or something else that is known.
    Detail,
    /// The column beside a side has no heading, and may hold partners.
    BesideSide,
    Unexplained,
}

#[derive(Clone)]
pub struct Header {
    /// `None` for a table without a header, whose headings are all empty.
    pub line: Option<u32>,
    pub headings: Vec<String>,
    pub roles: Vec<Role>,
    /// What each column tells of whether a game was played, and of which court's game.
    pub tells: Vec<(Tells, u32)>,
    /// There are none where games stand whole in cells.
    pub courts: Vec<Court>,
    /// The first column that has whole games in its cells.
    pub game_column: Option<usize>,
    pub has_rounds: bool,
    /// The keys of the headings over the sides.
    side_keys: HashSet<String>,
}

impl Header {
    pub fn new(line: Option<u32>, headings: &[&str], courts: Vec<Court>, sample: &Sample) -> Self {
        let mut sides = vec![None; headings.len()];
        for (court, columns) in (0..).zip(&courts) {
            for (side, columns) in (0..).zip(&columns.sides) {
                for &(column, holds) in columns {
                    sides[column] = Some(Role::Side { court, side, holds });
                }
            }
        }
        let mut roles = Vec::with_capacity(headings.len());
        for (column, &heading) in headings.iter().enumerate() {
            let is_beside_side =
                line.is_some() && heading.is_empty() && column > 0 && sides[column - 1].is_some();
            roles.push(match sides[column].unwrap_or_else(|| role_of(heading)) {
                role @ (Role::Side { .. } | Role::Notes | Role::Resting) => role,
                Role::Unexplained if courts.is_empty() => Role::Games,
                _ if courts.is_empty()
                    && (grammar::counted(heading).is_some()
                        || sample.filled(column).any(lines::is_game)) =>
                {
                    Role::Games
                }
                _ if is_beside_side => Role::BesideSide,
                role => role,
            });
        }
        // Of `Week` and `Round`, the round is the finer division.
        let rounds: Vec<usize> =
            (0..roles.len()).filter(|&at| matches!(roles[at], Role::Week | Role::Round)).collect();
        for &column in rounds.iter().rev().skip(1) {
            roles[column] = Role::Day;
        }
        let side_keys = courts.iter().flat_map(Court::columns).map(|column| key(headings[column]));
        let side_keys = side_keys.filter(|key| !key.is_empty()).collect();
        let has_games = |&column: &usize| {
            roles[column] == Role::Games
                && (line.is_none() || sample.filled(column).any(lines::is_game))
        };
        let game_column = (0..roles.len()).find(has_games);
        Self {
            line,
            headings: headings.iter().map(|&text| text.to_owned()).collect(),
            tells: tells(headings, &roles, sample),
            roles,
            courts,
            game_column,
            has_rounds: !rounds.is_empty(),
            side_keys,
        }
    }

    /// The heading of a column, or its number if it has none.
    pub fn name(&self, column: usize) -> String {
        let heading = self.headings.get(column).filter(|text| !text.is_empty());
        heading.cloned().unwrap_or_else(|| format!("column {}", column + 1))
    }

    /// The headings of each side's columns.
    pub fn side_names(&self) -> Vec<String> {
        let sides = self.courts.iter().flat_map(|court| &court.sides);
        sides.map(|side| listing(side.iter().map(|&(column, _)| self.name(column)))).collect()
    }

    /// Under `Player 1` and `Player 2`, a column that suggests they are partners: one for the name
    /// of their team, or for a game's number that comes twice where no court tells games apart.
    pub fn column_of_teams(&self, sample: &Sample) -> Option<usize> {
        let [court] = self.courts.as_slice() else { return None };
        let is_player = |column: usize| {
            Heading::parse(&self.headings[column])
                .is_some_and(|heading| heading.scheme == Scheme::Player)
        };
        if !court.columns().all(is_player) || self.roles.contains(&Role::Court) {
            return None;
        }
        (0..self.headings.len().min(100)).find(|&column| {
            match words(&self.headings[column]).first() {
                _ if self.is_side(column) => false,
                Some(word) if known::TEAMS.has(word) => is_only_heading(&self.headings[column]),
                Some(word) => {
                    known::COUNTED.has(word)
                        && word != "set"
                        && sample.len() > 3
                        && sample.has_runs(column)
                }
                None => false,
            }
        })
    }

    /// The first column for anything besides the round, the court, the sides, one score and the rests.
    pub fn first_extra_column(&self) -> Option<usize> {
        let score = (0..self.roles.len())
            .find(|&at| self.roles[at] == Role::Detail && self.tells[at].0 == Tells::Result);
        (0..self.roles.len()).find(|&column| {
            let is_usual = matches!(
                self.roles[column],
                Role::Side { .. } | Role::Round | Role::Court | Role::Resting
            );
            !is_usual && Some(column) != score
        })
    }

    /// Whether a column holds a side, or whole games.
    pub fn holds_players(&self, column: usize) -> bool {
        self.is_side(column) || (self.courts.is_empty() && self.game_column == Some(column))
    }

    fn is_side(&self, column: usize) -> bool {
        matches!(self.roles.get(column), Some(Role::Side { .. }))
    }

    /// Whether the row has these headings again, in any order, and no number as a game would.
    pub fn is_repeated_by(&self, row: &Row) -> bool {
        if row.filled_count < self.side_keys.len() {
            return false;
        }
        let is_same = |column: usize, cell: &str| {
            self.headings.get(column).is_some_and(|heading| heading == cell)
        };
        if row.filled().any(|(column, cell)| {
            cell.starts_with(|c: char| c.is_ascii_digit()) && !is_same(column, cell)
        }) {
            return false;
        }
        if self.side_keys.is_empty() {
            return row.is_divided() && row.filled().all(|(column, cell)| is_same(column, cell));
        }
        row.filled().filter(|(_, cell)| self.side_keys.contains(&key(cell))).count()
            >= self.side_keys.len()
    }

    /// Whether the row sums up the others, and names no player.
    pub fn is_total(&self, row: &Row) -> bool {
        let mut cells = row.filled();
        cells
            .next()
            .is_some_and(|(_, first)| first.split([' ', ':']).any(|word| known::TOTALS.has(word)))
            && !cells.any(|(column, cell)| {
                (self.is_side(column) || self.courts.is_empty()) && grammar::has_letter(cell)
            })
    }
}

/// What each column tells of whether a game was played, and the court that stands to its left.
fn tells(headings: &[&str], roles: &[Role], sample: &Sample) -> Vec<(Tells, u32)> {
    let mut all = Vec::new();
    let mut last_court = 0;
    for (column, (&heading, role)) in headings.iter().zip(roles).enumerate() {
        let tells = match (*role, Tells::under(heading)) {
            (Role::Side { court, .. }, _) => {
                last_court = court;
                Tells::Nothing
            }
            (Role::Games | Role::Unexplained | Role::BesideSide, Tells::Nothing) => {
                let mut cells = sample.filled(column).take(10);
                if cells.any(|cell| grammar::is_score_text(cell) && !lines::is_game(cell)) {
                    Tells::Result
                } else if (heading.is_empty() || names_side(heading))
                    && sample.content(column) == Content::Numbers
                    && column > 0
                {
                    Tells::Points
                } else {
                    Tells::Nothing
                }
            }
            (Role::Detail | Role::Result | Role::Day, tells) => tells,
            _ => Tells::Nothing,
        };
        all.push((tells, last_court));
    }
    if all.iter().any(|&(tells, _)| tells == Tells::Result) {
        for (tells, _) in all.iter_mut().filter(|(tells, _)| *tells == Tells::Points) {
            *tells = Tells::Nothing;
        }
    }
    all
}

/// The role of a column that holds no side, going by its heading alone.
pub fn role_of(heading: &str) -> Role {
    let mut words = words(heading);
    words.retain(|word| !known::FILLERS.has(word));
    let is_only = |list: &known::Words| matches!(words.as_slice(), [word] if list.has(word));
    let rests = |word: &String| known::RESTING.has(word);
    if has_word(heading, &[&known::NOTES]) {
        Role::Notes
    } else if words.iter().any(rests)
        && words
            .iter()
            .all(|word| rests(word) || known::BESIDE_RESTING.has(word) || grammar::is_number(word))
    {
        Role::Resting
    } else if is_only(&known::WEEKS) {
        Role::Week
    } else if is_only(&known::ROUNDS) {
        Role::Round
    } else if is_only(&known::COURTS) {
        Role::Court
    } else if has_word(heading, &[&known::DAYS]) {
        Role::Day
    } else if calls_off(heading) {
        Role::CalledOff
    } else if says_who_won(heading) {
        Role::Result
    } else if is_explained(heading) || Tells::under(heading) != Tells::Nothing {
        Role::Detail
    } else {
        Role::Unexplained
    }
}
