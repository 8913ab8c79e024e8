use alloc::string::String;

use crate::{Card, DeckError, MAX_LAID_OUT, MAX_ROUNDS, MAX_SPECTATORS};

/// Why a trick was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There are no cards.
    #[error("a deck needs at least one card, not 0")]
    NoCards,
    /// There are more cards than [`MAX_CARDS`](crate::MAX_CARDS) in a routine, or than
    /// [`MAX_LAID_OUT`] in a deck or a table.
    #[error("{cards} cards are past the limit of {limit}")]
    TooManyCards {
        /// The number of cards.
        cards: u128,
        /// The most allowed.
        limit: u64,
    },
    /// Something else is wrong with a deck or a card, such as a card that is there twice.
    #[error(transparent)]
    Deck(DeckError),
    /// The number of rounds is past [`MAX_ROUNDS`].
    #[error("{0} rounds are past the limit of {MAX_ROUNDS}")]
    TooManyRounds(usize),
    /// A list of rounds, heap counts or gathers that is meant to repeat is empty.
    #[error("a pattern needs at least one round")]
    EmptyPattern,
    /// A round has no heaps.
    #[error("a round needs at least one heap, not 0")]
    NoHeaps,
    /// There are more heaps than cards, so some heap would be empty.
    #[error("there are more heaps ({heaps}) than cards ({cards})")]
    MoreHeapsThanCards {
        /// The number of heaps.
        heaps: u64,
        /// The number of cards.
        cards: u64,
    },
    /// The chosen heap is to go in the middle, but the number of heaps is even.
    #[error("{0} heaps have no middle one")]
    NoMiddle(u64),
    /// A gather asks for more heaps above the chosen one than there are other heaps.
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
    /// A heap number is 0, or past the last heap.
    #[error("there is no heap {heap}: the heaps are numbered 1 to {heaps}")]
    NoSuchHeap {
        /// The number given.
        heap: u64,
        /// The number of heaps.
        heaps: u64,
    },
    /// A position is past the end of the deck.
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
    /// The chosen card is missing from a slice of cards, or repeated. The number counts its copies.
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
    /// Two spectators have not answered the same number of rounds.
    #[error(
        "everyone answers every round, but one spectator has {other} answers and the first has {first}"
    )]
    UnequalAnswers {
        /// The number of answers from the first spectator.
        first: usize,
        /// The number of answers from the other spectator.
        other: usize,
    },
    /// There are no spectators, or more than [`MAX_SPECTATORS`].
    #[error("there must be from 1 spectator to the limit of {MAX_SPECTATORS}, not {0}")]
    SpectatorCount(usize),
    /// A spectator's number is 0, or past the last spectator.
    #[error("there is no spectator {spectator}: they are numbered 1 to {spectators}")]
    NoSuchSpectator {
        /// The number given.
        spectator: usize,
        /// The number of spectators.
        spectators: usize,
    },
    /// No card fits both this answer and the spectator's earlier ones.
    #[error("no card in heap {heap} fits the earlier answers of spectator {spectator}")]
    ImpossibleAnswer {
        /// Whose answer it was, from 1.
        spectator: usize,
        /// The heap that they named.
        heap: u64,
    },
    /// A performance or a practice has no round left to play.
    #[error("there is no round left to play")]
    Finished,
}

/// An empty or oversized deck becomes [`Error::NoCards`] or [`Error::TooManyCards`]. Any other
/// error is wrapped in [`Error::Deck`].
impl From<DeckError> for Error {
    fn from(error: DeckError) -> Self {
        match error {
            DeckError::NoCards => Self::NoCards,
            DeckError::TooManyCards(cards) => {
                Self::TooManyCards { cards: cards.into(), limit: MAX_LAID_OUT }
            }
            other => Self::Deck(other),
        }
    }
}
