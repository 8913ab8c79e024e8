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
    /// Rounds on different dates are different rounds. Someone may be in a round twice.
    ///
    /// # Errors
    /// [`NoRound`], unless every game is in a round.
    pub fn rounds(&self) -> Result<Vec<Round<'_>>, NoRound> {
        let mut rounds: Vec<Round<'_>> = Vec::new();
        let mut places = HashMap::new();
        for (index, game) in self.games().enumerate() {
            let label = game.round().ok_or_else(|| NoRound { line: game.line() })?;
            let place = *places.entry((self.games.slot(index).day, label)).or_insert(rounds.len());
            if place == rounds.len() {
                rounds.push(Round { label, games: Vec::new(), resting: Vec::new() });
            }
            rounds[place].games.push(game);
        }

        // A rest has no date, so it can be placed only if no other round has the same label.
        let mut only_round: HashMap<&str, Option<usize>> = HashMap::new();
        for (place, round) in rounds.iter().enumerate() {
            only_round.entry(round.label).and_modify(|only| *only = None).or_insert(Some(place));
        }
        for rest in self.rests() {
            if let Some(&Some(place)) = rest.round.and_then(|label| only_round.get(label)) {
                rounds[place].resting.push(rest.player);
            }
        }

        for round in &mut rounds {
            round.resting.sort_unstable();
            round.resting.dedup();
            sort_if_numbered(&mut round.games, |game| game.court());
        }
        if only_round.len() == rounds.len() {
            sort_if_numbered(&mut rounds, |round| Some(round.label));
        }
        Ok(rounds)
    }

    /// Whether the file says who rests in which round, even if that is nobody. If it does, anyone
    /// whom a round leaves out was away. If not, they may only have been resting.
    pub fn lists_rests(&self) -> bool {
        let mut days = HashMap::new();
        let has_label_on_two_days = (0..self.games.len()).any(|game| {
            let slot = self.games.slot(game);
            *days.entry(slot.round).or_insert(slot.day) != slot.day
        });
        (self.speaks_of_rests || !self.rests.is_empty())
            && self.rests().all(|rest| rest.round.is_some())
            && !has_label_on_two_days
    }
}

fn sort_if_numbered<'a, T>(items: &mut [T], label: impl Fn(&T) -> Option<&'a str>) {
    let number = |item: &T| label(item).and_then(|label| label.parse::<u32>().ok());
    if items.iter().all(|item| number(item).is_some()) {
        items.sort_by_key(number);
    }
}
