//! Why a trick fails, and the three things that could mend it: more rounds, other gathers, or
//! another deck.

use alloc::vec::Vec;
use core::ops::Range;

use super::check::{Fewest, fewest_rounds};
use crate::{Error, Gather, MAX_ROUNDS, Pattern, Routine};

/// How many cards [`Pattern::diagnose`] will add or take away, in search of a deck that works.
pub const NEARBY_CARDS: u16 = 100;

/// Whether a trick works, and what would mend it, from [`Pattern::diagnose`]. If it works,
/// `other_gathers` and `other_decks` are empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The routine that was diagnosed.
    pub routine: Routine,
    /// Where the top card ends.
    pub top_ends_at: u64,
    /// Where the bottom card ends. Every other card ends between here and `top_ends_at`.
    pub bottom_ends_at: u64,
    /// How many rounds of the pattern bring every card to one place. It is `None` if, before that,
    /// the pattern comes to a gather that does not fit its heaps.
    pub rounds_needed: Option<Fewest>,
    /// A routine that deals the same heaps but gathers them differently, if that works sooner.
    pub other_gathers: Option<Routine>,
    /// The nearest smaller and larger decks on which the same rounds work, within [`NEARBY_CARDS`].
    pub other_decks: Vec<u64>,
}

impl Pattern {
    /// Finds out whether the trick works on `cards` cards in `rounds` rounds, and if not, what would
    /// make it work.
    ///
    /// # Errors
    /// As [`Pattern::routine`].
    ///
    /// ```
    /// use heap_trick::{Deal, Fewest, Gather, Pattern};
    ///
    /// let diagnosis = Pattern::new(&[3], &[Gather::Middle], Deal::FaceUp)?.diagnose(36, 3)?;
    /// assert_eq!(diagnosis.rounds_needed, Some(Fewest::Never(17..=18)));
    /// assert_eq!(diagnosis.other_decks, [27]);
    /// assert!(diagnosis.other_gathers.is_some_and(|routine| routine.works()));
    /// # Ok::<(), heap_trick::Error>(())
    /// ```
    pub fn diagnose(&self, cards: u64, rounds: usize) -> Result<Diagnosis, Error> {
        let routine = self.routine(cards, rounds)?;
        let mut diagnosis = Diagnosis {
            top_ends_at: routine.closed_form().position(0)?,
            bottom_ends_at: routine.closed_form().position(cards - 1)?,
            rounds_needed: self.rounds_needed(cards)?,
            other_gathers: None,
            other_decks: Vec::new(),
            routine,
        };
        if !diagnosis.routine.works() {
            let to_beat = match diagnosis.rounds_needed {
                Some(Fewest::Rounds(needed)) => needed.min(MAX_ROUNDS + 1),
                _ => MAX_ROUNDS + 1,
            };
            diagnosis.other_gathers = self.other_gathers(cards, rounds..to_beat)?;
            let (smaller, larger) = diagnosis.routine.nearest_working_decks(NEARBY_CARDS);
            let fills_the_heaps = |&cards: &u64| self.routine(cards, rounds).is_ok();
            diagnosis.other_decks.extend(smaller.into_iter().chain(larger).filter(fills_the_heaps));
        }
        Ok(diagnosis)
    }

    fn rounds_needed(&self, cards: u64) -> Result<Option<Fewest>, Error> {
        let playable = self.playable_rounds();
        let repeats = playable.len() == self.period();
        let fewest = fewest_rounds(cards, &playable)?;
        let works_in_time = matches!(fewest, Fewest::Rounds(rounds) if rounds <= playable.len());
        Ok((repeats || works_in_time).then_some(fewest))
    }

    /// Finds the shortest routine that works with this pattern's deals, among these `lengths`.
    fn other_gathers(&self, cards: u64, lengths: Range<usize>) -> Result<Option<Routine>, Error> {
        let same_deals = Self::new(&self.heaps, &[Gather::Top], self.deal)?;
        for rounds in lengths {
            // Start from the pattern's gathers if they fit, so the card ends near the same place.
            let routine =
                self.routine(cards, rounds).or_else(|_| same_deals.routine(cards, rounds))?;
            if let Some(other) = routine.regathered() {
                return Ok(Some(other));
            }
        }
        Ok(None)
    }
}
