//! The most that a file may hold. Each limit is far above what any club brings.

/// The size of the largest file that is read.
pub const MAX_FILE_BYTES: usize = 32 << 20;

/// The most that is allowed, and how a message says it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the input is past the limit of {1}")]
pub struct Limit(pub usize, &'static str);

impl Limit {
    pub const FILE_SIZE: Self = Self(MAX_FILE_BYTES, "32 MiB");
    pub const UNPACKED_SIZE: Self = Self(128 << 20, "128 MiB for an unpacked workbook");
    pub const ROWS: Self = Self(200_000, "200000 lines or rows");
    pub const CELLS: Self = Self(3_000_000, "3000000 cells");
    pub const COLUMNS: Self = Self(20_000, "20000 columns besides those of players");
    pub const GAMES: Self = Self(200_000, "200000 games");
    pub const GAMES_IN_ROW: Self = Self(100, "100 games in a row");
    pub const WORDS_IN_LINE: Self = Self(500_000, "500000 words and signs in a line");
    pub const JSON_DEPTH: Self = Self(32, "32 levels of nested JSON");

    pub fn check(self, count: usize) -> Result<(), Self> {
        if count > self.0 { Err(self) } else { Ok(()) }
    }
}
