//! The changes that an organiser makes in the middle of a night.

use cards_report::write_json;
use club_report::field;
use club_report::{Changes, NightError, Rename, Stay};
use serde::Deserialize;
use ts_rs::TS;

use super::{Night, Tonight, club, listed, refusal, request};
use crate::fields;
use crate::refusal::Refusal;

#[derive(Deserialize, TS)]
pub struct Replan {
    tonight: Tonight,
    /// The first round that is not played yet, from 1.
    current: u32,
    /// Whether the games that are planned can all stay, as they can when only a name changes.
    keeps_games: bool,
    changes: Vec<Change>,
    /// Those who join.
    names: String,
    courts: String,
    rounds: String,
    seed: String,
}

/// What the organiser now says of one player, in place of whatever the sheet says.
#[derive(Deserialize, TS)]
struct Change {
    name: String,
    /// Their fields are named for it, as `first-3`, `last-3` and `rename-3`.
    row: u32,
    /// It is blank if their name stays.
    new_name: String,
    status: Status,
    /// Their first round, if they are late.
    first: String,
    /// Their last round, if they leave early.
    last: String,
}

#[derive(Deserialize, PartialEq, TS)]
#[serde(rename_all = "snake_case")]
enum Status {
    /// They come and go as the sheet says.
    Unchanged,
    Here,
    Left,
    Removed,
}

impl Replan {
    pub fn answer(&self) -> Result<Night, Refusal> {
        let mut request = request(&self.courts, &self.rounds, &self.tonight.history)?;
        let (scored, _) = self.tonight.with_scores()?;
        let mut changes = Changes::default();
        let played = if self.keeps_games {
            scored.rounds().len() as u32
        } else {
            self.current.saturating_sub(1)
        };
        changes.played = played.min(request.rounds.unwrap_or(u32::MAX));
        if !self.names.trim().is_empty() {
            changes.newcomers = listed(&self.names)?;
        }
        for change in &self.changes {
            if !change.new_name.trim().is_empty() {
                request.renames.push(Rename::new(&change.name, change.new_name.trim()));
            }
            match change.status {
                Status::Unchanged => {}
                Status::Removed => request.without.push(change.name.clone()),
                Status::Here | Status::Left => changes.stays.push(change.stay()?),
            }
        }
        let mut sheet = Vec::new();
        write_json(&mut sheet, &scored, None)?;
        let context = &mut fields::seeded(&self.seed)?;
        let night = request.replan_with(club(sheet)?, &changes, context);
        Night::new(
            &night.map_err(|error| self.refusal(&error))?,
            self.tonight.ranking(),
            context.used_seed(),
        )
    }

    /// The error, beside the field that would mend it, which may be in one player's row.
    fn refusal(&self, error: &club_report::Error) -> Refusal {
        let named = |name: &str| self.changes.iter().find(|change| change.name == name);
        let (which, change) = match error {
            club_report::Error::Night(NightError::BadFirstRound(name, _)) => ("first", named(name)),
            club_report::Error::Night(NightError::BadLastRound(name, _)) => ("last", named(name)),
            club_report::Error::Night(NightError::NameTaken(name)) => {
                ("rename", self.changes.iter().rfind(|change| change.new_name.trim() == name))
            }
            _ => ("", None),
        };
        change.map_or_else(|| refusal(error), |change| Refusal::at(&change.field(which), error))
    }
}

impl Change {
    fn stay(&self) -> Result<Stay, Refusal> {
        let mut stay = Stay::default();
        stay.name.clone_from(&self.name);
        stay.has_left = self.status == Status::Left;
        stay.first = fields::one(&self.field("first"), &self.first, field::night_round)?;
        stay.last = fields::one(&self.field("last"), &self.last, field::night_round)?;
        Ok(stay)
    }

    fn field(&self, which: &str) -> String {
        format!("{which}-{}", self.row)
    }
}
