//! What can be wrong with a request about the trick.

use heap_trick::{Faces, MAX_LAID_OUT, MAX_ROUNDS, MAX_SPECTATORS};

use super::pack::Pack;
use crate::listing::MAX_ROWS;
use crate::parse;
use crate::setting::Setting;
use crate::text::wording::{counted, place};
use user_text::excerpt;

/// The most cards in a picture or a dialogue, since nobody can look through more.
pub const MAX_CARDS_SHOWN: u64 = 1000;

/// Why a request about the heap trick was refused. [`Error::setting`] says which part to change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The `heap-trick` crate refused the deck or the rounds.
    #[error(transparent)]
    Trick(heap_trick::Error),
    /// The gather is "middle", but the number of heaps is even. The field is that number.
    #[error("{0} heaps have no middle one; use an odd number, or gather top, bottom or a number")]
    NoMiddle(u64),
    /// The names of the cards cannot be read.
    #[error(transparent)]
    Names(#[from] parse::Error),
    /// A card's name has a control character in it.
    #[error("the name {} has a control character", excerpt(.0))]
    ControlCharacter(String),
    /// A card has no name. The field is its number, counted from 1.
    #[error("card {0} has a blank name")]
    BlankName(usize),
    /// Two cards have the same name.
    #[error("card {} is in the deck more than once", excerpt(.0))]
    RepeatedName(String),
    /// A name is not the name of a card with the chosen faces.
    #[error("{} is not a card with {} faces; names look like {}", excerpt(.0), .1, samples(*.1))]
    NotACard(String, Faces),
    /// The spectator's card was given by a name that is not in the deck.
    #[error("card {} is not in the deck", excerpt(.0))]
    NotInDeck(String),
    /// The deck has more cards than the chosen faces can name.
    #[error("{} cards are past the limit of {} with {} faces; use letters or numbers", .0, .1.capacity(), .1)]
    TooManyForFaces(u64, Faces),
    /// The deck has more cards than the chosen pack.
    #[error("{} cards are past the limit of {} in a {} pack", .0, .1.size(), .1)]
    TooManyForPack(u64, Pack),
    /// A pack was asked for together with other names for the cards.
    #[error("a pack has its own playing cards, so it takes no other names or faces")]
    PackWithOtherNames,
    /// The deck has too many cards to lay out and name.
    #[error("{0} cards are past the limit of {MAX_LAID_OUT} that can be laid out")]
    TooManyToName(u64),
    /// A picture or a dialogue was asked for with more than [`MAX_CARDS_SHOWN`] cards.
    #[error("{0} cards are past the limit of {MAX_CARDS_SHOWN} that can be shown")]
    TooManyToShow(u64),
    /// A crib sheet was asked for with more than [`MAX_ROWS`] cards.
    #[error("a crib sheet for {0} cards is past the limit of {MAX_ROWS} rows; name one place")]
    TooManyRows(u64),
    /// The deck has too many cards for a round to fit on one screen.
    #[error(
        "a round of these {0} cards is past the limit of a screen of 80x24; use fewer cards or heaps"
    )]
    TooBigForScreen(u64),
    /// A place is outside the deck. The fields are the place, counted from 1, and the number of
    /// cards.
    #[error("{0} is outside the deck, which runs from 1 to {1}")]
    NthOutside(u64, u64),
    /// A list of heaps or gathers is longer than the trick. The fields are the setting, the length
    /// of its list, and the number of rounds.
    #[error("it lists {1} rounds, but the trick has {2}; shorten the list, or play more rounds")]
    ListTooLong(Setting, usize, usize),
    /// There is not one answer for each round. The fields are the numbers of rounds and of answers.
    #[error("{0} rounds were asked for, but there are {1} answers; leave the rounds out")]
    RoundsAreNotAnswers(usize, usize),
    /// There are more answers than a trick can have rounds.
    #[error("{0} answers are past the limit of {MAX_ROUNDS} rounds")]
    TooManyAnswers(usize),
    /// There are too many spectators. The field is how many there are besides the first.
    #[error("{0} more spectators are past the limit of {MAX_SPECTATORS} in all")]
    TooManyOthers(usize),
    /// The rounds that are given as already gathered cannot have been played.
    #[error("{0}")]
    BadAfter(heap_trick::Error),
    /// A dialogue was asked for with only one heap.
    #[error("with a single heap an answer tells nothing; use 2 or more")]
    SingleHeap,
    /// No gathers bring the card to the target.
    #[error("there is no way to bring every card to {} in {}; {}", place(*.position), counted(.rounds, "round"), way_out(*.fewest))]
    NoWay {
        /// The target, counted from 0 at the top.
        position: u64,
        /// The number of rounds that were allowed.
        rounds: usize,
        /// The fewest rounds that would reach the target, if any number would.
        fewest: Option<usize>,
    },
}

