//! The result of a game, as people write it.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use crate::error::{Error, ErrorKind};

/// How a game ended, from the view of its first side.
///
/// ```
/// let score: club_files::Score = "0-6, 7-6(5), 7-6".parse()?;
/// assert!(score.outcome().is_gt());
/// assert_eq!((score.points(), score.to_string()), ([14, 18], "0-6 7-6 7-6".into()));
/// # Ok::<(), club_files::Error>(())
/// ```
///
/// A result with no figures is written `W-L`, `L-W` or `½-½`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    sets: Vec<[u32; 2]>,
    outcome: Ordering,
}

/// The most points of one side in one set. A longer figure in a line is a year, or part of a name.
const MOST_POINTS: u32 = 999;

impl Score {
    /// `Greater` if the first side won more sets, `Less` if the second did, and `Equal` for a draw.
    pub fn outcome(&self) -> Ordering {
        self.outcome
    }

    /// The figures of each set. There are none if only the outcome is known.
    pub fn sets(&self) -> &[[u32; 2]] {
        &self.sets
    }

    /// Each side's points, over all the sets.
    pub fn points(&self) -> [u64; 2] {
        [0, 1].map(|side| self.sets.iter().map(|set| u64::from(set[side])).sum())
    }

    pub(crate) fn without_figures(outcome: Ordering) -> Self {
        Self { sets: Vec::new(), outcome }
    }

    pub(crate) fn reversed(&self) -> Self {
        let sets = self.sets.iter().map(|&[first, second]| [second, first]).collect();
        Self { sets, outcome: self.outcome.reverse() }
    }
}

/// Reads one or more sets, such as `21-15`, `21:15` or `6-2, 7-6(5)`. Whatever is in round brackets
/// beside them, such as a tie-break or the score at half time, does not count.
impl FromStr for Score {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        parse(text).ok_or_else(|| ErrorKind::NoScore(text.into()).into())
    }
}

fn parse(text: &str) -> Option<Score> {
    let outside: Vec<&str> = text.split(['(', ')']).step_by(2).collect();
    let counted = match outside.join(" ") {
        outside if outside.contains(char::is_alphanumeric) => outside,
        _ => text.to_owned(),
    };
    let counted = counted.replace("1/2-1/2", "½-½").replace(".5", "½");
    // A sign stands between two figures, so that `21-` and `-3 5` are refused.
    let signs = ['-', '–', '—', ':', '/'];
    let is_gap = |c: char| c.is_whitespace() || "()[],;".contains(c);
    if counted.split(signs).any(|part| part.trim_matches(is_gap).is_empty()) {
        return None;
    }
    let words = counted.split(|c| is_gap(c) || signs.contains(&c));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let sign_count = counted.matches(signs).count();
    if sign_count > 0 && 2 * sign_count != words.len() {
        return None;
    }
    match words[..] {
        ["W", "L"] => Some(Score::without_figures(Ordering::Greater)),
        ["L", "W"] => Some(Score::without_figures(Ordering::Less)),
        [first, second] if counted.contains('½') => {
            Some(Score::without_figures(halves(first)?.cmp(&halves(second)?)))
        }
        _ => of_sets(&words),
    }
}

fn of_sets(words: &[&str]) -> Option<Score> {
    let figures: Vec<u32> = words.iter().map(|word| points(word)).collect::<Option<_>>()?;
    let (sets @ [_, ..], []) = figures.as_chunks::<2>() else { return None };
    let won_by = |side: usize| sets.iter().filter(|set| set[side] > set[1 - side]).count();
    Some(Score { sets: sets.to_vec(), outcome: won_by(0).cmp(&won_by(1)) })
}

fn points(word: &str) -> Option<u32> {
    word.parse().ok().filter(|&points| points <= MOST_POINTS && !word.starts_with('+'))
}

/// 5 for `2½`.
fn halves(word: &str) -> Option<u32> {
    match word.strip_suffix('½') {
        Some("") => Some(1),
        Some(whole) => Some(2 * points(whole)? + 1),
        None => Some(2 * points(word)?),
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sets: Vec<String> =
            self.sets.iter().map(|[first, second]| format!("{first}-{second}")).collect();
        match self.outcome {
            _ if !sets.is_empty() => f.write_str(&sets.join(" ")),
            Ordering::Greater => f.write_str("W-L"),
            Ordering::Less => f.write_str("L-W"),
            Ordering::Equal => f.write_str("½-½"),
        }
    }
}

/// A score is stored as it prints.
impl serde::Serialize for Score {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
