//! Why the reader stopped: something is wrong with a file, or it can be read in two ways.

use std::fmt;

use user_text::{NotText, excerpt, listing, printable};

use super::layout::Layout;
use super::limits::Limit;
use super::options::{Proposal, Remedy};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a file or a game was not read, and where. If [`remedies`](Self::remedies) lists any, it is a
/// question, and those options answer it. Otherwise the message says what to change in the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub(crate) fault: Box<Fault>,
    pub(crate) line: Option<u32>,
    pub(crate) sheet: Option<String>,
    pub(crate) columns: Vec<Column>,
    /// Whether no game that could count is lost if the file's bad games are skipped.
    pub(crate) is_safe_to_skip: bool,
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
    /// The side whose players the column seems to hold, from 1.
    pub side: Option<usize>,
}

/// What is wrong. Any text in a variant is copied from the user's file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    // The file as a whole.
    #[error(transparent)]
    NotText(#[from] NotText),
    #[error(transparent)]
    Limit(#[from] Limit),
    #[error("the JSON is not valid ({0}); correct it there")]
    InvalidJson(String),
    #[error("the key {} is in one object twice; merge the two, or rename one", excerpt(.0))]
    RepeatedKey(String),
    #[error("the input is not a readable xlsx, xls or ods workbook ({}); save it as CSV", printable(.0))]
    InvalidWorkbook(String),
    #[error("a quote in {} is not closed in its row; close it or remove it", excerpt(.0))]
    StrayQuote(String),
    #[error("a tag or a comment of PGN is not closed; close it")]
    OpenPgn,
    #[error("this is a pairing table, with games such as 1-8 in a line; write each as `1 vs 8`")]
    PairingTable,
    #[error("no games found; write lines such as `Ana & Bo vs Cy & Di`, or a table with a header")]
    NoGames,
    #[error("no valid games found; {0}")]
    NoValidGames(String),
    #[error("no game has a result or is marked as played; mark some, or count every game")]
    NonePlayed,

    // The options.
    #[error("there is no encoding {}; try a name such as windows-1250 or shift_jis", excerpt(.0))]
    NoSuchEncoding(String),
    #[error("the input is not valid {0}; choose another encoding")]
    NotInEncoding(&'static str),
    #[error("there is no sheet {}; the sheets are {}", excerpt(.0), listing(.1.iter()))]
    NoSuchSheet(String, Vec<String>),
    #[error("there is no column {} among these:", excerpt(.0))]
    NoSuchColumn(String),
    #[error("a game has two or more sides, but only one is chosen")]
    OneSide,
    #[error("column {0} is chosen twice; give each side, and the score, its own columns")]
    ColumnTwice(usize),
    #[error("columns are chosen, but the input is no table")]
    NoTable,
    #[error("a sheet is chosen, but the input is no workbook")]
    NoWorkbook,

    // Questions.
    #[error("several sheets could be meant: {}", listing(.0.iter()))]
    SeveralSheets(Vec<String>),
    #[error("the sides are not clear from these columns:")]
    UnclearSides(Option<Proposal>),
    #[error("the score is not clear from these columns:")]
    UnclearScore,
    #[error("some of these columns may be the score, and the games that lack it still to play:")]
    UnclearPlayed,
    #[error("either side may have the first figure of the score; choose the sides in its order:")]
    WhoseFirst,
    #[error("{} may be the header or a game", excerpt(.0))]
    HeaderOrGame(String, Proposal),
    #[error("{} may be one name, or partners", excerpt(.0))]
    NameOrPartners(String),
    #[error("what follows the comma in {} may be a name or a remark; put # before a remark", excerpt(.0))]
    NameOrRemark(String),
    #[error(
        "the numbers in {} may be the score or parts of names; write a score as in `Ana vs Bo 6-2`",
        excerpt(.0)
    )]
    NameOrScore(String),
    #[error("{} and {} may be one player or two; if one, write the name in one way", excerpt(.0), excerpt(.1))]
    OneNameOrTwo(String, String),
    #[error("this game has no result, and others say who won, so it may be still to play")]
    PlayedOrNot,

    // One game.
    #[error("{} lacks a side; name its players, or write BYE", excerpt(.0))]
    MissingSide(String),
    #[error("a name is missing in {}; add it, or remove the sign beside it", excerpt(.0))]
    MissingName(String),
    #[error("a name is blank; fill it in or remove it")]
    BlankName,
    #[error(
        "{} does not read as names; remove what is not part of one, join partners with &, \
         or put each name in double quotes", excerpt(.0)
    )]
    NotNames(String),
    #[error("{} is a spreadsheet's error, not a name; mend the formula", excerpt(.0))]
    SpreadsheetError(String),
    #[error("a formula has no stored value; open the workbook in a spreadsheet, and save it again")]
    NoStoredValue,
    #[error("{} is in this game twice; give each player a name of their own", excerpt(.0))]
    PlayerTwice(String),
    #[error("{} may call off a game that has a result; remove one or the other", excerpt(.0))]
    CalledOff(String),
    #[error("{} may call off the games below it; mark each one, or remove this line", excerpt(.0))]
    CalledOffBelow(String),
    #[error(
        "{} looks like a game; give it a line of its own, as in `Ana & Bo vs Cy & Di 6-2`, \
         or put # before it if it is none", excerpt(.0)
    )]
    UnreadGame(String),
    #[error("{} may be a title; put # before it, or the names in double quotes", excerpt(.0))]
    TitleOrGame(String),
    #[error(
        "{} is in a column that has no heading; add one, \
         or put quotes around a cell that holds the separator", excerpt(.0)
    )]
    StrayCell(String),
    #[error("{} is no score; write it as in 21-15, or 6-2 4-6 7-5", excerpt(.0))]
    NoScore(String),
    #[error("{} may be the score or not; write a score as in 21-15, and put anything else before the names", excerpt(.0))]
    ScoreOrNot(String),
    #[error("it is not clear who won; name the winner, or end the score with W-L or L-W")]
    WhoWon,
    #[error("this game's results disagree about who won; correct one")]
    ResultsDisagree,
    #[error(
        "this game is in no round; put a line such as `Round 1` above each round, \
         or give the table a column headed Round"
    )]
    NoRound,

    // A list of names.
    #[error("no names found; write one on each line, or a table with a column headed Name")]
    NoNames,
    #[error("it is not clear which of these columns has the names:")]
    UnclearColumn,
    #[error("{} is on the list twice; give each player a name of their own", excerpt(.0))]
    NameTwice(String),
    #[error("{} may be a player or not; put # before it, or the name in double quotes", excerpt(.0))]
    PlayerOrNot(String),
    #[error("the numbers start again at {}, so these may be players or another list", excerpt(.0))]
    SecondList(String),
    #[error("{} may be more than a name; give each name a line of its own, or put it in double quotes", excerpt(.0))]
    NotOneName(String),
    #[error("a chat's messages may be names or replies; write one name on each line")]
    Chat,

    // Adding games.
    #[error("games cannot be added to {0}; keep the schedule as text or CSV")]
    CannotAppend(Layout),
    #[error("the file's encoding has no {0:?}; save it as UTF-8")]
    CannotEncode(char),
    #[error("with that added, the file would not read back as its games")]
    WouldNotReadBack,
}

