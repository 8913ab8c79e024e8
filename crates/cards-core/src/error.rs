use alloc::{string::String, vec::Vec};

use crate::{DeckError, MAX_CARDS_FOR_ODDS, MAX_CARDS_TO_SEARCH, MAX_LAID_OUT};

/// Why a hand or a request was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Some selected numbers are not showing. They are listed in ascending order.
    #[error("invalid selection")]
    InvalidSelection(Vec<u32>),
    /// A number is outside 1 to 2n, where n is the number of cards.
    #[error("{number} is outside 1 to {highest}, the numbers of a hand of this size")]
    OutOfRange {
        /// The number at fault.
        number: u32,
        /// Twice the number of cards.
        highest: u64,
    },
    /// A number occurs more than once.
    #[error("{number} occurs more than once")]
    Repeated {
        /// The number at fault.
        number: u32,
    },
    /// The number of cards is past [`MAX_LAID_OUT`].
    #[error("{0} cards are past the limit of {MAX_LAID_OUT} that can be laid out")]
    TooManyCards(u64),
    /// The number of cards is past [`MAX_CARDS_FOR_ODDS`].
    #[error("{0} cards are past the limit of {MAX_CARDS_FOR_ODDS} for exact odds")]
    TooManyForOdds(u64),
    /// The number of cards is past [`MAX_CARDS_TO_SEARCH`].
    #[error("{0} cards are past the limit of {MAX_CARDS_TO_SEARCH} for the exhaustive search")]
    TooManyToSearch(u64),
    /// This text is not a [`Fraction`](crate::Fraction).
    #[error("{0:?} is not a fraction like 38/3 or 2")]
    NotAFraction(String),
    /// An error from `deck-types`, such as text that is not a [`TwoSided`](crate::TwoSided) card.
    #[error(transparent)]
    Deck(#[from] DeckError),
}
