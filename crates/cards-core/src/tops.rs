use alloc::vec::Vec;

use fixedbitset::FixedBitSet;

use crate::hand::{check_numbers, check_size};
use crate::{Error, TwoSided};

/// The visible numbers of a valid hand. [`advise`](crate::advise) is given only these, so it cannot
/// use which number is hidden under which.
///
/// ```
/// let tops = cards_core::Tops::new([4, 1])?;
/// assert_eq!(tops.visible(), [1, 4]);
/// assert_eq!(tops.hidden(), [2, 3]);
/// # Ok::<(), cards_core::Error>(())
/// ```
///
/// The only way to get one is through a check, so this does not compile:
/// ```compile_fail,E0451
/// let forged = cards_core::Tops { visible: vec![4, 4], hidden: vec![9, 9] };
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "Vec<u32>", try_from = "Vec<u32>"))]
pub struct Tops {
    visible: Vec<u32>,
    hidden: Vec<u32>,
}

impl Tops {
    /// Takes the visible number of each card, in any order. O(n).
    ///
    /// # Errors
    /// [`Error::OutOfRange`], [`Error::Repeated`] or [`Error::TooManyCards`].
    pub fn new(numbers: impl AsRef<[u32]>) -> Result<Self, Error> {
        Self::sorted(numbers.as_ref().iter().copied())
    }

    /// Takes the visible numbers of `hand`. Its hidden sides are neither read nor checked.
    ///
    /// # Errors
    /// As [`Tops::new`].
    pub fn of(hand: &[TwoSided]) -> Result<Self, Error> {
        Self::sorted(hand.iter().map(|card| card.visible))
    }

    fn sorted(numbers: impl ExactSizeIterator<Item = u32> + Clone) -> Result<Self, Error> {
        let cards = check_size(numbers.len() as u64)? as usize;
        check_numbers(numbers.clone(), cards)?;
        let mut showing = FixedBitSet::with_capacity(2 * cards);
        showing.extend(numbers.map(|number| number as usize - 1));

        let mut visible = Vec::with_capacity(cards);
        let mut hidden = Vec::with_capacity(cards);
        visible.extend(showing.ones().map(|bit| bit as u32 + 1));
        hidden.extend(showing.zeroes().map(|bit| bit as u32 + 1));
        Ok(Self { visible, hidden })
    }

    /// The number of cards.
    pub fn cards(&self) -> u64 {
        self.visible.len() as u64
    }

    /// The numbers showing, in ascending order.
    pub fn visible(&self) -> &[u32] {
        &self.visible
    }

    /// The numbers from 1 to 2n that are not showing, in ascending order.
    pub fn hidden(&self) -> &[u32] {
        &self.hidden
    }

    /// The sum of the numbers showing. O(n).
    pub fn visible_sum(&self) -> u128 {
        sum(&self.visible)
    }
}

/// Adds up numbers of one valid hand, which stay far below 2^64.
pub(crate) fn sum(numbers: &[u32]) -> u128 {
    numbers.iter().copied().map(u64::from).sum::<u64>().into()
}

impl TryFrom<Vec<u32>> for Tops {
    type Error = Error;

    fn try_from(numbers: Vec<u32>) -> Result<Self, Error> {
        Self::new(numbers)
    }
}

impl From<Tops> for Vec<u32> {
    fn from(tops: Tops) -> Self {
        tops.visible
    }
}
