//! The two sums of a hand, at the speed of memory.
//!
//! A block of cards is added in 64 bits, which vectorises, and the blocks in 128, which cannot
//! overflow.
#![expect(
    clippy::inline_always,
    reason = "a loop gets its caller's vector instructions only if inlined"
)]

use crate::TwoSided;

const BLOCK: usize = 1 << 16;

/// The sum of the numbers showing. The hand need not be valid. O(n).
pub fn visible(hand: &[TwoSided]) -> u128 {
    for_this_processor(hand, |card| card.visible)
}

/// The sum of each card's larger side: the most that any flip could show. The hand need not be
/// valid. O(n).
pub fn maximum(hand: &[TwoSided]) -> u128 {
    for_this_processor(hand, |card| card.visible.max(card.hidden))
}

#[cfg_attr(feature = "std", multiversion::multiversion(targets("x86_64+avx2")))]
fn for_this_processor<F: Fn(TwoSided) -> u32>(hand: &[TwoSided], side: F) -> u128 {
    portable(hand, side)
}

#[inline(always)]
fn portable(hand: &[TwoSided], side: impl Fn(TwoSided) -> u32) -> u128 {
    let mut total = 0;
    for block in hand.chunks(BLOCK) {
        total += u128::from(block.iter().map(|&card| u64::from(side(card))).sum::<u64>());
    }
    total
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    #[test]
    fn every_vector_path_agrees_with_the_arithmetic_series() {
        for cards in (0..70).chain([2 * BLOCK as u32 + 3]) {
            let hand: Vec<_> =
                (0..cards).map(|index| TwoSided::new(u32::MAX - index, index)).collect();
            let n = u128::from(cards);
            let expected = n * u128::from(u32::MAX) - n * n.saturating_sub(1) / 2;
            assert_eq!(portable(&hand, |card| card.visible), expected);
            assert_eq!([visible(&hand), maximum(&hand)], [expected; 2]);
        }
    }
}
