//! Where each heap lies when the heaps are stacked. Knowing this before the deal lets a dealer
//! send every card straight to its place in the gathered deck.

use core::ops::Range;

/// Where each heap lies in a stack. The heaps, from 0, are in order, except for the chosen one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Layout {
    pub heaps: usize,
    /// How many cards there are in one of the shorter heaps.
    pub rows: usize,
    /// How many heaps have one card more than the rest. They are the ones on the left.
    long: usize,
    chosen: usize,
    above: usize,
}

impl Layout {
    #[inline]
    pub fn left_to_right(cards: usize, heaps: usize) -> Self {
        Self { heaps, rows: cards / heaps, long: cards % heaps, chosen: 0, above: 0 }
    }

    /// Moves the heap `chosen` so that `above` other heaps lie on top of it.
    #[inline]
    pub fn gathered(self, chosen: usize, above: usize) -> Self {
        Self { chosen, above, ..self }
    }

    /// The positions in the stack that the cards of `heap` take up.
    #[inline]
    pub fn place(self, heap: usize) -> Range<usize> {
        let start = if heap == self.chosen {
            self.cards_in_others(self.above)
        } else {
            let others_above = heap - usize::from(heap > self.chosen);
            let chosen_above = if others_above >= self.above { self.size(self.chosen) } else { 0 };
            self.cards_in_others(others_above) + chosen_above
        };
        start..start + self.size(heap)
    }

    #[inline]
    fn size(self, heap: usize) -> usize {
        self.rows + usize::from(heap < self.long)
    }

    /// How many cards there are in the first `count` heaps, leaving out the chosen heap.
    #[inline]
    fn cards_in_others(self, count: usize) -> usize {
        let long_others = self.long - usize::from(self.chosen < self.long);
        count * self.rows + count.min(long_others)
    }
}
