//! Valid hands: n cards whose sides bear 1 to 2n, each once.

use alloc::vec::Vec;

use deck_types::{Flaw, check_distinct};
use rand::{Rng, seq::SliceRandom};

use crate::{Error, MAX_LAID_OUT, TwoSided};

/// Do these n cards bear each of the numbers 1 to 2n exactly once? [`validate`] says why not. O(n).
#[doc(alias = "isvalid")]
pub fn is_valid(hand: &[TwoSided]) -> bool {
    validate(hand).is_ok()
}

/// Checks that these n cards bear each of the numbers 1 to 2n exactly once. O(n), with two bits of
/// memory a card.
///
/// # Errors
/// [`Error::OutOfRange`] or [`Error::Repeated`], for the first number at fault.
pub fn validate(hand: &[TwoSided]) -> Result<(), Error> {
    check_numbers(hand.iter().flat_map(|card| [card.visible, card.hidden]), hand.len())
}

/// Makes a random valid hand of `cards` cards. Every such hand is equally likely. O(n).
///
/// # Errors
/// [`Error::TooManyCards`].
pub fn generate_cards<R: Rng + ?Sized>(cards: u64, rng: &mut R) -> Result<Vec<TwoSided>, Error> {
    let mut sides: Vec<[u32; 2]> =
        (1..=check_size(cards)?).map(|nth| [2 * nth - 1, 2 * nth]).collect();
    sides.as_flattened_mut().shuffle(rng);
    Ok(sides.into_iter().map(|[visible, hidden]| TwoSided { visible, hidden }).collect())
}

/// Checks that `numbers` could all be on one valid hand of `cards` cards.
pub(crate) fn check_numbers(
    numbers: impl Iterator<Item = u32> + Clone,
    cards: usize,
) -> Result<(), Error> {
    let highest = 2 * cards as u64;
    check_distinct(numbers, 1..=highest.try_into().unwrap_or(u32::MAX)).map_err(|flaw| match flaw {
        Flaw::Repeated(number) => Error::Repeated { number },
        _ => Error::OutOfRange { number: flaw.number(), highest },
    })
}

pub(crate) fn check_size(cards: u64) -> Result<u32, Error> {
    if cards > MAX_LAID_OUT {
        return Err(Error::TooManyCards(cards));
    }
    Ok(cards as u32)
}
