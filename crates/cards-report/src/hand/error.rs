//! What can be wrong with a request about a hand.

use user_text::listing;

/// Why a request about two-sided cards was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The `cards-core` crate refused the request.
    #[error(transparent)]
    Puzzle(#[from] cards_core::Error),
    /// Some selected numbers are not on top of any card. The field lists them.
    #[error(
        "invalid selection: no card shows {}; select only numbers that are on top",
        listing(.0.iter().map(u32::to_string))
    )]
    NotShowing(Vec<u32>),
    /// No valid hand shows the given numbers on top. The field says why.
    #[error("these are not the tops of a valid hand: {0}")]
    NotTops(cards_core::Error),
}
