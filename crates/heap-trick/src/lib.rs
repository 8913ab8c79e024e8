#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod classroom;
mod error;
mod maths;
mod round;
mod routine;
mod simulation;
#[cfg(feature = "serde")]
mod stored;
mod trace;

pub use classroom::{collect_heaps, create_deck, make_heaps, mrun, pick_card, run, table};
pub use deck_types::{Card, Deck, Error as DeckError, Faces, MAX_LAID_OUT, Name};
pub use error::Error;
pub use maths::{Candidates, ClosedForm, Fewest, fewest_rounds, steer, steer_in};
/// The version of `rand` whose generators this crate takes.
pub use rand;
pub use round::{Deal, Gather, Round};
pub use routine::{MAX_CARDS, MAX_ROUNDS, Routine};
pub use simulation::{Dealer, Heaps};
pub use trace::{Step, Trace};
