//! Are these numbers all different, and all in range?
//!
//! Decks, hands and games all need this check. It takes one pass, with a bit for each possible
//! number. If the numbers are few and the range is wide, it uses a tree instead, to save memory.

use alloc::collections::BTreeSet;
use core::ops::RangeInclusive;

use fixedbitset::FixedBitSet;

/// Why [`check_distinct`] refused a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// This number is outside the range.
    #[error("{0} is out of range")]
    OutOfRange(u32),
    /// This number occurs more than once.
    #[error("{0} occurs more than once")]
    Repeated(u32),
}

impl Flaw {
    /// The number at fault.
    pub fn number(self) -> u32 {
        match self {
            Self::OutOfRange(number) | Self::Repeated(number) => number,
        }
    }
}

/// Checks that `numbers` are distinct and within `range`.
///
/// Memory grows with the count of numbers, never with their values. Time is O(n) when they fill
/// a fair part of the range and the iterator knows its length, else O(n log n).
///
/// # Errors
/// The first [`Flaw`], in the order given.
///
/// ```
/// use deck_types::{Flaw, check_distinct};
///
/// assert_eq!(check_distinct([3, 1, 2], 1..=3), Ok(()));
/// assert_eq!(check_distinct([3, 1, 3], 1..=3), Err(Flaw::Repeated(3)));
/// ```
pub fn check_distinct(
    numbers: impl IntoIterator<Item = u32, IntoIter: Clone>,
    range: RangeInclusive<u32>,
) -> Result<(), Flaw> {
    let (numbers, highest) = (numbers.into_iter(), *range.end() as usize);
    if highest / 64 > numbers.size_hint().0 || highest == usize::MAX || range.is_empty() {
        let mut seen = BTreeSet::new();
        return first_flaw(numbers, range, |number| !seen.insert(number));
    }

    let (mut seen, mut count) = (FixedBitSet::with_capacity(highest + 1), 0);
    if numbers.size_hint().1.is_none_or(|most| most > seen.len()) {
        // The iterator may be endless, so test each number as it comes and stop at the first flaw.
        return first_flaw(numbers, range, |number| seen.put(number as usize));
    }
    // Setting bits blindly and counting them afterwards is quicker than testing each one.
    numbers.clone().for_each(|number| {
        count += 1;
        if (number as usize) < seen.len() {
            seen.insert(number as usize);
        }
    });
    if seen.count_ones(*range.start() as usize..) == count {
        return Ok(());
    }
    seen.clear();
    first_flaw(numbers, range, |number| seen.put(number as usize))
}

fn first_flaw(
    mut numbers: impl Iterator<Item = u32>,
    range: RangeInclusive<u32>,
    mut seen_before: impl FnMut(u32) -> bool,
) -> Result<(), Flaw> {
    numbers.try_for_each(|number| {
        if !range.contains(&number) {
            Err(Flaw::OutOfRange(number))
        } else if seen_before(number) {
            Err(Flaw::Repeated(number))
        } else {
            Ok(())
        }
    })
}
