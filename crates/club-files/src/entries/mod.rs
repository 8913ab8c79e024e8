//! The second stage: each row becomes an entry, which is a game, a heading, a rest or a remark.
//!
//! A row is read from its own cells and the header above it. Whatever needs the rest of the file is
//! left open here, and settled in the next stage.

mod entry;
mod evidence;
mod game;
mod label;
mod line;
mod page;
mod side;
pub mod table;
mod tail;
mod token;

pub use entry::{Entries, GameEntry, Style, When};
pub use evidence::Evidence;
pub use label::{label_value, without_stamp};
pub use line::reads_as_name;
pub use page::{Ending, entries};
pub use side::{Holds, Part, names_in};
