//! The games of a reading, round by round.

use hashbrown::HashMap;

use crate::reading::{Game, Reading};

/// The games that share a round, and who sat it out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Round<'a> {
    /// The round's label, as [`Game::round`] gives it.
    pub label: &'a str,
    /// The games, by court if the courts are numbered, and otherwise in the order of the file.
    pub games: Vec<Game<'a>>,
    /// The players whom the file names as resting, each once.
    pub resting: Vec<u32>,
}

/// The error of [`Reading::rounds`], when the file does not say which round a game is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "line {line}: this game is in no round; put a line such as `Round 1` above each round, \
     or give the table a column headed Round"
)]
#[non_exhaustive]
pub struct NoRound {
    /// The line of the first game that has no round.
    pub line: u32,
}

impl Reading {
    /// The rounds, by number if they are all numbered, and otherwise in the order of the file.
    /// Rounds that start again, on a new date or in a new week, are different rounds. Someone may
    /// be in a round twice.
    ///
    /// # Errors
    /// [`NoRound`], unless every game is in a round.
    pub fn rounds(&self) -> Result<Vec<Round<'_>>, NoRound> {
        let mut rounds: Vec<Round<'_>> = Vec::new();
        let mut places = HashMap::new();
        for (index, game) in self.games().enumerate() {
            let label = game.round().ok_or_else(|| NoRound { line: game.line() })?;
            let place = *places.entry(self.games.slot(index).when()).or_insert(rounds.len());
            if place == rounds.len() {
                rounds.push(Round { label, games: Vec::new(), resting: Vec::new() });
            }
            rounds[place].games.push(game);
        }

        // A rest may stand above the date of its round's games. Then it goes by the label alone.
        let mut first_with_label = HashMap::new();
        for (place, round) in rounds.iter().enumerate() {
            first_with_label.entry(round.label).or_insert(place);
        }
        for (rest, (_, slot)) in self.rests().zip(&self.rests) {
            let by_label = || first_with_label.get(rest.round?);
            if let Some(&place) = places.get(&slot.when()).or_else(by_label) {
                rounds[place].resting.push(rest.player);
            }
        }

        for round in &mut rounds {
            round.resting.sort_unstable();
            round.resting.dedup();
            sort_if_numbered(&mut round.games, |game| game.court());
        }
        if first_with_label.len() == rounds.len() {
            sort_if_numbered(&mut rounds, |round| Some(round.label));
        }
        Ok(rounds)
    }

    /// Whether the file says who rests in which round, even if that is nobody. If it does, anyone
    /// whom a round leaves out was away. If not, they may only have been resting.
    pub fn lists_rests(&self) -> bool {
        (self.speaks_of_rests || !self.rests.is_empty())
            && self.rests().all(|rest| rest.round.is_some())
    }
}

fn sort_if_numbered<'a, T>(items: &mut [T], label: impl Fn(&T) -> Option<&'a str>) {
    let number = |item: &T| label(item).and_then(|label| label.parse::<u32>().ok());
    if items.iter().all(|item| number(item).is_some()) {
        items.sort_by_key(number);
    }
}
