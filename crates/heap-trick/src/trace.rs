//! The path of one card. The simulation and the formula each produce one, so they can be compared.

use alloc::vec::Vec;

/// What one round did with the chosen card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Step {
    /// The heap that the card was dealt to, numbered from 1, left to right.
    pub heap: u64,
    /// The card's position after the gather, from 0 at the top.
    pub position: u64,
}

/// The chosen card's path through a [`Routine`](crate::Routine).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Trace {
    pub(crate) start: u64,
    pub(crate) steps: Vec<Step>,
}

impl Trace {
    /// Where the card started.
    pub fn start(&self) -> u64 {
        self.start
    }

    /// What each round did with the card, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Where the card ended.
    pub fn position(&self) -> u64 {
        self.steps.last().map_or(self.start, |step| step.position)
    }
}
