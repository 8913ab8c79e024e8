//! Reads rounds, routines and traces with serde: each goes into a plain struct, and is checked.

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, de};

use crate::round::heap_index;
use crate::routine::{check_position, check_rounds};
use crate::{Deal, Error, Gather, MAX_CARDS, Step};

#[derive(Deserialize)]
struct Round {
    heaps: u64,
    above: u64,
    deal: Deal,
}

#[derive(Deserialize)]
struct Routine {
    cards: u64,
    rounds: Vec<crate::Round>,
}

#[derive(Deserialize)]
struct Trace {
    start: u64,
    steps: Vec<Step>,
}

impl<'de> Deserialize<'de> for crate::Round {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Round { heaps, above, deal } = Round::deserialize(deserializer)?;
        Self::new(heaps, Gather::Above(above), deal).map_err(de::Error::custom)
    }
}

impl<'de> Deserialize<'de> for crate::Routine {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Routine { cards, rounds } = Routine::deserialize(deserializer)?;
        Self::new(cards, rounds).map_err(de::Error::custom)
    }
}

impl<'de> Deserialize<'de> for crate::Trace {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Trace { start, steps } = Trace::deserialize(deserializer)?;
        check_trace(start, &steps).map_err(de::Error::custom)?;
        Ok(Self { start, steps })
    }
}

/// Checks that a trace is possible on the largest deck, since it does not record its own deck.
fn check_trace(start: u64, steps: &[Step]) -> Result<(), Error> {
    check_rounds(steps.len())?;
    check_position(start, MAX_CARDS)?;
    for step in steps {
        heap_index(step.heap, MAX_CARDS)?;
        check_position(step.position, MAX_CARDS)?;
    }
    Ok(())
}
