#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod card;
mod deck;
mod distinct;
mod error;
mod faces;
mod name;
#[cfg(feature = "seeded")]
mod seeded;
mod spelling;
mod two_sided;

pub use card::Card;
pub use deck::Deck;
pub use distinct::{Flaw, check_distinct};
pub use error::Error;
pub use faces::Faces;
pub use name::Name;
/// The version of `rand` whose generators this crate takes.
pub use rand;
#[cfg(feature = "seeded")]
pub use seeded::SeededRng;
pub use two_sided::TwoSided;

/// The most cards that are ever laid out in memory, as a deck, a table or a hand.
pub const MAX_LAID_OUT: u64 = 100_000_000;
