//! How many courts a night has, and what they are called.

use std::collections::HashSet;
use std::fmt;
use std::str::FromStr;

use cards_report::parse;
use club_files::write::court_name;
use club_plan::nights::MAX_PLAYERS;
use serde::{Deserialize, Serialize};
use user_text::{excerpt, key};

use crate::error::Error;
use crate::field::{self, ENOUGH_COURTS};
use crate::setting::COURTS;

/// The courts as an organiser gives them. Parse `3`, `enough`, or names with commas, as in
/// `5,6,Centre`. One name needs a comma after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Courts {
    count: u32,
    /// It is empty if they were given as a number.
    names: Vec<String>,
}

impl FromStr for Courts {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let refusal = |name, cause| Error::at(COURTS, format!("{} {cause}", excerpt(name)));
        if !text.contains(',') {
            return match field::courts(text.trim()) {
                Ok(count) => Ok(Self { count, names: Vec::new() }),
                Err(_) if matches!(parse::count(text), Err(parse::Error::NotANumber(_))) => {
                    let advice = "to name courts, put commas between them, or after just one";
                    Err(refusal(text, format!("is no number of courts; {advice}")))
                }
                Err(error) => Err(error.into()),
            };
        }
        let mut names = Vec::new();
        let mut seen = HashSet::new();
        for typed in text.split(',').filter(|typed| !typed.trim().is_empty()) {
            let Some(name) = court_name(typed) else {
                return Err(refusal(
                    typed,
                    "cannot name a court; use plain words or a number".into(),
                ));
            };
            if !seen.insert(key(name)) {
                return Err(Error::at(
                    COURTS,
                    format!("the court {} is named twice", excerpt(name)),
                ));
            }
            names.push(name.to_owned());
        }
        Ok(Self { count: names.len() as u32, names })
    }
}

impl fmt::Display for Courts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.names[..] {
            [] if self.count == ENOUGH_COURTS => write!(f, "enough"),
            [] => write!(f, "{}", self.count),
            [name] => write!(f, "{name},"),
            names => write!(f, "{}", names.join(", ")),
        }
    }
}

impl TryFrom<String> for Courts {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

impl From<Courts> for String {
    fn from(courts: Courts) -> Self {
        courts.to_string()
    }
}

impl Courts {
    /// How many there are, or `None` if there are more than any night could fill.
    pub(super) fn limit(&self) -> Option<u32> {
        (self.count <= MAX_PLAYERS / 2).then_some(self.count)
    }

    pub(super) fn names(&self) -> Vec<String> {
        self.names.clone()
    }

    /// The first `count` of the `known` names. If they are too few, it adds numbers: 5 and 6 gain 7.
    pub(super) fn choose(known: &[String], count: u32) -> Vec<String> {
        let highest = known.iter().filter_map(|name| name.parse::<u32>().ok()).max().unwrap_or(0);
        let more = (u64::from(highest) + 1..).map(|number| number.to_string());
        Self::in_order(known.iter().cloned().chain(more).take(count as usize).collect())
    }

    /// Sorts the names if they are all numbers, as the reader of a sheet does.
    pub(super) fn in_order(mut names: Vec<String>) -> Vec<String> {
        if names.iter().all(|name| name.parse::<u32>().is_ok()) {
            names.sort_by_key(|name| name.parse::<u32>().ok());
        }
        names
    }

    pub(super) fn each_once(mut names: Vec<String>) -> Vec<String> {
        let mut seen = HashSet::new();
        names.retain(|name| seen.insert(key(name)));
        names
    }
}
