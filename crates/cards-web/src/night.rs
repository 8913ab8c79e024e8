//! A club night. The page keeps it as a *sheet*: the JSON that the command prints and reads back.

use cards_report::pairs::{
    self, Changes, Club, NightError, NightRequest, PlannedNight, Players, Settling, Stay, WallSheet,
};
use cards_report::parse::field;
use cards_report::{Context, Table, write_json};
use club_files::{ListOptions, NamedRound, Options};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::fields;
use crate::prose::{Prose, field_of};
use crate::refusal::{Blame, Refusal};

#[derive(Deserialize, TS)]
pub struct Plan {
    names: String,
    team_size: String,
    courts: String,
    rounds: String,
    seed: String,
}

#[derive(Deserialize, TS)]
pub struct Replan {
    sheet: String,
    /// The first round that is not played yet, from 1.
    current: u32,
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
    /// Their fields are named for it, as `first-3` and `last-3`.
    row: u32,
    has_left: bool,
    /// Their first round, if they are late.
    first: String,
    /// Their last round, if they leave early.
    last: String,
}

#[derive(Deserialize, TS)]
pub struct Reopen {
    sheet: String,
}

/// The night in every form, so that printing or saving it takes no more work.
#[derive(Serialize, TS)]
pub struct Night {
    rounds: Vec<Round>,
    players: Vec<String>,
    /// The most courts that are filled in one round.
    courts: u32,
    prose: Prose,
    sheet: String,
    csv: String,
    wall: String,
}

#[derive(Serialize, TS)]
struct Round {
    games: Vec<[Vec<String>; 2]>,
    resting: Vec<String>,
    absent: Vec<String>,
}

impl Plan {
    pub fn answer(&self) -> Result<Night, Refusal> {
        let players = Players::parse_count(&self.names).blame("names")?;
        let players = match players {
            Some(count) => count,
            None => Players::Named(listed(&self.names)?),
        };
        let mut request = request(&self.courts, &self.rounds)?;
        request.team_size = fields::one("team_size", &self.team_size, field::team_size)?;
        let context = &mut fields::seeded(&self.seed)?;
        Night::new(&request.plan(&players, context).map_err(|error| refusal(&error))?, context)
    }
}

impl Replan {
    pub fn answer(&self) -> Result<Night, Refusal> {
        let request = request(&self.courts, &self.rounds)?;
        let mut changes = Changes::default();
        changes.played = self.current.saturating_sub(1);
        if !self.names.trim().is_empty() {
            changes.newcomers = listed(&self.names)?;
        }
        for change in &self.changes {
            changes.stays.push(change.stay()?);
        }
        let context = &mut fields::seeded(&self.seed)?;
        let night = request.replan_with(club(&self.sheet)?, &changes, context);
        Night::new(&night.map_err(|error| self.refusal(&error))?, context)
    }

    /// The error, beside the field that would mend it, which may be in one player's row.
    fn refusal(&self, error: &pairs::Error) -> Refusal {
        let (which, name) = match error {
            pairs::Error::Night(NightError::BadFirstRound(name, _)) => ("first", name),
            pairs::Error::Night(NightError::BadLastRound(name, _)) => ("last", name),
            _ => return refusal(error),
        };
        match self.changes.iter().find(|change| change.name == *name) {
            Some(change) => Refusal::at(&change.field(which), error),
            None => refusal(error),
        }
    }
}

impl Change {
    fn stay(&self) -> Result<Stay, Refusal> {
        let mut stay = Stay::default();
        stay.name.clone_from(&self.name);
        stay.has_left = self.has_left;
        stay.first = fields::one(&self.field("first"), &self.first, field::night_round)?;
        stay.last = fields::one(&self.field("last"), &self.last, field::night_round)?;
        Ok(stay)
    }

    fn field(&self, which: &str) -> String {
        format!("{which}-{}", self.row)
    }
}

impl Reopen {
    pub fn answer(&self) -> Result<Night, Refusal> {
        let plan = pairs::reopen(club(&self.sheet)?)?;
        Ok(Night { sheet: self.sheet.clone(), ..Night::new(&plan, &Context::new(0))? })
    }
}

impl Night {
    fn new(plan: &PlannedNight, context: &Context) -> Result<Self, Refusal> {
        let mut sheet = Vec::new();
        write_json(&mut sheet, plan, context.used_seed())?;
        let mut csv = Vec::new();
        plan.write_csv_file(&mut csv)?;
        let mut wall = Vec::new();
        plan.write_html(&mut wall)?;
        Ok(Self {
            rounds: plan.rounds().iter().map(Round::new).collect(),
            players: plan.players().map(String::from).collect(),
            courts: plan.court_count(),
            prose: Prose::of(plan)?,
            sheet: String::from_utf8(sheet)?,
            csv: String::from_utf8(csv)?,
            wall: String::from_utf8(wall)?,
        })
    }
}

impl Round {
    fn new(round: &NamedRound) -> Self {
        let owned = |names: &[&str]| names.iter().map(ToString::to_string).collect();
        Self {
            games: round.games.iter().map(|[one, other]| [owned(one), owned(other)]).collect(),
            resting: owned(&round.resting),
            absent: owned(&round.away),
        }
    }
}

fn request(courts: &str, rounds: &str) -> Result<NightRequest, Refusal> {
    let mut request = NightRequest::default();
    request.courts = fields::one("courts", courts, field::courts)?;
    request.rounds = fields::one("rounds", rounds, field::night_length)?;
    Ok(request)
}

fn listed(names: &str) -> Result<Vec<String>, Refusal> {
    let roster = club_files::read_list(names, &ListOptions::default()).blame("names")?;
    Ok((1..=roster.len()).map(|player| roster.name(player).to_owned()).collect())
}

fn club(sheet: &str) -> Result<Club, Refusal> {
    let reading = club_files::read_night(sheet, &Options::default())?;
    let nothing_to_settle = Settling { flag: |_| String::new(), advice: |_| String::new() };
    Ok(Club::new(reading, nothing_to_settle)?)
}

/// The error, beside the field that would mend it.
fn refusal(error: &pairs::Error) -> Refusal {
    Refusal::at(&error.setting().map_or("names".into(), field_of), error)
}