impl Error {
    /// The line at fault, or its row in a sheet, from 1. It is `None` for a fault of the whole file.
    pub fn line(&self) -> Option<u32> {
        self.line
    }

    /// The sheet, if the fault is in one.
    pub fn sheet(&self) -> Option<&str> {
        self.sheet.as_deref()
    }

    /// The message, without the list of columns that follows some, for a front end that draws them.
    pub fn headline(&self) -> String {
        let sheet = self.sheet.as_ref().map(|sheet| format!("sheet {}: ", excerpt(sheet)));
        let line = self.line.map(|line| format!("line {line}: "));
        format!("{}{}{}", sheet.unwrap_or_default(), line.unwrap_or_default(), self.fault)
    }

    /// The columns that the message lists. Most errors list none.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// Whether the reader could see no games at all, as in a list of names.
    pub fn found_no_games(&self) -> bool {
        matches!(*self.fault, Fault::NoGames | Fault::UnclearSides(_))
    }

    /// The options that answer this error's question, or get past it.
    pub fn remedies(&self) -> Vec<Remedy> {
        match &*self.fault {
            Fault::UnclearSides(proposal) => vec![Remedy::ChooseSides(proposal.clone())],
            Fault::OneSide | Fault::StrayCell(_) | Fault::WhoseFirst => {
                vec![Remedy::ChooseSides(None)]
            }
            Fault::HeaderOrGame(_, proposal) => {
                vec![Remedy::NoHeader, Remedy::ChooseSides(Some(proposal.clone()))]
            }
            Fault::UnclearScore => vec![Remedy::ChooseScore],
            Fault::UnclearPlayed => vec![Remedy::ChooseScore, Remedy::Planned],
            Fault::UnclearColumn => vec![Remedy::ChooseColumn],
            Fault::SeveralSheets(sheets) | Fault::NoSuchSheet(_, sheets) => {
                vec![Remedy::ChooseSheet(sheets.clone())]
            }
            Fault::NameOrPartners(_) | Fault::NameOrRemark(_) => {
                vec![Remedy::WholeNames, Remedy::SplitNames]
            }
            Fault::OneNameOrTwo(..) | Fault::NameOrScore(_) => vec![Remedy::WholeNames],
            Fault::PlayedOrNot => vec![Remedy::OnlyPlayed, Remedy::Planned],
            Fault::PlayerOrNot(_) | Fault::SecondList(_) => vec![Remedy::ChooseOddLines],
            _ if self.is_safe_to_skip => vec![Remedy::SkipInvalid],
            _ => Vec::new(),
        }
    }
}

impl Fault {
    pub fn at(self, line: u32) -> Error {
        Error { line: Some(line), ..Error::from(self) }
    }

    /// Whether a row with this fault cannot be a game as it stands, so that skipping it loses none.
    pub fn is_no_game(&self) -> bool {
        matches!(self, Self::MissingSide(_) | Self::PlayerTwice(_) | Self::SpreadsheetError(_))
    }
}

impl<T: Into<Fault>> From<T> for Error {
    fn from(fault: T) -> Self {
        let fault = Box::new(fault.into());
        Self { fault, line: None, sheet: None, columns: Vec::new(), is_safe_to_skip: false }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.headline())?;
        for Column { number, heading, samples, .. } in &self.columns {
            let line = format!("\n{number:>4} {}  {}", excerpt(heading), listing(samples.iter()));
            f.write_str(line.trim_end())?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}
