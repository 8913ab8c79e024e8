//! Rounds and routines as they are stored. They become the real thing only through its checks.

use alloc::vec::Vec;

use crate::{Deal, Error, Gather};

#[derive(serde::Deserialize)]
pub(crate) struct Round {
    heaps: u64,
    above: u64,
    deal: Deal,
}

#[derive(serde::Deserialize)]
pub(crate) struct Routine {
    cards: u64,
    rounds: Vec<crate::Round>,
}

impl TryFrom<Round> for crate::Round {
    type Error = Error;

    fn try_from(stored: Round) -> Result<Self, Error> {
        Self::new(stored.heaps, Gather::Above(stored.above), stored.deal)
    }
}

impl TryFrom<Routine> for crate::Routine {
    type Error = Error;

    fn try_from(stored: Routine) -> Result<Self, Error> {
        Self::new(stored.cards, stored.rounds)
    }
}
