//! Turning over two-sided cards.

mod choice;
mod planted;
mod right;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    pub visible: u32,
    pub hidden: u32,
}

/// Turns over the cards that show `numbers`. No number may be on two sides in the hand.
///
/// 1. Each card that shows one of `numbers` is turned over. No other card is.
/// 2. A number that is listed more than once counts once.
/// 3. If any of `numbers` is not showing when the call begins, the result is `Err` with one such
///    number. Otherwise it is `Ok`.
/// 4. After an `Err`, the hand is exactly as it was.
/// 5. After an `Ok`, the hand has the same cards as before, in any order.
pub fn flip(hand: &mut [Card], numbers: &[u32]) -> Result<(), u32> {
    choice::implementation()(hand, numbers)
}

type Flip = fn(&mut [Card], &[u32]) -> Result<(), u32>;
