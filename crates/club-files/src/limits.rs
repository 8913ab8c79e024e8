//! The most that a file may hold. Past a limit, reading ends with
//! [`ErrorKind::Limit`](crate::ErrorKind::Limit).

use std::fmt;

/// One of the limits on what a file may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The bytes of a file.
    FileSize,
    /// The bytes of a workbook once it is unpacked.
    UnpackedSize,
    /// The bytes of Markdown that has markup, such as bold type or links.
    MarkdownSize,
    /// The cells of an xls or ods workbook, counting the empty ones among them.
    Cells,
    /// The games in a file.
    Games,
    /// Bad games that are skipped.
    BadGames,
    /// Lines and cells that hold no game.
    OtherLines,
    /// The columns of a table.
    Columns,
    /// The words and signs of one line.
    Words,
    /// The items of one JSON list or object.
    JsonItems,
    /// How deep JSON is nested.
    JsonDepth,
}

impl Limit {
    /// The most that this limit allows.
    pub const fn most(self) -> usize {
        match self {
            Self::FileSize | Self::UnpackedSize => 256 << 20,
            Self::MarkdownSize => 4 << 20,
            Self::Games | Self::OtherLines | Self::Cells => 5_000_000,
            Self::BadGames => 100_000,
            Self::Columns => 1_100_000,
            Self::Words => 20_000_000,
            Self::JsonItems => 10_000_000,
            Self::JsonDepth => 32,
        }
    }

    pub(crate) fn check(self, count: usize) -> Result<(), Self> {
        if count > self.most() { Err(self) } else { Ok(()) }
    }
}

/// Writes the limit as its figure and its unit: `5000000 games`.
impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let most = self.most();
        let mebibytes = most >> 20;
        match self {
            Self::FileSize => write!(f, "{mebibytes} MiB"),
            Self::UnpackedSize => write!(f, "{mebibytes} MiB for an unpacked workbook"),
            Self::MarkdownSize => write!(f, "{mebibytes} MiB for Markdown with markup"),
            Self::Cells => write!(f, "{most} cells"),
            Self::Games => write!(f, "{most} games"),
            Self::BadGames => write!(f, "{most} bad games"),
            Self::OtherLines => write!(f, "{most} lines with no game"),
            Self::Columns => write!(f, "{most} columns"),
            Self::Words => write!(f, "{most} words and signs in a line"),
            Self::JsonItems => write!(f, "{most} items in a JSON list or object"),
            Self::JsonDepth => write!(f, "{most} levels of nested JSON"),
        }
    }
}
