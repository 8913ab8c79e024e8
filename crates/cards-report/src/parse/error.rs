//! What can be wrong with typed text.

use crate::text::quoting::excerpt;

/// Why some text could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// This word is not a number.
    #[error("{} is not a whole number of 0 or more; write digits only", excerpt(.0))]
    NotANumber(String),
    /// This number is past this limit.
    #[error("{} is past the limit of {}", excerpt(.0), .1)]
    TooLarge(String, u64),
    /// A field was given something that it does not take.
    #[error("{} {fault}; give a whole number {range}", excerpt(.text))]
    #[non_exhaustive]
    OutOfRange {
        /// What was typed.
        text: String,
        /// What is wrong with it, such as `is too small`.
        fault: &'static str,
        /// What the field takes, such as `from 1 to 21`.
        range: String,
    },
    /// This word is not the name of a goal.
    #[error("{} is not a goal; use sure, mean or simple", excerpt(.0))]
    UnknownGoal(String),
    /// The text ends inside a bracket.
    #[error("a bracket is never closed")]
    UnclosedBracket,
    /// This text ends with a bracket that closes nothing.
    #[error("the bracket at {} matches no opening one", excerpt(.0))]
    StrayBracket(String),
    /// There are lists inside lists, past this depth.
    #[error("the brackets are nested more than {0} deep")]
    TooDeep(usize),
    /// This text is in no list.
    #[error("{} stands outside the inner brackets", excerpt(.0))]
    OutsideBrackets(String),
    /// The text starts as JSON, and is not the JSON of this kind of thing, for this reason.
    #[error("the JSON is not a {0}: {1}")]
    Json(&'static str, String),
    /// This part of a deck looks like code, and not like a name.
    #[error("{} looks like code; give only the list of names, or put this name in quotes", excerpt(.0))]
    Code(String),
    /// A deck has `...` where some names were left out.
    #[error("`...` stands for cards that were not printed; in numpy, print deck.tolist()")]
    Abridged,
    /// A name has this escape, which is no character.
    #[error("{} is not a character", excerpt(.0))]
    BadEscape(String),
    /// A two-sided card has this many numbers.
    #[error("a card has two numbers, not {0}; write a hand like 5/9 6/10")]
    NotTwoSides(usize),
    /// So many numbers could be tops, or a whole hand.
    #[error(
        "this may be {0} visible numbers, or a hand with a card on each line; \
         put the numbers on one line, or write each card like 5/9"
    )]
    TopsOrHand(usize),
    /// One card of a hand is at fault.
    #[error("card {nth}, {}: {cause}", excerpt(.text))]
    InCard {
        /// Which card, from 1.
        nth: usize,
        /// The card as it was written.
        text: String,
        /// What is wrong with it.
        cause: Box<Self>,
    },
}
