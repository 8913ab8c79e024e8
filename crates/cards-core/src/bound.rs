//! The puzzle's answer: with n cards you can be sure of half the total, and of no more.
//!
//! The two sides of all the cards add up to n(2n+1). If the tops come to less than half of that,
//! the bottoms come to more, so flip them all.

use alloc::vec::Vec;

use crate::hand::check_size;
use crate::{Error, Tops, TwoSided};

/// The highest sum that a player can be sure of on every hand of n cards: n(2n+1)/2, rounded up. O(1).
///
/// ```
/// assert_eq!(cards_core::sure_sum(50), 2525);
/// ```
pub const fn sure_sum(cards: u64) -> u128 {
    let n = cards as u128;
    n * n + n.div_ceil(2)
}

/// Does the simple rule flip every card of this hand? The rule is to keep the cards if their tops
/// reach [`sure_sum`], and otherwise to flip them all. O(n).
pub fn simple_rule_flips_all(tops: &Tops) -> bool {
    tops.visible_sum() < sure_sum(tops.cards())
}

/// Makes a valid hand on which no flip guarantees more than [`sure_sum`]. It shows the middle numbers:
/// 26 to 75, for 50 cards. O(n).
///
/// # Errors
/// [`Error::TooManyCards`].
pub fn hardest_hand(cards: u64) -> Result<Vec<TwoSided>, Error> {
    let n = check_size(cards)?;
    let middle = n / 2 + 1..=2 * n - n / 2;
    // For an odd n, `middle` has n + 1 numbers. Leaving out n makes the sure sum equal the bound.
    let shows = |number: &u32| middle.contains(number) && (n.is_multiple_of(2) || *number != n);
    let visible = (1..=2 * n).filter(shows);
    let hidden = (1..=2 * n).filter(|number| !shows(number));
    Ok(visible.zip(hidden).map(TwoSided::from).collect())
}
