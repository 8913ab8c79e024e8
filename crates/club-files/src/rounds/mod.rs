//! A night as rounds of games on courts: gathered from a reading, and written so that it reads back.

mod gather;
mod memo;
mod read;
mod write;

pub use gather::{NoRound, Round};
pub use memo::{Later, Memo};
pub use read::read_night;
pub use write::{NamedRound, court_name, write_round, write_rounds_csv};
