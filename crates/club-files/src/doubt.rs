//! What the reader had to guess.

use std::fmt;

use crate::options::Remedy;
use user_text::{excerpt, listing};

/// Something that the reader had to guess, and its line. It prints as a sentence about the guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    pub(crate) line: u32,
    pub(crate) kind: DoubtKind,
    /// The remedies that the rest of the file shows to be safe.
    pub(crate) offers: Vec<Remedy>,
}

/// What the reader had to guess. Any text in a variant is copied from the user's file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DoubtKind {
    /// These sides were read as partners, though each may be one name.
    PartnersOrName(Vec<String>),
    /// These sides were read as partners, though they play against one name, and never alone.
    TwoAgainstOne(Vec<String>),
    /// These words beside a game were left out.
    UnexplainedWords(String),
    /// This text was passed over, though it may say who played.
    PassedOver(String),
    /// This line was read as a game, though it is unlike the others.
    OddGame(String),
    /// This name was read as a player, though it may be, or end in, a score or a remark.
    OddName(String),
    /// The column with this heading names players, and was left out.
    UnusedPlayers(String),
    /// The columns with these headings hold words of no known kind, and were left out.
    UnexplainedColumns(Vec<String>),
    /// This row was taken as the header, though it may be a game.
    HeaderOrGame(String),
    /// Each row was read as a game, though the column with this heading suggests that it is a team.
    RowsMayBeTeams(String),
    /// The JSON under this key was read as games, though it may be something else.
    UnknownKey(String),
    /// This sheet was left out, though it may hold games or names.
    UnreadSheet(String),
    /// Every game was counted, though some seem not to have been played. The line is the first's.
    #[non_exhaustive]
    PartlyPlayed {
        /// How many games seem not to have been played.
        unplayed: usize,
        /// How many games there are in all.
        games: usize,
    },
    /// This game was counted, though it is struck out.
    StruckOut(String),
    /// This game was read with uneven sides, though a cell may have been left empty by mistake.
    UnevenSides(String),
    /// This name was read as a player, though it may stand for a bye.
    MayBeBye(String),
    /// This was read as a game's score, though it may be the other side's, or not the final one.
    EitherSidesScore(String),
    /// This was not read as a game's score, though it may be one.
    UnreadScore(String),

    /// This line of a list was left out, as a title or a remark.
    LeftOut(String),
    /// This line of a list was read as a player, though it is unlike a name.
    MayBeNoPlayer(String),
    /// This name was left out, because it is struck out or the list says that they do not play.
    NotComing(String),
    /// This name was read as a player, though the list does not make it clear that they play.
    MayNotCome(String),
    /// This heading, such as `Reserves`, was left out with all the names below it.
    Reserves(String),
    /// These two names were read as two players, though they differ only by a slip of the finger.
    NearlyTheSame(String, String),
}

impl Doubt {
    /// What was guessed.
    pub fn kind(&self) -> &DoubtKind {
        &self.kind
    }

    /// The line of the guess, or its row in a sheet, from 1.
    pub fn line(&self) -> u32 {
        self.line
    }

    /// The options that would settle this doubt. If there are none, only a change to the file can.
    pub fn remedies(&self) -> Vec<Remedy> {
        match &self.kind {
            DoubtKind::UnusedPlayers(_)
            | DoubtKind::UnexplainedColumns(_)
            | DoubtKind::RowsMayBeTeams(_) => {
                vec![Remedy::ChooseSides(None)]
            }
            DoubtKind::HeaderOrGame(_) => vec![Remedy::NoHeader, Remedy::ChooseSides(None)],
            DoubtKind::UnreadSheet(sheet) => vec![Remedy::ChooseSheet(vec![sheet.clone()])],
            _ => self.offers.clone(),
        }
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.kind)
    }
}

impl fmt::Display for DoubtKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quoted = |texts: &[String]| listing(texts.iter().map(|text| format!("`{text}`")));
        f.write_str(&match self {
            Self::PartnersOrName(sides) => {
                format!("read {} as partners, but they never have other partners", quoted(sides))
            }
            Self::TwoAgainstOne(sides) => {
                format!("read {} as partners, but they play against one name", quoted(sides))
            }
            Self::UnexplainedWords(words) => {
                format!("left out {}; put # before a remark", excerpt(words))
            }
            Self::PassedOver(text) => {
                format!("passed over {}, which may say who played", excerpt(text))
            }
            Self::OddGame(text) => {
                format!("read {} as a game, but it is unlike the others", excerpt(text))
            }
            Self::OddName(name) => format!(
                "read {} as a name, but it may hold a score or a remark; \
                 put it in double quotes if it is right",
                excerpt(name),
            ),
            Self::UnusedPlayers(heading) => {
                format!("left out the column {}, which names players", excerpt(heading))
            }
            Self::UnexplainedColumns(headings) => {
                format!("left out what is under {}, taking it for no players", quoted(headings))
            }
            Self::HeaderOrGame(row) => {
                format!("took {} as the header, but it may be a game", excerpt(row))
            }
            Self::RowsMayBeTeams(heading) => format!(
                "read each row as a game, but {} suggests that its players are partners",
                excerpt(heading),
            ),
            Self::UnknownKey(key) => format!(
                "read each item under {} as a game; if that is right, call the key `games`",
                excerpt(key),
            ),
            Self::UnreadSheet(sheet) => {
                format!("left out the sheet {}, which may be the right one", excerpt(sheet))
            }
            Self::PartlyPlayed { unplayed, games } => format!(
                "counted every game, but {unplayed} of the {games} may not have been played, \
                 and this is the first"
            ),
            Self::StruckOut(game) => format!("counted {}, which is struck out", excerpt(game)),
            Self::UnevenSides(game) => {
                format!("read {} with uneven sides, but a player may be missing", excerpt(game))
            }
            Self::MayBeBye(name) => format!(
                "read {} as a player; write BYE if it is a bye, or else put it in double quotes",
                excerpt(name),
            ),
            Self::EitherSidesScore(score) => format!(
                "{} could be either side's score; write the final one, with the first side's figure first",
                excerpt(score),
            ),
            Self::UnreadScore(text) => {
                format!("left out {}; if it is the score, write it as in 21-15", excerpt(text))
            }
            Self::LeftOut(text) => format!("left out {}, taking it for no name", excerpt(text)),
            Self::MayBeNoPlayer(text) => format!(
                "read {} as a player, but it is unlike the others; \
                 remove it, or put it in double quotes if it is right",
                excerpt(text),
            ),
            Self::NotComing(name) => format!("left out {}, as not playing", excerpt(name)),
            Self::MayNotCome(name) => {
                format!("read {} as a player, but they may not be playing", excerpt(name))
            }
            Self::Reserves(heading) => {
                format!("left out {} and all below it, as not playing", excerpt(heading))
            }
            Self::NearlyTheSame(one, other) => {
                format!(
                    "read {} and {} as two players, but they may be one",
                    excerpt(one),
                    excerpt(other)
                )
            }
        })
    }
}
