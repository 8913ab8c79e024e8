//! What every report can do.

use std::io;

use crate::text::Text;

/// The answer to a request, which can be written as text or as JSON. Both come from the same
/// fields, so they cannot disagree.
pub trait Report: serde::Serialize {
    /// Writes the report for a person who has not read the manual.
    ///
    /// # Errors
    /// Fails if writing to `out` fails.
    fn write_text(&self, out: &mut dyn Text) -> io::Result<()>;

    /// Returns `false` if the request was a question and the answer is no, and `true` otherwise.
    fn is_yes(&self) -> bool {
        true
    }
}

/// A report that can also be written as CSV.
pub trait Table: Report {
    /// Writes the report as CSV, with no cell that a spreadsheet would run as a formula.
    ///
    /// # Errors
    /// Fails if writing to `out` fails.
    fn write_csv(&self, out: &mut dyn io::Write) -> io::Result<()>;

    /// Writes CSV with a byte order mark, so that Excel reads it as UTF-8.
    ///
    /// # Errors
    /// Fails if writing to `out` fails.
    fn write_csv_file(&self, out: &mut dyn io::Write) -> io::Result<()> {
        write!(out, "\u{feff}")?;
        self.write_csv(out)
    }
}
