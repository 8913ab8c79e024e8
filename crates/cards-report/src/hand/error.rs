//! What can be wrong with a request about a hand.

use crate::text::quoting::listing;

/// Why a request was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The puzzle's own refusal.
    #[error(transparent)]
    Puzzle(#[from] cards_core::Error),
    /// These selected numbers are not on top of any card.
    #[error(
        "invalid selection: no card shows {}; select only numbers that are on top",
        listing(.0.iter().map(u32::to_string))
    )]
    NotShowing(Vec<u32>),
    /// No valid hand shows these numbers, for this reason.
    #[error("these are not the tops of a valid hand: {0}")]
    NotTops(cards_core::Error),
}
