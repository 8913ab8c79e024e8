//! Why a file, or one game in it, cannot be read.

use std::fmt::{self, Write};

use crate::layout::Layout;
use crate::limits::Limit;
use crate::options::{Proposal, Remedy};
use user_text::{DecodeError, excerpt, listing, printable};

/// Why a file or a game cannot be read, and where. The message says what to change in the file, and
/// [`remedies`](Self::remedies) lists the options that would also get past the error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: Box<ErrorKind>,
    line: Option<u32>,
    game: Option<u32>,
    sheet: Option<String>,
    /// The remedies that the rest of the file shows to be safe.
    pub(crate) offers: Vec<Remedy>,
}

/// What is wrong with a file or a game. Any text in a variant is copied from the user's file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The bytes are not text.
    #[error(transparent)]
    Decode(#[from] DecodeError),
    /// The file is past this limit.
    #[error("the input is past the limit of {0}")]
    Limit(Limit),
    /// Nothing in the file is a game.
    #[error(
        "no games found; write a game on each line, as in `Ana & Bo vs Cy & Di`, \
         or a table with columns such as Team A and Team B"
    )]
    NoGames,
    /// Every game was skipped as invalid. This is the error of the first.
    #[error("no valid games found; {0}")]
    NoValidGames(Error),
    /// Only played games are to count, and there are none.
    #[error("no game has a result or is marked as played; mark some, or count every game")]
    NonePlayed,

    /// It is not known which columns, or which JSON keys, are the sides.
    #[error("the sides are not clear from these columns:{}", one_to_a_line(columns))]
    #[non_exhaustive]
    UnclearSides {
        /// Every column, up to 1,000.
        columns: Vec<Column>,
        /// The sides, if the cells leave no other choice.
        proposal: Option<Proposal>,
    },
    /// The file is in a layout that no choice of columns can read.
    #[error("this is {0}, which cannot be read; write each game on a line or row of its own")]
    OtherLayout(OtherLayout),
    /// The row that was taken as the header names this player, so it may be a game.
    #[error("this row is taken as the header, but {} plays", excerpt(.0))]
    HeaderPlays(String),
    /// A quotation mark in this row is never closed, so its cell would take in the rows below.
    #[error("a quote in {} is not closed in its row; close it or remove it", excerpt(.0))]
    StrayQuote(String),
    /// A comment in PGN is never closed, so it would take in the games below.
    #[error("a comment begins with {{ and is not closed; close it with }}")]
    OpenComment,
    /// The JSON is not valid, for this reason.
    #[error("the JSON is not valid ({0}); correct it there")]
    InvalidJson(String),
    /// A JSON object has this key twice, so that other programs see only some of its games.
    #[error("the key {} is in one object twice; merge the two, or rename one", excerpt(.0))]
    RepeatedKey(String),
    /// The workbook cannot be opened, for this reason.
    #[error("the input is not a readable xlsx, xls or ods workbook ({}); save it as CSV", listing([.0].iter()))]
    InvalidWorkbook(String),
    /// No sheet was chosen, and each of these holds games.
    #[error("several sheets hold games: {}", listing(.0.iter()))]
    SeveralSheets(Vec<String>),

    /// The options name a single side.
    #[error("a game has two or more sides, but only one is chosen")]
    OneSide,
    /// The options name a column that is not there.
    #[error("there is no column {} among these:{}", excerpt(name), one_to_a_line(columns))]
    #[non_exhaustive]
    NoSuchColumn {
        /// The heading or number asked for.
        name: String,
        /// Every column, up to 1,000.
        columns: Vec<Column>,
    },
    /// The options name this column twice.
    #[error("column {0} is chosen twice; give each side its own columns")]
    ColumnTwice(usize),
    /// The options name columns by heading, and say that there is no header.
    #[error("without a header the columns have no names; choose them by number, from 1")]
    NoHeadings,
    /// The options name columns, and the file has none.
    #[error("columns are chosen, but the input is no table")]
    NoTable,
    /// The options name a sheet that is not there.
    #[error("there is no sheet {}; the sheets are {}", excerpt(name), listing(sheets.iter()))]
    #[non_exhaustive]
    NoSuchSheet {
        /// The sheet asked for.
        name: String,
        /// The names of the sheets that the workbook has.
        sheets: Vec<String>,
    },
    /// The options name a sheet, and the file has none.
    #[error("a sheet is chosen, but the input is no workbook")]
    NoWorkbook,

    /// A game has fewer than two sides.
    #[error("{} lacks a side; name its players, or write BYE", excerpt(.0))]
    MissingSide(String),
    /// A sign that joins partners has a name on one side only.
    #[error("a name is missing in {}; add it, or remove the sign beside it", excerpt(.0))]
    MissingName(String),
    /// A name is nothing but white space.
    #[error("a name is blank; fill it in or remove it")]
    BlankName,
    /// A side holds something besides names.
    #[error(
        "{} does not read as names; remove what is not part of one, join partners with &, \
         or put each name in double quotes", excerpt(.0)
    )]
    NotNames(String),
    /// A side is a spreadsheet's error, such as `#N/A`.
    #[error("{} is a spreadsheet's error, not a name; mend the formula", excerpt(.0))]
    SpreadsheetError(String),
    /// A name is a formula whose value the workbook does not store.
    #[error("a formula has no stored value; open the workbook in a spreadsheet, and save it again")]
    NoStoredValue,
    /// This stands where a score should, and is none.
    #[error("{} is no score; write it as in 21-15, or 6-2 4-6 7-5", excerpt(.0))]
    NoScore(String),
    /// This player is in one game twice.
    #[error("{} is in this game twice; give each player a name of their own", excerpt(.0))]
    PlayerTwice(String),
    /// These words may say that the game was not played.
    #[error("{} may call a game off; remove the game, or those words if it was played", excerpt(.0))]
    CalledOff(String),
    /// This text has a game's shape, and was not read as one.
    #[error(
        "{} looks like a game; give it a line of its own, as in `Ana & Bo vs Cy & Di`, \
         or put # before it if it is none", excerpt(.0)
    )]
    UnreadGame(String),
    /// A row above the header names players.
    #[error("{} looks like a game but is above the header; move it down, or begin it with #", excerpt(.0))]
    AboveHeader(String),
    /// The first game may be the title of the others.
    #[error(
        "{} may be a title or a game; begin the line with #, or put the names in double quotes",
        excerpt(.0)
    )]
    TitleOrGame(String),
    /// A side begins with a word such as `Monday`, which may be a label or part of a name.
    #[error(
        "{} may begin with a label or with a name; \
         put a colon after the label, or the name in double quotes", excerpt(.0)
    )]
    LabelOrName(String),
    /// Both sides of this game end in a number, which may be a score or part of a name.
    #[error(
        "the numbers in {} may be scores or parts of names; \
         write the score at the end, as in 6-2, or put the names in double quotes", excerpt(.0)
    )]
    ScoresOrNames(String),
    /// A name is another player's name with something added, such as `Bo 6` beside `Bo`.
    #[error(
        "{} may be {} with a score or a remark; remove the ending, \
         or put the name in double quotes if this is another player",
        excerpt(name),
        excerpt(player)
    )]
    #[non_exhaustive]
    NameWithEnding {
        /// The longer name.
        name: String,
        /// The shorter name.
        player: String,
    },
    /// This cell has no heading above it.
    #[error(
        "{} is in a column that has no heading; add one, \
         or put quotes around a cell that holds the separator", excerpt(.0)
    )]
    StrayCell(String),
    /// This item is in a JSON list of games, but is not a game.
    #[error("{} is no game; give each side its own list, as in [[\"Ana\"], [\"Bo\"]]", excerpt(.0))]
    NoJsonGame(String),

    /// Games cannot be added to a file in this layout.
    #[error("games cannot be added to {0}; keep the schedule as text or CSV")]
    CannotAppend(Layout),
    /// The file's encoding has no way to write this character.
    #[error("the file's encoding has no {0:?}; save it as UTF-8")]
    CannotEncode(char),
    /// With the games added, the file would not read back as its old games and then the new ones.
    #[error("with that added, the file would not read back as its games")]
    WouldNotReadBack,
}

