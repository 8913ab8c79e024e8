use alloc::string::String;

use crate::{Card, Faces, MAX_LAID_OUT, Name};

/// Why a card or a deck was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The deck would be empty.
    #[error("a deck needs at least one card, not 0")]
    NoCards,
    /// The number of cards is past [`MAX_LAID_OUT`].
    #[error("{0} cards are past the limit of {MAX_LAID_OUT} that can be laid out")]
    TooManyCards(u64),
    /// This card is in the deck more than once.
    #[error("card {0} is in the deck more than once")]
    RepeatedCard(Card),
    /// A card is in the deck more than once. This is its name, as a playing card or a number.
    #[error("card {0} is in the deck more than once")]
    RepeatedName(Name),
    /// The faces have no name for this card, as with a 53rd playing card.
    #[error("card number {} is past the limit of {} with {faces} faces", .card.number(), .faces.capacity())]
    NoFace {
        /// The card that these faces have no name for.
        card: Card,
        /// The faces asked for.
        faces: Faces,
    },
    /// The text names no card.
    #[error("{text:?} is not a card: names look like {}", .faces.samples())]
    UnknownName {
        /// The text as given.
        text: String,
        /// The faces that it was read with.
        faces: Faces,
    },
    /// This text names no [`Faces`].
    #[error("{0:?} is not a kind of face: use letters, playing or numbers")]
    UnknownFaces(String),
    /// This text is not a [`TwoSided`](crate::TwoSided) card.
    #[error("{0:?} is not a two-sided card: write two numbers up to 4294967295, like 5/9")]
    NotTwoSided(String),
}
