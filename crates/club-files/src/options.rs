//! What the user can say about a file that does not explain itself.

/// How to read a file. By default the reader works everything out from the file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "each is a choice of its own")]
pub struct Options {
    /// For each side, its columns: headings, JSON keys or numbers from 1, joined by commas.
    pub sides: Vec<String>,
    /// Whether the first row of a table is a game, and not a header.
    pub no_header: bool,
    /// Whether to skip bad games, and list them in [`Reading::skipped`](crate::Reading::skipped).
    pub skip_invalid: bool,
    /// The sheet of a workbook, by name.
    pub sheet: Option<String>,
    /// Whether `A & B` is one name or two.
    pub names: Names,
    /// Whether to count only the games that have a result, or are marked as played. Anyone who is
    /// named only in the other games is still a player.
    pub only_played: bool,
    /// The encoding of a text, such as `windows-1250`. A byte order mark overrules it.
    pub encoding: Option<String>,
    /// Whether to read the scores, for [`Game::score`](crate::Game::score). A score that is none
    /// then makes its game a bad one.
    pub scores: bool,
    /// Set by `read_night`, which also notes the remarks.
    pub(crate) is_night: bool,
}

/// Whether `&`, `+`, `/`, `,` and `and` divide a side into partners. A name in double quotes is
/// never divided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Names {
    /// Decide from the whole file.
    #[default]
    FromFile,
    /// Each of `&`, `+`, `/`, `,` and `and` divides partners.
    Split,
    /// Each side, or each cell, is one name.
    Whole,
}

/// An option that settles a doubt or an error. A front end offers it as a flag or a control.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// Set [`Options::sides`]. There is a proposal only when the file leaves no other choice.
    ChooseSides(Option<Proposal>),
    /// Set [`Options::no_header`], if the row is a game.
    NoHeader,
    /// Set [`Options::sheet`] to one of these.
    ChooseSheet(Vec<String>),
    /// Set [`Options::names`] to [`Names::Whole`], if each side is one name.
    WholeNames,
    /// Set [`Options::names`] to [`Names::Split`], if they are partners.
    SplitNames,
    /// Set [`Options::skip_invalid`], to leave the bad game out.
    SkipInvalid,
    /// Set [`Options::only_played`], to leave out the games that are still to play.
    OnlyPlayed,
    /// Set [`Options::encoding`], if the names look wrong in the encoding that was taken.
    ChooseEncoding,
}

/// Suggested options, with which a refused table can be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proposal {
    /// The value for [`Options::sides`].
    pub sides: Vec<String>,
    /// The value for [`Options::no_header`].
    pub no_header: bool,
}
