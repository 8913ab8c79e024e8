//! A list whose rows are made as they are written, so that a long one never sits in memory.

use std::io::{self, IsTerminal};

use serde::{Serialize, Serializer};

use super::progress::Progress;

/// The most rows of a listing that no other limit bounds.
pub const MAX_ROWS: u64 = 1_000_000;

pub struct Listing<'a, Row> {
    length: u64,
    row: Box<dyn Fn(u64) -> Row + 'a>,
}

impl<'a, Row> Listing<'a, Row> {
    /// The list of `row(0)`, `row(1)`, and so on.
    pub fn new(length: u64, row: impl Fn(u64) -> Row + 'a) -> Self {
        Self { length, row: Box::new(row) }
    }

    pub fn len(&self) -> u64 {
        self.length
    }

    pub fn rows(&self) -> impl Iterator<Item = Row> {
        const ROWS_PER_UPDATE: u64 = 4096;
        // On a terminal the rows are their own sign of progress.
        let progress = (!io::stdout().is_terminal()).then(|| Progress::of("Writing", self.length));
        (0..self.length).map(move |index| {
            if let Some(progress) = progress.as_ref().filter(|_| index % ROWS_PER_UPDATE == 0) {
                progress.reach(index);
            }
            (self.row)(index)
        })
    }
}

impl<Row: Serialize> Serialize for Listing<'_, Row> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}
