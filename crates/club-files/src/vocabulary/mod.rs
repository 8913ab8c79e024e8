//! What every stage shares: the options, the problems that it can report, and the words that it knows.

mod doubt;
mod error;
mod layout;
mod limits;
mod notes;
mod options;
mod quote;
mod roster;
mod score;
pub mod words;

pub use doubt::{Doubt, Guess};
pub use error::{Column, Error, Fault, Result};
pub use layout::{Layout, Separator, Source};
pub use limits::{Limit, MAX_FILE_BYTES};
pub use notes::Notes;
pub use options::{ListOptions, Names, OddLines, Options, Proposal, Remedy};
pub use quote::{is_quoted, quote, quoted_len, unquote};
pub use roster::Roster;
pub use score::{Outcome, Score, halves_in};
