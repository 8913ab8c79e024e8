//! Printing that does not panic when the reader has gone, as `head` does after its last line.

use std::fmt::Display;
use std::io::{self, Write};

/// Prints a line of results. Returns `false` if nobody is reading them any more.
#[must_use]
pub fn print(text: impl Display) -> bool {
    writeln!(io::stdout(), "{text}").is_ok()
}

/// Prints a line on the standard error, where it stays out of the results.
pub fn remark(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}
