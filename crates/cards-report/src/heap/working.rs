//! The formula with one deck's numbers in it: round by round, and then all at once.

use heap_trick::{Deal, Numbers, Routine};
use serde::Serialize;

use crate::error::Error;

/// The arithmetic behind a [`Calculation`](super::Calculation), with the deck's own numbers in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Working {
    /// The number of cards in the deck.
    pub cards: u64,
    /// One division for each round.
    pub rounds: Vec<RoundFormula>,
    /// The single division that does all the rounds.
    pub formula: Numbers,
}

/// One round as `position = (x + constant) / heaps`, rounded down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RoundFormula {
    /// The card's position before this round.
    pub before: u64,
    /// Whether `x` is that position counted from the bottom, and not from the top.
    pub from_bottom: bool,
    /// The number that stands for the heaps gathered above the card's own.
    pub constant: u128,
    /// The number of heaps.
    pub heaps: u64,
    /// The card's position after this round.
    pub position: u64,
}

pub(super) fn working(routine: &Routine, start: u64) -> Result<Working, Error> {
    let mut rounds = Vec::new();
    let mut before = start;
    for (round, step) in routine.rounds().iter().zip(routine.trace(start)?.steps()) {
        rounds.push(RoundFormula {
            before,
            from_bottom: round.deal() == Deal::FaceDown,
            constant: round.constant(routine.cards())?,
            heaps: round.heaps(),
            position: step.position,
        });
        before = step.position;
    }
    Ok(Working { cards: routine.cards(), rounds, formula: routine.closed_form().numbers() })
}
