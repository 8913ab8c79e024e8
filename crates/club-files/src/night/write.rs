//! Rounds as text and as CSV, written so that they read back with the same names, rounds and rests.

use std::borrow::Cow;
use std::io;

use user_text::{key, printable};

use crate::common::words::{VERSUS, calls_off, is_number};
use crate::common::{Names, Score, Separator, quote};
use crate::entries::{Part, label_value};
use crate::write::{cell, line, player_cells, player_headings, side};

/// Opens the comment that lists those who are away.
pub const AWAY_LABEL: &str = "# Not here: ";

/// A round to write.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct NamedRound<'a> {
    /// The two sides of each game, from court 1 on.
    pub games: Vec<[Vec<&'a str>; 2]>,
    /// The players who are there, but have no game in this round.
    pub resting: Vec<&'a str>,
    /// The players who are away in this round.
    pub away: Vec<&'a str>,
    /// The name of each game's court. A game that has none here is numbered by its place.
    pub courts: Vec<&'a str>,
    /// The score of each game. The list may stop short.
    pub scores: Vec<Option<Score>>,
}

impl NamedRound<'_> {
    /// The name of the court of the game at this index.
    pub fn court(&self, game: usize) -> Cow<'_, str> {
        self.courts.get(game).map_or_else(|| (game + 1).to_string().into(), |&name| name.into())
    }

    /// The score of the game at this index, if it has one.
    pub fn score(&self, game: usize) -> Option<&Score> {
        self.scores.get(game)?.as_ref()
    }
}

/// A court's name as a sheet gives it back: `5` for `Court 5`, and `Centre` for `Centre Court`. It
/// is `None` if a sheet cannot hold the name.
pub fn court_name(typed: &str) -> Option<&str> {
    let name = label_value(typed.trim());
    let is_plain = printable(name) == name && !name.contains(['"', '\\', ',']) && !calls_off(name);
    (is_plain && !name.is_empty() && label_value(name) == name).then_some(name)
}

/// Writes a round under its heading. Those away are in a comment, and singles have byes.
///
/// ```
/// let mut round = club_files::NamedRound::default();
/// round.games.push([vec!["Ana"], vec!["Bo"]]);
/// round.resting.push("Cy");
/// let mut text = Vec::new();
/// club_files::write_round(&mut text, 3, &round)?;
/// assert_eq!(text, b"Round 3\nCourt 1: Ana vs Bo\nBye: Cy\n");
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
/// Any error from writing to `out`.
pub fn write_round(out: &mut dyn io::Write, number: usize, round: &NamedRound) -> io::Result<()> {
    writeln!(out, "Round {number}")?;
    for (game, [first, second]) in round.games.iter().enumerate() {
        let score = round.score(game).map_or(String::new(), |score| format!(" {score}"));
        let court = court_in_line(&round.court(game));
        writeln!(out, "Court {court}: {}{score}", line([first, second]))?;
    }
    if let Some(resting) = resting(round) {
        let is_singles = round.games.iter().flatten().all(|side| side.len() == 1);
        writeln!(out, "{}: {resting}", if is_singles { "Bye" } else { "Resting" })?;
    }
    if !round.away.is_empty() {
        writeln!(out, "{AWAY_LABEL}{}", list(&round.away))?;
    }
    Ok(())
}

/// Writes a header, then a row for each game. Those who rest are in their round's first row. The
/// last column is for the scores, if there are any.
///
/// # Errors
/// Any error from writing to `out`.
pub fn write_rounds_csv(out: &mut dyn io::Write, rounds: &[NamedRound]) -> io::Result<()> {
    let sides = rounds.iter().flat_map(|round| &round.games).flatten();
    let width = sides.map(Vec::len).max().unwrap_or(1);
    write!(out, "Round,Court{}", player_headings([width; 2]))?;
    let has_scores = rounds.iter().flat_map(|round| &round.scores).any(Option::is_some);
    writeln!(out, ",Resting{}", if has_scores { ",Score" } else { "" })?;

    for (number, round) in (1_usize..).zip(rounds) {
        let mut resting = resting(round);
        for (index, game) in round.games.iter().enumerate() {
            write!(out, "{number},{}", cell(&round.court(index), Separator::Comma))?;
            write!(out, "{}", player_cells(game, [width; 2]))?;
            write!(out, ",{}", cell(&resting.take().unwrap_or_default(), Separator::Comma))?;
            if has_scores {
                write!(out, ",{}", round.score(index).map_or(String::new(), Score::to_string))?;
            }
            writeln!(out)?;
        }
    }
    Ok(())
}

/// A number or one word stands as it is, and any other name in quotes.
fn court_in_line(name: &str) -> String {
    let is_word = name.chars().all(char::is_alphabetic) && !VERSUS.has(name) && key(name) != "and";
    if is_word || is_number(name) { name.into() } else { quote(name) }
}

/// Who rests. If some are away it says so even of nobody, or they would be read as resting.
fn resting(round: &NamedRound) -> Option<String> {
    if !round.resting.is_empty() {
        return Some(list(&round.resting));
    }
    if round.away.is_empty() {
        return None;
    }
    let everyone = || round.games.iter().flatten().flatten().chain(&round.away);
    let is_no_player = |word: &&str| everyone().all(|name| key(name) != *word);
    ["nobody", "none", "-"].into_iter().find(is_no_player).map(String::from)
}

/// Names with commas between them, or with `&` where commas would be misread.
fn list(names: &[&str]) -> String {
    let each: Vec<String> = names.iter().map(|&name| side(&[name])).collect();
    let with_commas = each.join(", ");
    let reads_back = names_in(&with_commas).is_some_and(|read| read == names);
    if reads_back { with_commas } else { each.join(" & ") }
}

/// The names in such a list, if the text is one.
pub fn names_in(list: &str) -> Option<Vec<String>> {
    let parts = Part::list(list, Names::FromFile).ok()?;
    Some(parts.into_iter().flat_map(|part| part.names).collect())
}