impl Error {
    /// The part of the request to change, or `None` if no single part is at fault.
    pub fn setting(&self) -> Option<Setting> {
        match self {
            Self::Trick(error) => setting_at_fault(error),
            Self::NoMiddle(_) => Some(Setting::Gather),
            Self::Names(_)
            | Self::ControlCharacter(_)
            | Self::BlankName(_)
            | Self::RepeatedName(_) => Some(Setting::Deck),
            Self::TooManyForFaces(..) => Some(Setting::Faces),
            Self::TooManyForPack(..) | Self::PackWithOtherNames => Some(Setting::Pack),
            Self::TooManyToName(_) | Self::TooManyToShow(_) => Some(Setting::Cards),
            // One place can be steered to in a deck of any size.
            Self::NthOutside(..) | Self::TooManyRows(_) => Some(Setting::Nth),
            Self::ListTooLong(setting, ..) => Some(*setting),
            Self::RoundsAreNotAnswers(..) | Self::NoWay { fewest: Some(_), .. } => {
                Some(Setting::Rounds)
            }
            Self::TooManyAnswers(_) => Some(Setting::Answers),
            Self::TooManyOthers(_) => Some(Setting::Also),
            Self::BadAfter(_) => Some(Setting::After),
            Self::SingleHeap | Self::NoWay { fewest: None, .. } => Some(Setting::Heaps),
            Self::NotACard(..) | Self::NotInDeck(_) | Self::TooBigForScreen(_) => None,
        }
    }
}

fn setting_at_fault(error: &heap_trick::Error) -> Option<Setting> {
    use heap_trick::Error as Trick;
    match error {
        Trick::NoCards | Trick::TooManyCards { .. } => Some(Setting::Cards),
        Trick::NoHeaps | Trick::MoreHeapsThanCards { .. } => Some(Setting::Heaps),
        Trick::TooManyAbove { .. } => Some(Setting::Gather),
        Trick::TooManyRounds(_) => Some(Setting::Rounds),
        Trick::NoSuchPosition { .. } => Some(Setting::Position),
        Trick::UnequalHeaps { .. } => Some(Setting::Others),
        Trick::UnequalAnswers { .. } => Some(Setting::Also),
        Trick::SpectatorCount(_) => Some(Setting::Spectators),
        _ => None,
    }
}

impl From<heap_trick::Error> for Error {
    fn from(error: heap_trick::Error) -> Self {
        match error {
            heap_trick::Error::NoMiddle(heaps) => Self::NoMiddle(heaps),
            other => Self::Trick(other),
        }
    }
}

impl From<heap_trick::DeckError> for Error {
    fn from(error: heap_trick::DeckError) -> Self {
        Self::Trick(error.into())
    }
}

fn samples(faces: Faces) -> &'static str {
    match faces {
        Faces::Playing => "As, 10h, Th or T♥",
        Faces::Numbers => "1, 2 or 3",
        _ => "AA, AB or AAA",
    }
}

fn way_out(fewest: Option<usize>) -> String {
    match fewest {
        Some(rounds) => format!("it takes {rounds}"),
        None => "use more heaps".into(),
    }
}
