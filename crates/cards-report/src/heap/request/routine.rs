//! Which rounds. The lists of heaps and gathers each repeat, to fill the number of rounds.

use heap_trick::{Deal, Gather, MAX_ROUNDS, Pattern, Routine};

use crate::error::Error;
use crate::setting::Setting;

const USUAL_ROUNDS: usize = 3;

/// A description of a trick's rounds. The default is three rounds, dealt face up into 3 heaps and
/// gathered in the middle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RoutineRequest {
    /// The number of heaps: one number for all the rounds, or one for each.
    pub heaps: Vec<u64>,
    /// Where the heap with the card goes: one gather for all the rounds, or one for each.
    pub gathers: Vec<Gather>,
    /// The number of rounds. The default is the length of `heaps` or `gathers`, whichever is
    /// longer, or 3 if both have one item.
    pub rounds: Option<usize>,
    /// Whether the cards are dealt face up or face down.
    pub deal: Deal,
}

impl Default for RoutineRequest {
    fn default() -> Self {
        Self { heaps: vec![3], gathers: vec![Gather::Middle], rounds: None, deal: Deal::FaceUp }
    }
}

impl RoutineRequest {
    pub(in crate::heap) fn pattern(&self) -> Result<Pattern, Error> {
        Ok(Pattern::new(&self.heaps, &self.gathers, self.deal)?)
    }

    pub(in crate::heap) fn routine(&self, cards: u64) -> Result<Routine, Error> {
        let longest = self.heaps.len().max(self.gathers.len());
        let usual = if longest > 1 { longest } else { USUAL_ROUNDS };
        self.routine_of(cards, self.rounds.unwrap_or(usual))
    }

    pub(in crate::heap) fn routine_of(&self, cards: u64, rounds: usize) -> Result<Routine, Error> {
        check_list(Setting::Heaps, self.heaps.len(), rounds)?;
        check_list(Setting::Gather, self.gathers.len(), rounds)?;
        Ok(self.pattern()?.routine(cards, rounds)?)
    }
}

/// Checks that so many rounds are allowed, and would not cut short a list of two or more.
pub(in crate::heap) fn check_list(
    setting: Setting,
    listed: usize,
    rounds: usize,
) -> Result<(), Error> {
    if rounds > MAX_ROUNDS {
        return Err(heap_trick::Error::TooManyRounds(rounds).into());
    }
    if listed > 1 && listed > rounds {
        return Err(list_too_long(setting, listed, rounds));
    }
    Ok(())
}

pub(in crate::heap) fn list_too_long(setting: Setting, listed: usize, rounds: usize) -> Error {
    let way_out = "shorten the list, or play more rounds";
    Error::at(setting, format!("it lists {listed} rounds, but the trick has {rounds}; {way_out}"))
}
