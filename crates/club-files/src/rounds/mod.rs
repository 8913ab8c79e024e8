//! A night as rounds of games on courts: gathered from a reading, and written so that it reads back.

mod away;
mod gather;
mod write;

pub use away::read_night;
pub use gather::{NoRound, Round};
pub use write::{NamedRound, write_round, write_rounds_csv};
