//! One round of a night, with its players by name.

use club_files::Score;
use serde::{Deserialize, Serialize};

/// The games that are played at one time, and who is in none of them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// The two sides of each game.
    pub games: Vec<[Vec<String>; 2]>,
    /// One for each game, unless the courts are simply 1, 2, 3 and so on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) court_names: Vec<String>,
    /// One for each game, unless none has a score.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) scores: Vec<Option<Score>>,
    /// The players who are there, but have no game.
    pub resting: Vec<String>,
    /// The players who are away.
    pub absent: Vec<String>,
}

impl Round {
    /// The name of the court of the game at this index.
    pub fn court(&self, game: usize) -> String {
        self.court_names.get(game).cloned().unwrap_or_else(|| game.saturating_add(1).to_string())
    }

    /// The score of the game at this index, if it has one.
    pub fn score(&self, game: usize) -> Option<&Score> {
        self.scores.get(game)?.as_ref()
    }

    pub(crate) fn playing(&self) -> impl Iterator<Item = &String> {
        self.games.iter().flatten().flatten()
    }

    pub(crate) fn has_score(&self) -> bool {
        self.scores.iter().any(Option::is_some)
    }

    /// What to call those who rest. In singles, they have a bye.
    pub(crate) fn resting_label(&self) -> &'static str {
        if self.games.iter().flatten().all(|side| side.len() == 1) { "Bye" } else { "Resting" }
    }

    pub(crate) fn name_courts(&mut self, names: Vec<String>) {
        let are_plain = names.iter().zip(1..).all(|(name, number)| *name == number.to_string());
        self.court_names = if are_plain { Vec::new() } else { names };
    }

    pub(crate) fn set_score(&mut self, game: usize, score: Option<Score>) {
        self.scores.resize(self.games.len(), None);
        self.scores[game] = score;
        if !self.has_score() {
            self.scores.clear();
        }
    }
}

pub(crate) fn owned(game: [Vec<&str>; 2]) -> [Vec<String>; 2] {
    game.map(|side| side.into_iter().map(String::from).collect())
}
