//! What the user can say about a file that does not explain itself.

/// How to read a file of games. By default the reader works everything out from the file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "each is a choice of its own")]
pub struct Options {
    /// For each side, its columns: headings, JSON keys or numbers from 1, joined by commas.
    pub sides: Vec<String>,
    /// The columns of the score, joined by commas: one that holds it whole, one for each set, or one
    /// for each side, the first side's first. A column that names the winner may be among them.
    pub score_columns: Option<String>,
    /// Whether the first row of a table is a game, and not a header.
    pub no_header: bool,
    /// Whether to skip bad games, and list them in [`Reading::skipped`](crate::Reading::skipped).
    pub skip_invalid: bool,
    /// Whether `A & B` is one name or two.
    pub names: Names,
    /// Whether to refuse a file in which no game has a result or a mark, and not count all its games.
    pub only_played: bool,
    /// Whether the games that are still to play count too.
    pub planned: bool,
    /// Whether the scores matter. If so, one that cannot be read makes its game an error.
    pub scores: bool,
    /// The sheet of a workbook, by name.
    pub sheet: Option<String>,
    /// The encoding of a text, such as `windows-1250`. A byte order mark overrules it.
    pub encoding: Option<String>,
    /// The user's locale, such as `pl-PL`. Its region guides the guess at an encoding.
    pub locale: Option<String>,
}

/// How to read a list of names. By default the reader works everything out from the file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListOptions {
    /// The column of a table, by heading or by number from 1.
    pub column: Option<String>,
    /// Whether `A & B` is one name or two.
    pub names: Names,
    /// What to do with a line that may be a player or may not, such as `Bring water`.
    pub odd_lines: OddLines,
    /// The sheet of a workbook, by name.
    pub sheet: Option<String>,
    /// The encoding of a text, such as `windows-1250`. A byte order mark overrules it.
    pub encoding: Option<String>,
    /// The user's locale, such as `pl-PL`. Its region guides the guess at an encoding.
    pub locale: Option<String>,
}

/// Whether a side such as `A & B` is divided into partners. A name in double quotes never is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Names {
    /// Decide from the whole file, or ask.
    #[default]
    FromFile,
    /// Each of `&`, `+`, `/`, `,` and `and` divides partners. So do spaces, if the words of one side
    /// come again in others.
    Split,
    /// Each side, or each cell, is one name.
    Whole,
}

/// What to do with a line of a list that may be a player or may not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OddLines {
    /// Stop with an error.
    #[default]
    Ask,
    /// Read it as a player, with a doubt.
    Keep,
    /// Leave it out, with a doubt.
    LeaveOut,
}

/// An option that answers a question or settles a doubt. A front end offers it as a flag or a control.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// Set [`Options::sides`]. There is a proposal only when the file leaves no other choice.
    ChooseSides(Option<Proposal>),
    /// Set [`Options::score_columns`].
    ChooseScore,
    /// Set [`ListOptions::column`].
    ChooseColumn,
    /// Set [`Options::no_header`], if the row is a game.
    NoHeader,
    /// Set [`Options::sheet`] to one of these.
    ChooseSheet(Vec<String>),
    /// Set [`Options::names`] to [`Names::Whole`], if each side is one name.
    WholeNames,
    /// Set [`Options::names`] to [`Names::Split`], if they are partners.
    SplitNames,
    /// Set [`Options::skip_invalid`], to leave the bad games out.
    SkipInvalid,
    /// Set [`Options::only_played`], if the games with no result are still to play.
    OnlyPlayed,
    /// Set [`Options::planned`], if the games with no result count.
    Planned,
    /// Set [`ListOptions::odd_lines`] to keep such lines, or to leave them out.
    ChooseOddLines,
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
