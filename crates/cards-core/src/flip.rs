//! Turning cards over: all that were asked for, or none.

use alloc::{collections::BTreeSet, vec::Vec};

use fixedbitset::FixedBitSet;

use crate::{Error, TwoSided};

/// Which cards to [`flip`]. A reference to an array, a slice or a vector converts into one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Selection<'a> {
    /// Every card.
    All,
    /// The cards that show one of these numbers.
    Showing(&'a [u32]),
}

impl<'a, T: AsRef<[u32]> + ?Sized> From<&'a T> for Selection<'a> {
    fn from(numbers: &'a T) -> Self {
        Self::Showing(numbers.as_ref())
    }
}

/// Turns the selected cards over, in place. A number selected twice flips once.
///
/// The hand need not be valid. If it is, the time is O(cards + selection). The memory used never
/// depends on how large the numbers are.
///
/// # Errors
/// [`Error::InvalidSelection`] if a selected number is not showing. Nothing is changed.
pub fn flip<'a>(hand: &mut [TwoSided], selection: impl Into<Selection<'a>>) -> Result<(), Error> {
    let turn = |card: &mut TwoSided| *card = card.flipped();
    match selection.into() {
        Selection::All => hand.iter_mut().for_each(turn),
        Selection::Showing(numbers) => {
            let selected = select(hand.iter().map(|card| card.visible), numbers)?;
            hand.iter_mut().filter(|card| selected.contains(card.visible)).for_each(turn);
        }
    }
    Ok(())
}

/// The selected `numbers` as a set, if all of them are among the `tops`.
pub(crate) fn select(
    tops: impl ExactSizeIterator<Item = u32>,
    numbers: &[u32],
) -> Result<NumberSet, Error> {
    let cards = tops.len();
    let selected = NumberSet::new(cards, numbers.iter().copied());
    let showing = NumberSet::new(cards, tops.filter(|&top| selected.contains(top)));
    let mut absent: Vec<u32> =
        numbers.iter().copied().filter(|&number| !showing.contains(number)).collect();
    if absent.is_empty() {
        return Ok(selected);
    }
    absent.sort_unstable();
    absent.dedup();
    Err(Error::InvalidSelection(absent))
}

/// A set of numbers. Those up to 2n are bits, for speed, and any larger ones go in a tree.
pub(crate) struct NumberSet {
    usual: FixedBitSet,
    larger: BTreeSet<u32>,
}

impl NumberSet {
    fn new(cards: usize, numbers: impl Iterator<Item = u32>) -> Self {
        let mut set =
            Self { usual: FixedBitSet::with_capacity(2 * cards + 1), larger: BTreeSet::new() };
        for number in numbers {
            if (number as usize) < set.usual.len() {
                set.usual.insert(number as usize);
            } else {
                set.larger.insert(number);
            }
        }
        set
    }

    pub(crate) fn contains(&self, number: u32) -> bool {
        self.usual.contains(number as usize) || self.larger.contains(&number)
    }
}
