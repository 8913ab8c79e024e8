//! One round is one division.
//!
//! Deal N cards into h heaps, and let r = N % h. Put a heaps above the chosen one. With x = p for
//! a face-up deal, or x = N-1-p for a face-down one, the card at position p goes to
//!
//! ```text
//! (x + K) / h      where K = a*N + min(a*(h-r), r*(h-1-a)), and / rounds down
//! ```
//!
//! Five cards in two heaps, face up, with the chosen heap at the bottom, have K = 5:
//!
//! | p           | 0 | 1 | 2 | 3 | 4 |
//! |-------------|---|---|---|---|---|
//! | (p + 5) / 2 | 2 | 3 | 3 | 4 | 4 |
//!
//! Neighbours stay together or merge, so a range of positions always goes to a range.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use crate::routine::{check_deck, check_position};
use crate::{Deal, Error, Round, Routine, Step, Trace};

/// A range of positions in the deck, which is never empty.
pub(super) type Span = RangeInclusive<u64>;

pub(super) fn whole_deck(cards: u64) -> Span {
    0..=cards - 1
}

fn between(a: u64, b: u64) -> Span {
    a.min(b)..=a.max(b)
}

impl Round {
    /// K in the formula. It can reach N², about 10^36.
    #[inline]
    pub(super) fn offset(self, cards: u64) -> i128 {
        let [n, h, a, r] = [cards, self.heaps, self.above, cards % self.heaps].map(i128::from);
        a * n + (a * (h - r)).min(r * (h - 1 - a))
    }

    /// K in the formula `(x + K) / h` for this round, on a deck of `cards` cards. Here x is the card's
    /// position, counted from the bottom in a face-down deal.
    ///
    /// # Errors
    /// As [`Routine::new`].
    pub fn constant(self, cards: u64) -> Result<u128, Error> {
        check_deck(cards, &[self])?;
        Ok(self.offset(cards) as u128)
    }

    /// Counts `position` from the other end of the deck if this round deals face down.
    pub(super) fn as_dealt(self, cards: u64, position: u64) -> u64 {
        match self.deal {
            Deal::FaceUp => position,
            Deal::FaceDown => cards - 1 - position,
        }
    }

    /// Where the card at `position` goes.
    pub(super) fn send(self, cards: u64, position: u64) -> u64 {
        let x = i128::from(self.as_dealt(cards, position));
        ((x + self.offset(cards)) / i128::from(self.heaps)) as u64
    }

    /// Where this round sends the card at `position`, when the spectator's heap has the index
    /// `chosen`. Unlike with `send`, the card may be in any heap.
    pub(super) fn send_around(self, cards: u64, position: u64, chosen: u64) -> u64 {
        let heap = position % self.heaps;
        if heap == chosen {
            return self.send(cards, position);
        }
        let long_heaps = cards % self.heaps;
        let size = |heap| cards / self.heaps + u64::from(heap < long_heaps);

        // The heaps to its left end up above the card, except that the chosen heap may have moved.
        let to_the_left = heap * (cards / self.heaps) + heap.min(long_heaps);
        let above = if chosen < heap && self.above >= heap {
            to_the_left - size(chosen)
        } else if chosen > heap && self.above <= heap {
            to_the_left + size(chosen)
        } else {
            to_the_left
        };
        match self.deal {
            Deal::FaceUp => above + position / self.heaps,
            Deal::FaceDown => above + size(heap) - 1 - position / self.heaps,
        }
    }

    /// The range of positions to which this round sends the cards in `span`.
    pub(super) fn send_span(self, cards: u64, span: &Span) -> Span {
        between(self.send(cards, *span.start()), self.send(cards, *span.end()))
    }

    /// The positions from which this round sends a card into `span`, if there are any.
    pub(super) fn sources(self, cards: u64, span: &Span) -> Option<Span> {
        let h = i128::from(self.heaps);
        let offset = self.offset(cards);
        let lowest = (i128::from(*span.start()) * h - offset).max(0);
        let highest = (i128::from(*span.end()) * h + (h - 1) - offset).min(i128::from(cards - 1));
        (lowest <= highest).then(|| {
            between(self.as_dealt(cards, lowest as u64), self.as_dealt(cards, highest as u64))
        })
    }
}

impl Routine {
    /// Follows the card at `start` through the rounds, by the formula. It always agrees with
    /// [`Routine::simulate`]. O(rounds).
    ///
    /// # Errors
    /// [`Error::NoSuchPosition`].
    pub fn trace(&self, start: u64) -> Result<Trace, Error> {
        check_position(start, self.cards)?;
        let mut position = start;
        let mut steps = Vec::with_capacity(self.rounds.len());
        for round in &self.rounds {
            let heap = position % round.heaps + 1;
            position = round.send(self.cards, position);
            steps.push(Step { heap, position });
        }
        Ok(Trace { start, steps })
    }
}