/// One column of a table, described so that a user can choose it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Column {
    /// The column's number, from 1.
    pub number: usize,
    /// The column's cell in the top row, which may or may not be a header.
    pub heading: String,
    /// Up to three different cells from below the top row.
    pub samples: Vec<String>,
    /// Whether its cells are names that another column has too.
    pub shares_names: bool,
}

/// A layout that the reader recognises, but cannot read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OtherLayout {
    /// A row and a column for each player.
    #[error("a crosstable, with a row and a column for each player")]
    Crosstable,
    /// Each game is spread over several rows.
    #[error("a table with a row for each player or team")]
    RowPerPlayer,
    /// A round on each line, as in `1-8, 2-7, 3-6, 4-5`.
    #[error("a pairing table, with several games such as 1-8 on a line")]
    PairingTable,
}

impl Error {
    /// What is wrong.
    pub fn kind(&self) -> &ErrorKind {
        &self.kind
    }

    /// The line at fault, or its row in a sheet, from 1. It is `None` for a fault of the whole file.
    pub fn line(&self) -> Option<u32> {
        self.line
    }

    /// The sheet, if the fault is in one.
    pub fn sheet(&self) -> Option<&str> {
        self.sheet.as_deref()
    }

    /// The options that would get past this error, and not change who played. If there are none, the
    /// file or the options given must be corrected.
    pub fn remedies(&self) -> Vec<Remedy> {
        use ErrorKind as Kind;
        match self.kind() {
            Kind::UnclearSides { proposal, .. } => vec![Remedy::ChooseSides(proposal.clone())],
            Kind::OneSide | Kind::NoSuchColumn { .. } | Kind::ColumnTwice(_) | Kind::NoHeadings => {
                vec![Remedy::ChooseSides(None)]
            }
            Kind::HeaderPlays(_) => vec![Remedy::NoHeader, Remedy::ChooseSides(None)],
            Kind::SeveralSheets(sheets) | Kind::NoSuchSheet { sheets, .. } => {
                vec![Remedy::ChooseSheet(sheets.clone())]
            }
            Kind::StrayCell(_) => vec![Remedy::ChooseSides(None)],
            // A tab divides cells, so this side is several columns.
            Kind::NotNames(side) if side.contains('\t') => vec![Remedy::ChooseSides(None)],
            _ => self.offers.clone(),
        }
    }

