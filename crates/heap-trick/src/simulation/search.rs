//! Looking for a card, many at a time.
//!
//! A loop that may stop at any card cannot be vectorised. So we ask of each whole block "is it
//! here?", which can, and look card by card only from the block that says yes.
#![expect(
    clippy::inline_always,
    reason = "a loop gets its caller's vector instructions only if inlined"
)]

use super::vectors::with_best_vectors;
use crate::Error;

const BLOCK: usize = 64;

/// The index of the first card equal to `card`.
#[inline]
pub(crate) fn find<T: PartialEq>(cards: &[T], card: &T) -> Option<usize> {
    if cards.len() < BLOCK { one_by_one(cards, card) } else { for_this_processor(cards, card) }
}

/// The index of `card`, in cards that have not been checked and may hold it twice.
pub(crate) fn find_only<T: PartialEq>(cards: &[T], card: &T) -> Result<usize, Error> {
    find(cards, card)
        .filter(|&start| find(&cards[start + 1..], card).is_none())
        .ok_or_else(|| Error::NotChosenOnce(cards.iter().filter(|&other| other == card).count()))
}

#[inline]
fn one_by_one<T: PartialEq>(cards: &[T], card: &T) -> Option<usize> {
    cards.iter().position(|other| other == card)
}

fn for_this_processor<T: PartialEq>(cards: &[T], card: &T) -> Option<usize> {
    with_best_vectors!(portable(cards, card))
}

#[inline(always)]
fn portable<T: PartialEq>(cards: &[T], card: &T) -> Option<usize> {
    let mut passed = 0;
    for block in cards.as_chunks::<BLOCK>().0 {
        #[expect(clippy::needless_bitwise_bool, reason = "`||` would stop early")]
        if block.iter().fold(false, |seen, other| seen | (other == card)) {
            break;
        }
        passed += BLOCK;
    }
    Some(passed + one_by_one(&cards[passed..], card)?)
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    #[test]
    fn every_vector_path_finds_each_card_and_no_other() {
        for size in [0, 1, BLOCK - 1, BLOCK, BLOCK + 1, 3 * BLOCK + 5] {
            let cards: Vec<u32> = (0..size as u32).collect();
            for card in 0..=size as u32 {
                let expected = Some(card as usize).filter(|&index| index < size);
                for path in [one_by_one, portable, find] {
                    assert_eq!(path(&cards, &card), expected);
                }
                #[cfg(feature = "std")]
                for level in crate::simulation::vectors::every_level() {
                    let found = fearless_simd::dispatch!(level, _ => portable(&cards, &card));
                    assert_eq!(found, expected, "{level:?}");
                }
            }
        }
    }
}
