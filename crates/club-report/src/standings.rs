//! The table of a night or a season, from the scores of its games.

use std::cmp::Ordering;
use std::io;

use club_files::{Outcome, Score};
use serde::{Deserialize, Serialize, Serializer};

use crate::account::{Account, Accounts};
use crate::club::Club;
use cards_report::text::layout::{left_aligned, widest};
use cards_report::text::wording::{counted, joined};
use cards_report::text::{Part, Style, Text};
use cards_report::write_records;
use cards_report::{Report, Table};
use user_text::{defuse, printable};

/// What puts one player above another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    /// The players' rows.
    #[serde(rename = "standings")]
    pub rows: Vec<Standing>,
    by: Ranking,
    /// The number of games with no result.
    pub unscored: usize,
    #[serde(flatten)]
    read: Option<Accounts>,
}

/// One player's row in the [`Standings`]. It counts only the games that have a result.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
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
    /// The points of their sides, which may end in a half.
    #[serde(rename = "for", serialize_with = "whole_or_half")]
    pub points_for: f64,
    /// The points of their opponents.
    #[serde(rename = "against", serialize_with = "whole_or_half")]
    pub points_against: f64,
    /// Their points in each game played, if that is what the table is ranked by.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub average: Option<f64>,
}

/// Ranks a club's players. Its files must have been read with their scores.
pub fn standings(club: Club, by: Ranking) -> Standings {
    let names = (1..=club.roster.len()).map(|player| club.roster.name(player));
    let games = club.files.iter().flat_map(|file| {
        file.reading.all_games().iter().map(|game| (file.sides(game), game.score()))
    });
    let standings = Standings::new(names, games, by);
    Standings { read: Some(club.accounts), ..standings }
}

impl Standings {
    /// The heading of each of [`Standing::figures`].
    pub fn headings(&self) -> Vec<&'static str> {
        let mut headings = vec!["Played", "Won", "Drawn", "Lost", "For", "Against"];
        if self.by == Ranking::Points {
            headings.push("Average");
        }
        headings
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
            let (outcomes, points) = (score.outcomes(), score.points());
            for (side, players) in [first, second].into_iter().enumerate() {
                for &player in players {
                    rows[player as usize - 1].add(outcomes[side], points[side], points[1 - side]);
                }
            }
        }

        for row in rows.iter_mut().filter(|_| by == Ranking::Points) {
            row.average = Some(row.points_for / row.played.max(1) as f64);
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
    /// The figures under the headings Played, Won, Drawn, Lost, For, Against and any Average.
    pub fn figures(&self) -> Vec<String> {
        let Self { played, won, drawn, lost, points_for, points_against, .. } = self;
        let figures: [&dyn ToString; 6] = [played, won, drawn, lost, points_for, points_against];
        let average = self.average.map(|average| format!("{average:.2}"));
        figures.into_iter().map(ToString::to_string).chain(average).collect()
    }

    fn add(&mut self, outcome: Outcome, points_for: f64, points_against: f64) {
        self.played += 1;
        match outcome {
            Outcome::Won => self.won += 1,
            Outcome::Drawn => self.drawn += 1,
            Outcome::Lost | Outcome::Forfeited => self.lost += 1,
        }
        self.points_for += points_for;
        self.points_against += points_against;
    }
}

impl Ranking {
    /// `Greater` if `a` has done better than `b`.
    fn compare(self, a: &Standing, b: &Standing) -> Ordering {
        let half_wins = |row: &Standing| 2 * row.won + row.drawn;
        // Sums of halves are exact, so doubling them gives whole numbers to compare.
        let scored = |row: &Standing| (2.0 * row.points_for) as i128;
        let lead = |row: &Standing| scored(row) - (2.0 * row.points_against) as i128;
        // One average is above another if it is when both are multiplied by both numbers of games.
        let scaled =
            |row: &Standing, other: &Standing| scored(row) * i128::from(other.played.max(1));
        match self {
            Self::Wins => {
                (half_wins(a), lead(a), scored(a)).cmp(&(half_wins(b), lead(b), scored(b)))
            }
            Self::Points => (scaled(a, b), half_wins(a)).cmp(&(scaled(b, a), half_wins(b))),
        }
    }
}

/// Writes 27 as `27`, and not as `27.0`.
#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
fn whole_or_half<S: Serializer>(points: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    if points.fract() > 0.0 {
        points.serialize(serializer)
    } else {
        (*points as u64).serialize(serializer)
    }
}

/// Whether a text is standings as we write them, in text, CSV or JSON.
pub(crate) fn is_table(text: &str) -> bool {
    let start = text.trim_start_matches('\u{feff}');
    let is_text = start.starts_with(['I', 'R']) && start.contains("\nRank  Player ");
    is_text || start.starts_with("rank,name,played,") || start.starts_with("{\"standings\":")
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
        let line = |rank: &str, name: &str, figures: Vec<String>| {
            let figures = joined(figures.iter().map(|figure| format!("{figure:>8}")), "");
            format!("{rank:>4}  {}{figures}", left_aligned(name, width))
        };
        out.put(
            Style::Strong,
            &line("Rank", "Player", self.headings().into_iter().map(String::from).collect()),
        )?;
        writeln!(out)?;
        for row in &self.rows {
            let figures = row.figures();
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
