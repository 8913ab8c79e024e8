//! A night's sheet: its rounds written as text or CSV, and read back with nothing lost.

mod comments;
mod read;
mod write;

pub use read::read_night;
pub use write::{NamedRound, court_name, write_round, write_rounds_csv};
