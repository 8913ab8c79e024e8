//! One round of a planned night, with its players by name.

use club_files::{NamedRound, Score};
use serde::Serialize;

use super::courts::first_names;

#[derive(Debug, Serialize)]
pub(super) struct Round {
    pub games: Vec<[Vec<String>; 2]>,
    /// One for each game, unless the courts are simply 1, 2, 3 and so on.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub court_names: Vec<String>,
    /// One for each game, unless none has a score.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub scores: Vec<Option<Score>>,
    pub resting: Vec<String>,
    pub absent: Vec<String>,
}

impl Round {
    pub fn name_courts(&mut self, names: Vec<String>) {
        self.court_names = if names == first_names(&[], names.len()) { Vec::new() } else { names };
    }

    pub fn set_score(&mut self, game: usize, score: Option<Score>) {
        self.scores.resize(self.games.len(), None);
        self.scores[game] = score;
        if self.scores.iter().all(Option::is_none) {
            self.scores.clear();
        }
    }

    pub fn named(&self) -> NamedRound<'_> {
        fn borrowed(names: &[String]) -> Vec<&str> {
            names.iter().map(String::as_str).collect()
        }
        let mut round = NamedRound::default();
        for [first, second] in &self.games {
            round.games.push([borrowed(first), borrowed(second)]);
        }
        round.courts = borrowed(&self.court_names);
        round.scores.clone_from(&self.scores);
        round.resting = borrowed(&self.resting);
        round.away = borrowed(&self.absent);
        round
    }
}
