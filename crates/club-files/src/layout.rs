//! The forms that a schedule takes, as a report names them.

use std::fmt;

/// How the games are laid out in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// A game on each line.
    Lines,
    /// A table in a text file, such as CSV or Markdown.
    #[non_exhaustive]
    Table {
        /// What stands between the cells.
        separator: Separator,
        /// The line of the first header, if there is one.
        header: Option<u32>,
    },
    /// A sheet of a workbook. Its rows count as lines.
    Workbook,
    /// Games anywhere inside JSON.
    Json,
    /// Chess games in Portable Game Notation.
    Pgn,
}

impl Layout {
    /// The layout's name for programs, which will not change: `lines`, `table`, `workbook`, `json`
    /// or `pgn`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lines => "lines",
            Self::Table { .. } => "table",
            Self::Workbook => "workbook",
            Self::Json => "json",
            Self::Pgn => "pgn",
        }
    }
}

/// What stands between the cells of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Separator {
    /// A tab.
    Tab,
    /// `|`, as in Markdown.
    Bar,
    /// A semicolon.
    Semicolon,
    /// A comma.
    Comma,
}

impl Separator {
    /// Those least likely to be mere punctuation come first.
    pub(crate) const ALL: [Self; 4] = [Self::Tab, Self::Bar, Self::Semicolon, Self::Comma];

    pub(crate) fn sign(self) -> char {
        match self {
            Self::Tab => '\t',
            Self::Bar => '|',
            Self::Semicolon => ';',
            Self::Comma => ',',
        }
    }
}

/// A layout is stored as its [`name`](Layout::name).
impl serde::Serialize for Layout {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lines => write!(f, "a game on each line"),
            Self::Table { separator, header: None } => write!(f, "{separator}, no header"),
            Self::Table { separator, header: Some(line) } => {
                write!(f, "{separator}, header on line {line}")
            }
            Self::Workbook => write!(f, "a workbook"),
            Self::Json => write!(f, "a JSON list of games"),
            Self::Pgn => write!(f, "chess games in PGN"),
        }
    }
}

impl fmt::Display for Separator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Tab => "a table separated by tabs",
            Self::Bar => "a Markdown table",
            Self::Semicolon => "a table separated by semicolons",
            Self::Comma => "a table separated by commas",
        })
    }
}
