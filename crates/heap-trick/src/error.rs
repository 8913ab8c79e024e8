//! What can be wrong with a trick.

use alloc::string::String;

use crate::{Card, DeckError, MAX_CARDS, MAX_ROUNDS};

/// Why a trick was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The deck is empty, too large to lay out, or holds a card twice.
    #[error(transparent)]
    Deck(#[from] DeckError),
    /// This many cards are more than [`MAX_CARDS`].
    #[error("{0} cards are past the limit of {MAX_CARDS}")]
    TooManyCards(u128),
    /// This many rounds are more than [`MAX_ROUNDS`].
    #[error("{0} rounds are past the limit of {MAX_ROUNDS}")]
    TooManyRounds(usize),
    /// A round has no heaps, or there is no round to repeat.
    #[error("a round needs at least one heap, not 0")]
    NoHeaps,
    /// Some heap would be empty.
    #[error("there are more heaps ({heaps}) than cards ({cards})")]
    MoreHeapsThanCards {
        /// The number of heaps.
        heaps: u64,
        /// The number of cards.
        cards: u64,
    },
    /// This number of heaps is even.
    #[error("{0} heaps have no middle one")]
    NoMiddle(u64),
    /// There are not so many other heaps to put above the chosen one.
    #[error("cannot put {above} of {heaps} heaps above the chosen one: the most is {}", .heaps.saturating_sub(1))]
    TooManyAbove {
        /// The number of heaps asked for above the chosen one.
        above: u64,
        /// The number of heaps.
        heaps: u64,
    },
    /// Equal heaps are needed, and the deck does not divide.
    #[error("{cards} cards do not make {heaps} equal heaps")]
    UnequalHeaps {
        /// The number of cards.
        cards: u64,
        /// The number of heaps.
        heaps: u64,
    },
    /// No heap has this number.
    #[error("there is no heap {heap}: the heaps are numbered 1 to {heaps}")]
    NoSuchHeap {
        /// The number given.
        heap: u64,
        /// The number of heaps.
        heaps: u64,
    },
    /// The deck ends before this position.
    #[error("position {position} is outside the deck, which runs from 0 to {}", .cards.saturating_sub(1))]
    NoSuchPosition {
        /// The position given, from 0.
        position: u64,
        /// The number of cards.
        cards: u64,
    },
    /// This card is not in the deck.
    #[error("card {0} is not in the deck")]
    NoSuchCard(Card),
    /// A slice of your own cards must hold the chosen one exactly once, and holds this many.
    #[error("the chosen card must be in the deck once, not {0} times")]
    NotChosenOnce(usize),
    /// A slice does not have one element for each card of the routine.
    #[error("the routine is for {expected} cards, not {found}")]
    WrongLength {
        /// The number of cards in the routine.
        expected: u64,
        /// The length of the slice.
        found: u64,
    },
    /// There are more answers than rounds.
    #[error("there are more answers ({answers}) than rounds ({rounds})")]
    TooManyAnswers {
        /// The number of answers.
        answers: usize,
        /// The number of rounds.
        rounds: usize,
    },
    /// This text is not a [`Deal`](crate::Deal).
    #[error("{0:?} is not a way to deal: use face-up or face-down")]
    UnknownDeal(String),
    /// This text is not a [`Gather`](crate::Gather).
    #[error("{0:?} is not a way to gather: use top, middle, bottom or a number of heaps above")]
    UnknownGather(String),
}
