//! Why a list of names cannot be read.

use crate::error::Error;
use user_text::{excerpt, listing};

/// What is wrong with a list of names. Any text in a variant is copied from the user's file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ListError {
    /// The file itself cannot be read, for example because it is not text.
    #[error(transparent)]
    File(#[from] Error),
    /// Nothing in the file is a name.
    #[error("no names found; write one on each line, or a table with a column headed Name")]
    NoNames,
    /// A name is on the list twice, in some spelling.
    #[error(
        "line {line}: {} is on the list twice; give each player a name of their own",
        excerpt(name)
    )]
    #[non_exhaustive]
    NameTwice {
        /// The line where the name comes again.
        line: u32,
        /// How it is spelled there.
        name: String,
    },
    /// A line among or below numbered names has no number. It may head a waiting list.
    #[error(
        "line {line}: {} is not marked like the names above it; \
         mark it if it is a player, or remove it with any who are not playing",
        excerpt(text)
    )]
    #[non_exhaustive]
    Unmarked {
        /// The number of the line, from 1.
        line: u32,
        /// The text of the line.
        text: String,
    },
    /// The first line is set apart from the others, and does not look like a name.
    #[error(
        "line {line}: {} may be a title or a name; \
         begin the line with #, or put the name in double quotes",
        excerpt(text)
    )]
    #[non_exhaustive]
    TitleOrName {
        /// The number of the line, from 1.
        line: u32,
        /// The text of the line.
        text: String,
    },
    /// A line holds something besides one name.
    #[error(
        "line {line}: {} may be more than a name; \
         give each name a line of its own, or put it in double quotes",
        excerpt(text)
    )]
    #[non_exhaustive]
    NotOneName {
        /// The number of the line, from 1.
        line: u32,
        /// The text of the line.
        text: String,
    },
    /// It is not known which column holds the names. These are the cells of the top row.
    #[error("it is not clear which column has the names: {}", listing(.0.iter()))]
    UnclearColumn(Vec<String>),
    /// The options name a column that is not there.
    #[error("there is no column {}; the top row has {}", excerpt(name), listing(top_row.iter()))]
    #[non_exhaustive]
    NoSuchColumn {
        /// The heading or number asked for.
        name: String,
        /// The cells of the top row.
        top_row: Vec<String>,
    },
    /// No sheet was chosen, and each of these could hold the names.
    #[error("several sheets could hold the names: {}", listing(.0.iter()))]
    SeveralSheets(Vec<String>),
    /// The file is JSON, but not a list of strings.
    #[error("JSON must be a list of names, as in [\"Ana\", \"Bo\"]")]
    OtherJson,
}
