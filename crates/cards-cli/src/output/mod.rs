//! From a report to the terminal, a pipe or a file.

mod file;
mod json;
mod listing;
pub mod progress;
mod records;
mod streams;
pub mod style;
pub mod wording;

use std::io::{self, Write};

pub use file::write_whole;
pub use json::json;
pub use listing::{Listing, MAX_ROWS};
pub use records::write_records;
pub use streams::{is_closed_pipe, note, plain, styled, styled_stdout};

/// What a command found. Its fields are its JSON, and its text is made from the same fields.
pub trait Report: serde::Serialize {
    /// Writes it for a person who has not read the manual.
    fn text(&self, out: &mut dyn Write) -> io::Result<()>;

    fn answer(&self) -> Answer {
        Answer::Yes
    }
}

/// A report that is also a table.
pub trait Csv: Report {
    fn csv(&self, out: &mut dyn Write) -> io::Result<()>;
}

/// Decides between exit status 0 and 1.
#[derive(Clone, Copy)]
pub enum Answer {
    Yes,
    No,
}

impl From<bool> for Answer {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}
