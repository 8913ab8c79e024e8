//! One game, as a view into its schedule.

use core::fmt;

/// A game of a [`Schedule`](super::Schedule).
#[derive(Clone, Copy)]
pub struct Game<'a> {
    pub(super) seats: &'a [u32],
    /// Where each side starts in `seats`, and where the last one ends.
    pub(super) bounds: &'a [usize],
}

impl<'a> Game<'a> {
    /// The players on each side.
    pub fn sides(self) -> impl ExactSizeIterator<Item = &'a [u32]> + DoubleEndedIterator + Clone {
        self.bounds.windows(2).map(move |side| &self.seats[side[0]..side[1]])
    }

    /// Everyone in the game, side after side.
    pub fn players(self) -> &'a [u32] {
        &self.seats[self.bounds[0]..self.bounds[self.bounds.len() - 1]]
    }
}

impl PartialEq for Game<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.sides().eq(other.sides())
    }
}

impl Eq for Game<'_> {}

impl fmt::Debug for Game<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.sides()).finish()
    }
}
