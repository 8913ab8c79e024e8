//! The sum of the numbers showing, and the largest sum that a hand could show.
//!
//! Each block of cards is added up in 64 bits, so that the compiler can use vector instructions.
//! The blocks' sums are then added in 128 bits, so that the total cannot overflow.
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

/// Adds up one `side` of each card, with the widest vector instructions that this processor has.
fn for_this_processor(hand: &[TwoSided], side: impl Fn(TwoSided) -> u32) -> u128 {
    #[cfg(feature = "std")]
    return fearless_simd::dispatch!(fearless_simd::Level::new(), _ => portable(hand, side));
    #[cfg(not(feature = "std"))]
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
