//! The parts of a request, by name. A report or an error points at one, and each front end shows
//! that in its own way: as a flag, or by marking a field.

use std::fmt;

/// A part of a request that the user can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setting {
    /// The number of cards.
    Cards,
    /// The spectator's card.
    Card,
    /// The cards' own names.
    Deck,
    /// How cards are named.
    Faces,
    /// The real pack that the cards come from.
    Pack,
    /// The number of heaps in each round.
    Heaps,
    /// Where the heap with the card goes.
    Gather,
    /// The number of rounds.
    Rounds,
    /// A place in the deck, counted from 1.
    Nth,
    /// How the heaps without the card are stacked.
    Others,
    /// The rounds already gathered, or already played.
    After,
    /// A further spectator's answers.
    Also,
    /// The number of spectators.
    Spectators,
    /// A place in the deck, counted from 0.
    Position,
    /// The first spectator's answers.
    Answers,
    /// A setting of a request that another crate defines, by its name in lower-case words.
    Other(&'static str),
}

/// Writes the setting's name in lower-case words, such as `rounds`.
impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Cards => "cards",
            Self::Card => "card",
            Self::Deck => "deck",
            Self::Faces => "faces",
            Self::Pack => "pack",
            Self::Heaps => "heaps",
            Self::Gather => "gather",
            Self::Rounds => "rounds",
            Self::Nth => "nth",
            Self::Others => "others",
            Self::After => "after",
            Self::Also => "also",
            Self::Spectators => "spectators",
            Self::Position => "position",
            Self::Answers => "answers",
            Self::Other(name) => name,
        })
    }
}
