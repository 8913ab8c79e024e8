//! Why a request was refused. The puzzles' own errors get the setting that is at fault here.

use std::fmt::Display;

use crate::parse;
use crate::setting::Setting;

/// Why a request was refused. Its message names the cause and the value at fault, and
/// [`Error::setting`] says which part of the request to change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    message: String,
    setting: Option<Setting>,
}

impl Error {
    /// The part of the request to change, or `None` if no single part is at fault.
    pub fn setting(&self) -> Option<Setting> {
        self.setting
    }

    /// Makes an error that is no single setting's fault.
    pub(crate) fn new(message: impl Display) -> Self {
        Self { message: message.to_string(), setting: None }
    }

    /// Makes an error that the user can mend by changing `setting`.
    pub(crate) fn at(setting: Setting, message: impl Display) -> Self {
        Self { message: message.to_string(), setting: Some(setting) }
    }
}

impl From<heap_trick::Error> for Error {
    fn from(error: heap_trick::Error) -> Self {
        use heap_trick::Error as Trick;
        let setting = match error {
            Trick::NoMiddle(_) => {
                let way_out = "use an odd number, or gather top, bottom or a number";
                return Self::at(Setting::Gather, format!("{error}; {way_out}"));
            }
            Trick::NoCards | Trick::TooManyCards { .. } => Setting::Cards,
            Trick::NoHeaps | Trick::MoreHeapsThanCards { .. } => Setting::Heaps,
            Trick::TooManyAbove { .. } => Setting::Gather,
            Trick::TooManyRounds(_) => Setting::Rounds,
            Trick::NoSuchPosition { .. } => Setting::Position,
            Trick::UnequalHeaps { .. } => Setting::Others,
            Trick::UnequalAnswers { .. } => Setting::Also,
            Trick::SpectatorCount(_) => Setting::Spectators,
            _ => return Self::new(error),
        };
        Self::at(setting, error)
    }
}

impl From<heap_trick::DeckError> for Error {
    fn from(error: heap_trick::DeckError) -> Self {
        heap_trick::Error::from(error).into()
    }
}

impl From<cards_core::Error> for Error {
    fn from(error: cards_core::Error) -> Self {
        Self::new(error)
    }
}

impl From<puzzles::pairs::Error> for Error {
    fn from(error: puzzles::pairs::Error) -> Self {
        Self::new(error)
    }
}

impl From<parse::Error> for Error {
    fn from(error: parse::Error) -> Self {
        Self::new(error)
    }
}
