//! The check's replacement for the starter's `choice.rs`. It adds a second right implementation.

use crate::{Card, Flip, planted, right};

/// `KEYS` holds a random key for each implementation when this is compiled, and `KEY` holds one of
/// them when it runs. So a test cannot tell from its environment which one it has.
pub fn implementation() -> Flip {
    let key = std::env::var("KEY").unwrap_or_default();
    match option_env!("KEYS").unwrap_or_default().split(' ').position(|other| other == key) {
        Some(0) | None => right::flip,
        Some(1) => also_right,
        Some(index) => planted::BUGS[index - 2],
    }
}

/// Uses both freedoms in the contract: it names the last absent number, and it moves the cards.
fn also_right(hand: &mut [Card], numbers: &[u32]) -> Result<(), u32> {
    let backwards: Vec<u32> = numbers.iter().rev().copied().collect();
    right::flip(hand, &backwards)?;
    hand.reverse();
    Ok(())
}
