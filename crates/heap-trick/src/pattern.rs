//! A trick as people describe it: "three heaps, gathered middle, bottom, middle".

use alloc::vec::Vec;

use crate::routine::{check_deck, check_rounds};
use crate::{Deal, Error, Gather, MAX_ROUNDS, Round, Routine};

/// A list of heap counts and a list of gathers. Each list starts again when it runs out, so a
/// pattern describes any number of rounds, on any deck.
///
/// ```
/// use heap_trick::{Deal, Gather, Pattern};
///
/// let pattern = Pattern::new(&[3], &[Gather::Middle, Gather::Bottom], Deal::FaceUp)?;
/// assert_eq!(pattern.routine(27, 3)?.final_range(), 16..=16);
/// # Ok::<(), heap_trick::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    pub(crate) heaps: Vec<u64>,
    gathers: Vec<Gather>,
    pub(crate) deal: Deal,
}

impl Pattern {
    /// Makes a pattern from the two lists. It does not check that each gather fits its heaps:
    /// [`Pattern::routine`] does, for the rounds that it uses.
    ///
    /// # Errors
    /// [`Error::EmptyPattern`], or [`Error::TooManyRounds`] for a list longer than any routine.
    pub fn new(heaps: &[u64], gathers: &[Gather], deal: Deal) -> Result<Self, Error> {
        if heaps.is_empty() || gathers.is_empty() {
            return Err(Error::EmptyPattern);
        }
        check_rounds(heaps.len().max(gathers.len()))?;
        Ok(Self { heaps: heaps.to_vec(), gathers: gathers.to_vec(), deal })
    }

    /// Makes a routine of the first `rounds` rounds, for a deck of `cards` cards. The pattern's first
    /// round must suit the deck, even if `rounds` is 0.
    ///
    /// # Errors
    /// As [`Round::new`] and [`Routine::new`].
    pub fn routine(&self, cards: u64, rounds: usize) -> Result<Routine, Error> {
        check_rounds(rounds)?;
        check_deck(cards, &[self.round(0)?])?;
        let rounds: Result<Vec<Round>, Error> =
            (0..rounds).map(|index| self.round(index)).collect();
        Routine::new(cards, rounds?)
    }

    /// Makes a routine of [`MAX_ROUNDS`] rounds, for a performance that goes on until the card is
    /// known. If it comes to a gather that does not fit its heaps, it starts the pattern again.
    ///
    /// # Errors
    /// As [`Pattern::routine`].
    pub fn longest_routine(&self, cards: u64) -> Result<Routine, Error> {
        check_deck(cards, &[self.round(0)?])?;
        Routine::repeating(cards, &self.playable_rounds(), MAX_ROUNDS)
    }

    /// A number of rounds after which the heap counts and the gathers both start again.
    pub(crate) fn period(&self) -> usize {
        self.heaps.len() * self.gathers.len()
    }

    /// Lists the rounds until the pattern repeats, or until a gather does not fit its heaps.
    pub(crate) fn playable_rounds(&self) -> Vec<Round> {
        (0..self.period()).map_while(|index| self.round(index).ok()).collect()
    }

    fn round(&self, index: usize) -> Result<Round, Error> {
        let heaps = self.heaps[index % self.heaps.len()];
        let gather = self.gathers[index % self.gathers.len()];
        Round::new(heaps, gather, self.deal)
    }
}
