#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod classroom;
mod error;
mod limits;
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

pub use classroom::{collect_heaps, create_deck, make_heaps, mrun, pick_card, run, table};
pub use deck_types::{Card, Deck, Error as DeckError, Faces, MAX_LAID_OUT, Name};
pub use error::Error;
pub use limits::{MAX_CARDS, MAX_ROUNDS, MAX_SPECTATORS};
pub use maths::{
    Candidates, ClosedForm, Diagnosis, DigitRule, Fewest, NEARBY_CARDS, RoundsNeeded,
    fewest_rounds, steer, steer_after, steer_after_in, steer_in,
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
