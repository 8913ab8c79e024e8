//! Tables. A header says what each column holds, and the rows below it are read by that alone.
//!
//! `header` finds the headers, `heading` reads one heading, and `column` adds what kind of cells are
//! under it. From the columns, `sides` finds the players and `results` the score. `plan` puts those
//! together, or else `question` says what to ask. `body` then reads the rows.

mod body;
mod column;
mod header;
mod heading;
mod plan;
mod question;
mod results;
mod sides;

pub use column::is_our_header;
pub use header::{Section, is_header, sections};
pub use heading::Topic;
pub use plan::Table;
pub use question::{ask, ask_for_sides, columns_of, may_hold_games};
pub use sides::chosen;
