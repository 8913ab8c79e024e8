//! What can be wrong with typed text.

use user_text::excerpt;

/// Why some text could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A word cannot be read as a whole number.
    #[error("{} cannot be read; give a whole number of 0 or more, in digits", excerpt(.0))]
    NotANumber(String),
    /// A number is too large. The fields are the number as it was typed, and the limit.
    #[error("{} is past the limit of {}", excerpt(.0), .1)]
    TooLarge(String, u64),
    /// A setting was given something that is not a whole number in its range.
    #[error("{} {fault}; give a whole number {range}", excerpt(.text))]
    #[non_exhaustive]
    OutOfRange {
        /// The text that was typed.
        text: String,
        /// What is wrong with the text, such as `is too small`.
        fault: &'static str,
        /// The numbers that the setting takes, such as `from 1 to 21`.
        range: String,
    },
    /// A word is not the name of a goal.
    #[error("{} is not a goal; use sure, mean or simple", excerpt(.0))]
    UnknownGoal(String),
    /// The text ends inside a bracket.
    #[error("a bracket is never closed")]
    UnclosedBracket,
    /// A closing bracket matches no opening one. The field is the text that ends with it.
    #[error("the bracket at {} matches no opening one", excerpt(.0))]
    StrayBracket(String),
    /// Lists are nested too deeply. The field is the greatest depth allowed.
    #[error("the brackets are nested more than {0} deep")]
    TooDeep(usize),
    /// Some text stands between lists, and is in none of them.
    #[error("{} stands outside the inner brackets", excerpt(.0))]
    OutsideBrackets(String),
    /// The text starts as JSON, but is not the JSON that was expected. The fields are what was
    /// expected, and what is wrong.
    #[error("the JSON is not a {0}: {1}")]
    Json(&'static str, String),
    /// Part of a deck looks like code, and not like a name.
    #[error("{} looks like code; give only the list of names, or put this name in quotes", excerpt(.0))]
    Code(String),
    /// A deck has `...` where some names were left out.
    #[error("`...` stands for cards that were not printed; in numpy, print deck.tolist()")]
    Abridged,
    /// A name has a backslash escape that stands for no character.
    #[error("{} is not a character", excerpt(.0))]
    BadEscape(String),
    /// A two-sided card does not have exactly two numbers. The field is how many it has.
    #[error("a card has two numbers, not {0}; write a hand like 5/9 6/10")]
    NotTwoSides(usize),
    /// The text could be a list of visible numbers or a whole hand. The field is how many numbers
    /// it has.
    #[error(
        "this may be {0} visible numbers, or a hand with a card on each line; \
         put the numbers on one line, or write each card like 5/9"
    )]
    TopsOrHand(usize),
    /// One card of a hand is at fault.
    #[error("card {nth}, {}: {cause}", excerpt(.text))]
    InCard {
        /// The card's number in the hand, counted from 1.
        nth: usize,
        /// The card as it was written.
        text: String,
        /// What is wrong with the card.
        cause: Box<Self>,
    },
}
