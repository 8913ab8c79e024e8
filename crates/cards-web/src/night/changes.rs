//! The changes that an organiser marks in the middle of a night, and then confirms.

use club_report::{Change, Error, Evening, History, Rename, field, setting};
use serde::Deserialize;
use ts_rs::TS;

use crate::fields;
use crate::names::listed;
use crate::prose::field_of;
use crate::refusal::Refusal;

/// A field that is blank changes nothing. If all are, the rounds to come are just planned again.
#[derive(Deserialize, TS)]
pub struct Changes {
    people: Vec<Person>,
    /// Those who join.
    names: String,
    courts: String,
    rounds: String,
    seed: String,
}

/// What the organiser now says of one player, in place of whatever the sheet says.
#[derive(Deserialize, TS)]
pub struct Person {
    name: String,
    /// Their fields are named for it, as `first-3`, `last-3` and `rename-3`.
    row: u32,
    new_name: String,
    status: Status,
    /// Their first round, if they are late.
    first: String,
    /// Their last round, if they leave early.
    last: String,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "snake_case")]
enum Status {
    /// They come and go as the sheet says.
    Unchanged,
    Here,
    Left,
    Removed,
}

impl Changes {
    /// The evening with these changes, after so many rounds have been played.
    pub fn apply_to(
        &self,
        evening: &Evening,
        played: u32,
        history: &History,
    ) -> Result<Evening, Refusal> {
        let mut changes = Vec::new();
        let rounds = fields::one("rounds", &self.rounds, field::night_length)?;
        changes.extend(rounds.map(Change::Rounds));
        changes.extend(fields::one("courts", &self.courts, str::parse)?.map(Change::Courts));
        for person in &self.people {
            changes.extend(person.coming_or_going()?);
        }
        for person in self.people.iter().filter(|person| !person.new_name.trim().is_empty()) {
            let rename = Rename { old: person.name.clone(), new: person.new_name.trim().into() };
            changes.push(Change::Rename(rename));
        }
        if !self.names.trim().is_empty() {
            changes.extend(listed(&self.names)?.into_iter().map(Change::Add));
        }
        if changes.is_empty() {
            changes.push(Change::Replan);
        }
        changes.push(Change::Played(played));
        let context = &mut fields::seeded(&self.seed)?;
        evening.apply(&changes, history, context).map_err(|error| refusal(&error, &self.people))
    }
}

impl Person {
    fn coming_or_going(&self) -> Result<Option<Change>, Refusal> {
        let name = self.name.clone();
        let first = fields::one(&self.field("first"), &self.first, field::night_round)?;
        let last = fields::one(&self.field("last"), &self.last, field::night_round)?;
        Ok(match self.status {
            Status::Unchanged => None,
            Status::Here => Some(Change::Stay { name, first, last }),
            Status::Left => Some(Change::Leave(name)),
            Status::Removed => Some(Change::Remove(name)),
        })
    }

    fn field(&self, which: &str) -> String {
        format!("{which}-{}", self.row)
    }
}

/// The error, beside the field that would mend it, which may be in one of these people's rows.
pub fn refusal(error: &Error, people: &[Person]) -> Refusal {
    let person = people.iter().find(|person| error.player() == Some(&person.name));
    let field = match (error.setting(), person) {
        (Some(setting::FIRST_ROUND), Some(person)) => person.field("first"),
        (Some(setting::LAST_ROUND), Some(person)) => person.field("last"),
        (Some(setting::RENAME), Some(person)) => person.field("rename"),
        (Some(setting), _) => field_of(setting),
        (None, _) => "names".into(),
    };
    Refusal::at(&field, error)
}
