//! The forms that a schedule takes, as a report names them.

use std::fmt;

/// What kind of file something was read from.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Source {
    /// How the file is laid out.
    #[serde(flatten)]
    pub layout: Layout,
    /// The sheet that was read, if the file is a workbook.
    pub sheet: Option<String>,
    /// The encoding that was taken, such as `windows-1251`, if the file is text and not Unicode.
    pub encoding: Option<&'static str>,
}

impl Source {
    /// JSON in Unicode.
    pub const JSON: Self = Self { layout: Layout::Json, sheet: None, encoding: None };
}

/// How the games are laid out in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(tag = "layout", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Layout {
    /// A game on each line.
    Lines,
    /// A table in a text file, such as CSV or Markdown.
    #[non_exhaustive]
    Table {
        /// What stands between the cells.
        #[serde(skip)]
        separator: Separator,
        /// The line of the first header, if there is one.
        #[serde(skip)]
        header: Option<u32>,
    },
    /// A sheet of a workbook. Its rows count as lines.
    Workbook,
    /// Games anywhere inside JSON.
    Json,
    /// Chess games in Portable Game Notation.
    Pgn,
}

/// What stands between the cells of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[repr(u8)]
pub enum Separator {
    /// A tab.
    Tab = b'\t',
    /// `|`, as in Markdown.
    Bar = b'|',
    /// A semicolon.
    Semicolon = b';',
    /// A comma.
    Comma = b',',
}

impl Separator {
    pub(crate) fn sign(self) -> char {
        char::from(self as u8)
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Lines => "a game on each line",
            Self::Table { separator: Separator::Tab, .. } => "a table separated by tabs",
            Self::Table { separator: Separator::Bar, .. } => "a Markdown table",
            Self::Table { separator: Separator::Comma, .. } => "a table separated by commas",
            Self::Table { .. } => "a table separated by semicolons",
            Self::Workbook => "a workbook",
            Self::Json => "a JSON list of games",
            Self::Pgn => "chess games in PGN",
        })?;
        match self {
            Self::Table { header: Some(line), .. } => write!(f, ", header on line {line}"),
            Self::Table { .. } => write!(f, ", no header"),
            _ => Ok(()),
        }
    }
}
