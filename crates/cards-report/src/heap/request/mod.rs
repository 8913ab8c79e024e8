//! The parts that requests about the trick share.

mod card;
mod deck;
mod routine;
mod trick;

pub use card::{Others, Pick, Place};
pub use deck::{DeckRequest, DeckSize};
pub use routine::RoutineRequest;
pub(super) use routine::{check_list, list_too_long};
pub use trick::Trick;