    /// JSON may be all on one line, so a fault in it has the number of its game as well.
    pub(crate) fn in_game(self, game: u32) -> Self {
        Self { game: Some(game), ..self }
    }

    pub(crate) fn in_sheet(self, sheet: &str) -> Self {
        Self { sheet: Some(sheet.to_owned()), ..self }
    }
}

impl ErrorKind {
    pub(crate) fn at(self, line: u32) -> Error {
        Error { line: Some(line), ..self.into() }
    }
}

impl From<Limit> for ErrorKind {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Self {
        Self { kind: Box::new(kind), line: None, game: None, sheet: None, offers: Vec::new() }
    }
}

impl From<Limit> for Error {
    fn from(limit: Limit) -> Self {
        ErrorKind::Limit(limit).into()
    }
}

impl From<DecodeError> for Error {
    fn from(error: DecodeError) -> Self {
        let line = match error {
            DecodeError::DamagedByte { line, .. } => Some(line as u32),
            _ => None,
        };
        Self { line, ..ErrorKind::Decode(error).into() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(sheet) = &self.sheet {
            write!(f, "sheet {}: ", excerpt(sheet))?;
        }
        match (self.line, self.game) {
            // Its own message has the line.
            _ if matches!(self.kind(), ErrorKind::Decode(_)) => {}
            (Some(line), Some(game)) => write!(f, "line {line}, game {game}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, _) => {}
        }
        self.kind.fmt(f)
    }
}

impl std::error::Error for Error {}

fn one_to_a_line(columns: &[Column]) -> String {
    let mut lines = String::new();
    for Column { number, heading, samples, .. } in columns {
        let line = format!("{number:>4} {}  {}", excerpt(heading), listing(samples.iter()));
        // Writing to a string cannot fail.
        let _ = write!(lines, "\n{}", printable(line.trim_end()));
    }
    lines
}
