#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod bound;
mod error;
mod flip;
mod fraction;
mod hand;
mod play;
mod sums;
mod tops;

pub use bound::{hardest_hand, simple_rule_flips_all, sure_sum};
pub use deck_types::{Error as DeckError, MAX_LAID_OUT, TwoSided};
pub use error::Error;
pub use flip::{Selection, flip};
pub use fraction::Fraction;
pub use hand::{generate_cards, is_valid, validate};
pub use play::{Advice, Goal, Outcome, advise, advise_exhaustively, odds};
/// The version of `rand` whose generators this crate takes.
pub use rand;
pub use sums::{maximum, visible};
pub use tops::Tops;

/// The most cards for exact odds. The counts of subsets then fit in 128 bits.
pub const MAX_CARDS_FOR_ODDS: u64 = 128;

/// The most cards for [`advise_exhaustively`].
pub const MAX_CARDS_TO_SEARCH: u64 = 12;
