//! What can stop a race.

use std::fmt;
use std::path::{Path, PathBuf};

/// Why a race could not be held, or why some of its contenders were not timed.
#[derive(thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The race has nobody to hold against its plain version.
    #[error("the race has no contenders; add one with `.contender(name, function)`")]
    NoContenders,
    /// The race has no plain version, so nothing says which answers are right.
    #[error("the race has no plain version; add one with `.plain(name, function)`")]
    NoPlainVersion,
    /// Two contenders, two kinds of input or two races have this name.
    #[error("the name {0:?} is used twice; give each contender, kind and race its own")]
    SameName(String),
    /// The race, a contender or a kind of input has an empty name.
    #[error("a name is empty; the race, each contender and each kind of input need one")]
    EmptyName,
    /// The race has no sizes to time.
    #[error("the race has no sizes; add some, as in `.sizes([10, 100, 1_000])`")]
    NoSizes,
    /// One of the sizes to time is 0.
    #[error("one of the sizes is 0, which cannot show growth; an empty input is checked anyway")]
    SizeZero,
    /// This answer is right for every input that was tried.
    #[error(
        "every input has the same answer, {0}, so a constant would pass the checks; \
         make inputs whose answers differ, or add `.allow_one_answer()`"
    )]
    OneAnswer(String),
    /// The function that makes inputs, or the plain version, failed on a size that is to be timed.
    #[error("{0}")]
    BadInput(String),
    /// These contenders failed their checks. Each text names one, and says how it failed.
    #[error("{}", .0.join("\n\n"))]
    Failed(Vec<String>),
    /// The command line has an option that is not known, or a value that cannot be used.
    #[error("{0}")]
    Usage(String),
    /// A benchmark could not be built, linked or started.
    #[error("{0}")]
    Build(String),
    /// A file of results, or a plot, could not be read or written.
    #[error("{}: {cause}", .path.display())]
    #[non_exhaustive]
    File {
        /// Where the file is.
        path: PathBuf,
        /// What went wrong.
        cause: String,
    },
}

impl Error {
    pub(crate) fn file(path: &Path, cause: impl fmt::Display) -> Self {
        Self::File { path: path.into(), cause: cause.to_string() }
    }

    pub(crate) fn other_release(cause: impl fmt::Display) -> Self {
        Self::Build(format!("cargo race and the benchmark have different releases: {cause}"))
    }
}

impl From<lexopt::Error> for Error {
    fn from(error: lexopt::Error) -> Self {
        Self::Usage(format!("{error}; --help lists the options"))
    }
}

/// Writes the message, because a `main` that returns an error prints it with `Debug`.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
