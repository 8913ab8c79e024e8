//! A list whose rows are made as they are written, so that a long one never sits in memory.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::context::{Context, Progress};

/// The most rows in a crib sheet, or in a list of Gibonacci terms.
pub const MAX_ROWS: u64 = 1_000_000;

/// A list whose rows are made only as they are asked for, so that a long one never sits in memory.
pub struct Listing<Row> {
    length: u64,
    row: Box<dyn Fn(u64) -> Row + Send + Sync>,
    progress: Progress,
}

impl<Row> Listing<Row> {
    /// Makes the list of `row(0)`, `row(1)` and so on. Going through it moves the progress of `context`.
    pub fn new(
        length: u64,
        context: &Context,
        row: impl Fn(u64) -> Row + Send + Sync + 'static,
    ) -> Self {
        Self { progress: context.progress(), ..Self::unwatched(length, row) }
    }

    /// Makes a list that reports no progress, for use inside another list.
    pub(crate) fn unwatched(length: u64, row: impl Fn(u64) -> Row + Send + Sync + 'static) -> Self {
        Self { length, row: Box::new(row), progress: Progress::default() }
    }

    pub(crate) fn len(&self) -> u64 {
        self.length
    }

    pub(crate) fn row(&self, index: u64) -> Row {
        (self.row)(index)
    }

    pub(crate) fn into_rows(self) -> impl Iterator<Item = Row> {
        (0..self.length).map(self.row)
    }

    /// Makes the rows, one at a time.
    pub fn rows(&self) -> impl Iterator<Item = Row> {
        (0..self.length).map(|index| {
            self.progress.reach(index + 1, self.length);
            self.row(index)
        })
    }
}

impl<Row: Serialize> Serialize for Listing<Row> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

impl<Row> fmt::Debug for Listing<Row> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{} rows]", self.length)
    }
}
