//! A club night. The page keeps its [`Evening`] as a *sheet*: the JSON that the command prints.

mod changes;
mod entered;
mod files;
mod view;

use club_files::Options;
use club_report::{Evening, History, NightRequest, PlannedNight, Players, field};
use serde::Deserialize;
use ts_rs::TS;

use crate::fields;
use crate::names::listed;
use crate::refusal::{Blame, Refusal};
use changes::{Changes, refusal};
use entered::Entered;
pub use files::{Earlier, earlier_night, open};
pub use view::Night;

#[derive(Deserialize, TS)]
pub struct Plan {
    names: String,
    team_size: String,
    courts: String,
    rounds: String,
    /// The JSON of each earlier night.
    history: Vec<String>,
    seed: String,
}

/// The one question about a night in play: what it is with these entries and changes.
#[derive(Deserialize, TS)]
pub struct Tonight {
    sheet: String,
    entered: Entered,
    changes: Option<Changes>,
    history: Vec<String>,
}

impl Plan {
    pub fn answer(&self) -> Result<Night, Refusal> {
        let players = match Players::parse_count(&self.names).blame("names")? {
            Some(count) => count,
            None => Players::Named(listed(&self.names)?),
        };
        let courts = if self.courts.trim().is_empty() { "enough" } else { &self.courts };
        let mut request = NightRequest::default();
        request.courts = Some(courts.parse().blame("courts")?);
        request.rounds = fields::one("rounds", &self.rounds, field::night_length)?;
        request.team_size = fields::one("team_size", &self.team_size, field::team_size)?;
        request.history = history(&self.history)?;
        let context = &mut fields::seeded(&self.seed)?;
        let night = request.plan(&players, context).map_err(|error| refusal(&error, &[]))?;
        Night::new(&night, Vec::new(), context.used_seed())
    }
}

impl Tonight {
    pub fn answer(&self) -> Result<Night, Refusal> {
        let history = history(&self.history)?;
        let evening: Evening = serde_json::from_str(&self.sheet)?;
        let (mut evening, faults) = self.entered.apply_to(&evening)?;
        if let Some(changes) = &self.changes {
            // A round with half a score is under way, so it is kept too.
            let played = evening.played().max(entered::last_typed(&evening, &faults));
            evening = changes.apply_to(&evening, played, &history)?;
        }
        Night::new(&PlannedNight::new(evening, &history)?, faults, None)
    }
}

fn history(nights: &[String]) -> Result<History, Refusal> {
    let unread =
        |error| Refusal::at_setting(None, format!("an earlier night cannot be read: {error}"));
    let mut history = History::default();
    for night in nights {
        history.add_file(night.as_bytes(), &Options::default()).map_err(unread)?;
    }
    Ok(history)
}
