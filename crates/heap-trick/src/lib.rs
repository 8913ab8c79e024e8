#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod any_deck;
mod classroom;
mod error;
mod maths;
mod pattern;
mod performance;
pub mod plain;
mod practice;
mod round;
mod routine;
mod simulation;
#[cfg(feature = "serde")]
mod stored;
mod trace;

pub use any_deck::AnyDeck;
pub use classroom::{collect_heaps, create_deck, make_heaps, mrun, pick_card, run, table};
pub use deck_types::{Card, Deck, Error as DeckError, Faces, MAX_LAID_OUT, Name};
pub use error::Error;
pub use maths::{
    Candidates, ClosedForm, Diagnosis, DigitRule, Fewest, NEARBY_CARDS, Numbers, fewest_rounds,
    steer, steer_after, steer_after_in, steer_in,
};
pub use pattern::Pattern;
pub use performance::Performance;
pub use practice::Practice;
/// The version of `rand` whose generators this crate takes.
pub use rand;
pub use round::{Deal, Gather, Round};
pub use routine::Routine;
pub use simulation::{Dealer, Heaps};
pub use trace::{Step, Trace};

/// The most cards in a [`Routine`].
pub const MAX_CARDS: u64 = 1_000_000_000_000_000_000;

/// The most rounds in a [`Routine`].
pub const MAX_ROUNDS: usize = 1_000;

/// The most spectators who can play at once.
pub const MAX_SPECTATORS: usize = 100;
