//! The table of a night or a season, from the scores of its games.

use std::cmp::Ordering;
use std::io;

use club_files::Score;
use serde::Serialize;

use crate::account::{Account, Accounts};
use crate::club::Club;
use crate::wall::{Wall, WallSheet};
use cards_report::text::layout::{left_aligned, widest};
use cards_report::text::wording::counted;
use cards_report::text::{Part, Style, Text};
use cards_report::write_records;
use cards_report::{Report, Table};
use user_text::{defuse, printable};

pub(crate) const HEADINGS: [&str; 6] = ["Played", "Won", "Drawn", "Lost", "For", "Against"];

/// What puts one player above another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ranking {
    /// Wins, with a draw as half of one; then points for less points against; then points for.
    #[default]
    Wins,
    /// Points for in each game played, so that a rest costs nothing; then wins.
    Points,
}

/// A report of how each player has done, from the best down.
#[derive(Debug, Serialize)]
pub struct Standings {
    #[serde(rename = "standings")]
    rows: Vec<Standing>,
    by: Ranking,
    /// The number of games with no result.
    unscored: usize,
    #[serde(flatten)]
    read: Option<Accounts>,
}

/// One player's row in the [`Standings`]. It counts only the games that have a result.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Standing {
    /// The player's place, from 1. Equals share one.
    pub rank: usize,
    /// The player's name.
    pub name: String,
    /// The games that they played.
    pub played: u64,
    /// The games that they won.
    pub won: u64,
    /// The games that they drew.
    pub drawn: u64,
    /// The games that they lost.
    pub lost: u64,
    /// The points of their sides.
    #[serde(rename = "for")]
    pub points_for: u64,
    /// The points of their opponents.
    #[serde(rename = "against")]
    pub points_against: u64,
}

/// Ranks a club's players. Its files must have been read with their scores.
pub fn standings(club: Club, by: Ranking) -> Standings {
    let names = (1..=club.roster.len()).map(|player| club.roster.name(player));
    let games = club
        .files
        .iter()
        .flat_map(|file| file.reading.games().map(|game| (file.sides(game), game.score())));
    let standings = Standings::new(names, games, by);
    Standings { read: Some(club.accounts), ..standings }
}

impl Standings {
    /// The players' rows, from the best down.
    pub fn rows(&self) -> &[Standing] {
        &self.rows
    }

    /// The number of games with no result.
    pub fn unscored(&self) -> usize {
        self.unscored
    }

    /// A game is its sides, by the players' numbers from 1, and its score.
    pub(crate) fn new<'a>(
        names: impl Iterator<Item = &'a str>,
        games: impl Iterator<Item = (Vec<Vec<u32>>, Option<Score>)>,
        by: Ranking,
    ) -> Self {
        let mut rows: Vec<Standing> =
            names.map(|name| Standing { name: name.into(), ..Standing::default() }).collect();
        let mut unscored = 0;
        for (sides, score) in games {
            let ([first, second], Some(score)) = (&sides[..], score) else {
                unscored += 1;
                continue;
            };
            let [first_points, second_points] = score.points();
            for &player in first {
                rows[player as usize - 1].add(score.outcome(), first_points, second_points);
            }
            for &player in second {
                rows[player as usize - 1].add(
                    score.outcome().reverse(),
                    second_points,
                    first_points,
                );
            }
        }

        rows.sort_by(|a, b| by.compare(b, a).then_with(|| a.name.cmp(&b.name)));
        for place in 0..rows.len() {
            let is_level = place > 0 && by.compare(&rows[place], &rows[place - 1]).is_eq();
            rows[place].rank = if is_level { rows[place - 1].rank } else { place + 1 };
        }
        Self { rows, by, unscored, read: None }
    }

    /// How the table is ranked, and what it leaves out.
    pub(crate) fn notes(&self) -> Vec<String> {
        let mut notes = vec![match self.by {
            Ranking::Wins => "Ranked by wins, with a draw as half of one, and then by points for less points against.".to_owned(),
            Ranking::Points => "Ranked by points for in each game played, and then by wins.".to_owned(),
        }];
        if self.unscored > 0 {
            notes.push(format!("Left out: {} with no result.", counted(self.unscored, "game")));
        }
        notes
    }
}

impl Standing {
    /// The figures under the [`HEADINGS`].
    pub(crate) fn figures(&self) -> [u64; 6] {
        [self.played, self.won, self.drawn, self.lost, self.points_for, self.points_against]
    }

    fn add(&mut self, outcome: Ordering, points_for: u64, points_against: u64) {
        self.played += 1;
        match outcome {
            Ordering::Greater => self.won += 1,
            Ordering::Equal => self.drawn += 1,
            Ordering::Less => self.lost += 1,
        }
        self.points_for += points_for;
        self.points_against += points_against;
    }
}

impl Ranking {
    /// `Greater` if `a` has done better than `b`.
    fn compare(self, a: &Standing, b: &Standing) -> Ordering {
        let half_wins = |row: &Standing| 2 * row.won + row.drawn;
        let lead = |row: &Standing| i128::from(row.points_for) - i128::from(row.points_against);
        // One average is above another if it is when both are multiplied by both numbers of games.
        let scaled = |row: &Standing, other: &Standing| {
            u128::from(row.points_for) * u128::from(other.played.max(1))
        };
        match self {
            Self::Wins => {
                (half_wins(a), lead(a), a.points_for).cmp(&(half_wins(b), lead(b), b.points_for))
            }
            Self::Points => (scaled(a, b), half_wins(a)).cmp(&(scaled(b, a), half_wins(b))),
        }
    }
}

impl Report for Standings {
    fn write_text(&self, out: &mut dyn Text) -> io::Result<()> {
        if let Some(read) = &self.read {
            out.begin(Part::Reading);
            let lines = [read.each(Account::doubts), read.each(Account::what_was_read)].concat();
            writeln!(out, "{}\n", lines.join("\n"))?;
        }
        out.begin(Part::Figure);
        let width = widest(self.rows.iter().map(|row| printable(&row.name))).max("Player".len());
        let line = |rank: &str, name: &str, figures: [String; 6]| {
            let figures = figures.map(|figure| format!("{figure:>8}")).concat();
            format!("{rank:>4}  {}{figures}", left_aligned(name, width))
        };
        out.put(Style::Strong, &line("Rank", "Player", HEADINGS.map(String::from)))?;
        writeln!(out)?;
        for row in &self.rows {
            let figures = row.figures().map(|figure| figure.to_string());
            writeln!(out, "{}", line(&row.rank.to_string(), &printable(&row.name), figures))?;
        }
        out.begin(Part::Notes);
        writeln!(out, "\n{}", self.notes().join("\n"))
    }
}

impl Table for Standings {
    fn write_csv(&self, out: &mut dyn io::Write) -> io::Result<()> {
        let safe =
            |row: &Standing| Standing { name: defuse(&printable(&row.name)).into(), ..row.clone() };
        write_records(out, self.rows.iter().map(safe))
    }
}

impl WallSheet for Standings {
    fn write_html(&self, out: &mut dyn io::Write) -> io::Result<()> {
        Wall::of_rounds("Standings", &[], &[]).with_standings(self).write(out)
    }
}
