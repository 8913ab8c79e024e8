//! A club night. The page keeps it as a *sheet*: the JSON that the command prints and reads back.

mod files;
mod replan;
mod view;

use club_files::{ListOptions, Options, Score};
use club_report::field;
use club_report::{Club, NightRequest, PlannedNight, Players, Ranking};
use serde::Deserialize;
use ts_rs::TS;

use crate::fields;
use crate::file::SETTLING;
use crate::prose::{Line, field_of};
use crate::refusal::{Blame, Refusal};
pub use files::{Earlier, earlier_night, open};
pub use replan::Replan;
pub use view::Night;
use view::ScoreFault;

#[derive(Deserialize, TS)]
pub struct Plan {
    names: String,
    team_size: String,
    courts: String,
    rounds: String,
    /// The games of each earlier night.
    history: Vec<String>,
    seed: String,
}

/// A night as it stands: its sheet, and the scores that were typed since the sheet was made.
#[derive(Deserialize, TS)]
pub struct Tonight {
    sheet: String,
    scores: Vec<TypedScore>,
    history: Vec<String>,
    by_points: bool,
}

#[derive(Deserialize, TS)]
struct TypedScore {
    /// The round and the game count from 1.
    round: u32,
    game: u32,
    /// It is blank to take a score away.
    text: String,
}

impl Plan {
    pub fn answer(&self) -> Result<Night, Refusal> {
        let players = match Players::parse_count(&self.names).blame("names")? {
            Some(count) => count,
            None => Players::Named(listed(&self.names)?),
        };
        let mut request = request(&self.courts, &self.rounds, &self.history)?;
        request.team_size = fields::one("team_size", &self.team_size, field::team_size)?;
        let context = &mut fields::seeded(&self.seed)?;
        let night = request.plan(&players, context).map_err(|error| refusal(&error))?;
        Night::new(&night, Ranking::Wins, context.used_seed())
    }
}

impl Tonight {
    pub fn answer(&self) -> Result<Night, Refusal> {
        let (night, faults) = self.with_scores()?;
        Ok(Night::new(&night, self.ranking(), None)?.with_faults(faults))
    }

    /// The night with the typed scores in it. One that is no score changes nothing, and is a fault.
    fn with_scores(&self) -> Result<(PlannedNight, Vec<ScoreFault>), Refusal> {
        let mut night = request("", "", &self.history)?.reopen(club(&self.sheet)?)?;
        let mut faults = Vec::new();
        for &TypedScore { round, game, ref text } in &self.scores {
            match (!text.trim().is_empty()).then(|| text.parse::<Score>()).transpose() {
                Ok(score) => night.set_score(round as usize, game as usize, score)?,
                Err(error) => faults.push(ScoreFault {
                    round,
                    game,
                    sentence: Line::sentence(&error.to_string()),
                }),
            }
        }
        Ok((night, faults))
    }

    fn ranking(&self) -> Ranking {
        if self.by_points { Ranking::Points } else { Ranking::Wins }
    }
}

fn request(courts: &str, rounds: &str, history: &[String]) -> Result<NightRequest, Refusal> {
    let mut request = NightRequest::default();
    if !courts.trim().is_empty() {
        request.declare_courts(courts).blame("courts")?;
    }
    request.rounds = fields::one("rounds", rounds, field::night_length)?;
    for games in history {
        let night = club_files::read_night(games, &Options::default());
        let unread =
            |error| Refusal::at_setting(None, format!("an earlier night cannot be read: {error}"));
        request.history.add(night.map_err(unread)?);
    }
    Ok(request)
}

fn listed(names: &str) -> Result<Vec<String>, Refusal> {
    let roster = club_files::read_list(names, &ListOptions::default()).blame("names")?;
    Ok((1..=roster.len()).map(|player| roster.name(player).to_owned()).collect())
}

fn club(sheet: impl AsRef<[u8]>) -> Result<Club, Refusal> {
    Ok(Club::new(club_files::read_night(sheet, &Options::default())?, SETTLING)?)
}

/// The error, beside the field that would mend it.
fn refusal(error: &club_report::Error) -> Refusal {
    Refusal::at(&error.setting().map_or("names".into(), field_of), error)
}
