//! How many courts a night has, and what they are called.

use std::fmt;
use std::str::FromStr;

use club_files::{Reading, court_name};

use super::error::NightError;
use crate::error::Error;
use crate::field;
use cards_report::parse;
use user_text::key;

/// The courts as an organiser gives them.
#[derive(Clone, Debug)]
pub(super) enum Courts {
    Count(u32),
    Named(Vec<String>),
}

/// Reads `3`, `enough`, or names with commas, as in `5,6,Centre` and `Centre,`.
impl FromStr for Courts {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if !text.contains(',') {
            return match field::courts(text.trim()) {
                Ok(count) => Ok(Self::Count(count)),
                Err(_) if matches!(parse::count(text), Err(parse::Error::NotANumber(_))) => {
                    Err(NightError::UnclearCourts(text.into()).into())
                }
                Err(error) => Err(error.into()),
            };
        }
        let mut names: Vec<String> = Vec::new();
        for typed in text.split(',').filter(|typed| !typed.trim().is_empty()) {
            let name = court_name(typed).ok_or_else(|| NightError::BadCourtName(typed.into()))?;
            if names.iter().any(|earlier| key(earlier) == key(name)) {
                return Err(NightError::CourtTwice(name.into()).into());
            }
            names.push(name.into());
        }
        Ok(Self::Named(names))
    }
}

impl fmt::Display for Courts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(field::ENOUGH_COURTS) => write!(f, "enough"),
            Self::Count(count) => write!(f, "{count}"),
            Self::Named(names) if names.len() == 1 => write!(f, "{},", names[0]),
            Self::Named(names) => write!(f, "{}", names.join(", ")),
        }
    }
}

impl Courts {
    /// The courts that were declared on a sheet.
    pub fn declared_on(sheet: &Reading) -> Option<Self> {
        sheet.memo.declared_courts.as_ref()?.parse().ok()
    }

    pub fn count(&self) -> u32 {
        match self {
            Self::Count(count) => *count,
            Self::Named(names) => names.len() as u32,
        }
    }
}

/// The names of a sheet's courts: those that were declared, or else those used, the latest first.
pub(super) fn names_on(sheet: &Reading) -> Vec<String> {
    if let Some(Courts::Named(names)) = Courts::declared_on(sheet) {
        return names;
    }
    let mut names: Vec<String> = Vec::new();
    for round in sheet.rounds().unwrap_or_default().iter().rev() {
        for name in round.games.iter().filter_map(|game| court_name(game.court()?)) {
            if !names.iter().any(|known| known == name) {
                names.push(name.into());
            }
        }
    }
    names
}

/// The first so many of these names. If they are too few, numbers go on from the highest.
pub(super) fn first_names(names: &[String], count: usize) -> Vec<String> {
    let highest = names.iter().filter_map(|name| name.parse::<u32>().ok()).max().unwrap_or(0);
    let more = (u64::from(highest) + 1..).map(|number| number.to_string());
    names.iter().cloned().chain(more).take(count).collect()
}
