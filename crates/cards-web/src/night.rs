//! A club night. The page keeps it as a *sheet*: the JSON that the command prints and reads back.

use std::ops::RangeInclusive;

use cards_report::pairs::{
    self, Absence, Club, NightRequest, PlannedNight, Players, Settling, WallSheet,
};
use cards_report::parse::field;
use cards_report::{Context, Table, write_json};
use club_files::text::excerpt;
use club_files::{ListError, ListOptions, Options, Reading};
use serde::{Deserialize, Serialize};

use crate::fields;
use crate::prose::Prose;
use crate::refusal::{Blame, Refusal, field_of};

#[derive(Deserialize)]
pub struct Plan {
    names: String,
    team_size: String,
    courts: String,
    rounds: String,
    seed: String,
}

#[derive(Deserialize)]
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
#[derive(Deserialize)]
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

#[derive(Deserialize)]
pub struct Reopen {
    sheet: String,
}

/// The night in every form, so that printing or saving it takes no more work.
#[derive(Serialize)]
pub struct Night {
    plan: PlannedNight,
    prose: Prose,
    sheet: String,
    csv: String,
    wall: String,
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
        Night::new(request.plan(&players, context).map_err(|error| refusal(&error))?, context)
    }
}

impl Replan {
    pub fn answer(&self) -> Result<Night, Refusal> {
        let mut request = request(&self.courts, &self.rounds)?;
        let reading = read_sheet(&self.sheet)?;
        let rounds = *request.rounds.get_or_insert(reading.rounds()?.len() as u32);
        if rounds < self.current {
            let cause = format!("the night must reach round {} to be replanned", self.current);
            return Err(Refusal::at("rounds", cause));
        }

        // A blank field means enough courts, and not as many as the sheet has used so far.
        request.courts.get_or_insert(field::ENOUGH_COURTS);

        let mut joining = self.newcomers(&reading)?;
        for change in &self.changes {
            // They join afresh, which drops the absences that the sheet has for them.
            joining.push(change.name.clone());
            request.away.extend(change.absences(self.current, rounds)?);
        }
        let keep = Some(self.current.saturating_sub(1));
        let context = &mut fields::seeded(&self.seed)?;
        let night = request.replan(club(reading)?, keep, &Players::Named(joining), context);
        Night::new(night.map_err(|error| refusal(&error))?, context)
    }

    fn newcomers(&self, reading: &Reading) -> Result<Vec<String>, Refusal> {
        if self.names.trim().is_empty() {
            return Ok(Vec::new());
        }
        let names = listed(&self.names)?;
        if let Some(name) = names.iter().find(|name| reading.roster().find(name).is_some()) {
            let remedy = "mark them Here above, or give the newcomer another name";
            let cause = format!("{} is a player already; {remedy}", excerpt(name));
            return Err(Refusal::at("names", cause));
        }
        Ok(names)
    }
}

impl Change {
    fn absences(&self, current: u32, rounds: u32) -> Result<Vec<Absence>, Refusal> {
        if self.has_left {
            return Ok(vec![Absence::new(&self.name, current, None)]);
        }
        let first = self.round("first", &self.first, current..=rounds)?.unwrap_or(current);
        let last = self.round("last", &self.last, first..=rounds)?.unwrap_or(rounds);
        let mut absences = Vec::new();
        if first > current {
            absences.push(Absence::new(&self.name, current, Some(first - 1)));
        }
        if last < rounds {
            absences.push(Absence::new(&self.name, last + 1, None));
        }
        Ok(absences)
    }

    fn round(
        &self,
        which: &str,
        text: &str,
        allowed: RangeInclusive<u32>,
    ) -> Result<Option<u32>, Refusal> {
        let field = format!("{which}-{}", self.row);
        let round = fields::one(&field, text, field::night_round)?;
        if round.is_some_and(|round| !allowed.contains(&round)) {
            let (first, last) = allowed.into_inner();
            return Err(Refusal::at(&field, format!("give a round from {first} to {last}")));
        }
        Ok(round)
    }
}

impl Reopen {
    /// To keep every round, and plan no more, gives the night as it was.
    pub fn answer(&self) -> Result<Night, Refusal> {
        let reading = read_sheet(&self.sheet)?;
        let mut request = NightRequest::default();
        request.rounds = Some(reading.rounds()?.len() as u32);
        let context = &mut Context::new(0);
        let night = request.replan(club(reading)?, None, &Players::Named(Vec::new()), context)?;
        Ok(Night { sheet: self.sheet.clone(), ..Night::new(night, context)? })
    }
}

impl Night {
    fn new(plan: PlannedNight, context: &Context) -> Result<Self, Refusal> {
        let mut sheet = Vec::new();
        write_json(&mut sheet, &plan, context.used_seed())?;
        let mut csv = Vec::new();
        plan.write_csv_file(&mut csv)?;
        let mut wall = Vec::new();
        plan.write_html(&mut wall)?;
        Ok(Self {
            prose: Prose::of(&plan)?.without_comment_signs(),
            sheet: String::from_utf8(sheet)?,
            csv: String::from_utf8(csv)?,
            wall: String::from_utf8(wall)?,
            plan,
        })
    }
}

fn request(courts: &str, rounds: &str) -> Result<NightRequest, Refusal> {
    let mut request = NightRequest::default();
    request.courts = fields::one("courts", courts, field::courts)?;
    request.rounds = fields::one("rounds", rounds, field::night_length)?;
    Ok(request)
}

fn listed(names: &str) -> Result<Vec<String>, Refusal> {
    let roster = club_files::read_list(names, &ListOptions::default()).map_err(|error| {
        let remedy = match error {
            ListError::UnclearColumn(_) => "; paste only that column, or head it Name",
            _ => "",
        };
        Refusal::at("names", format!("{error}{remedy}"))
    })?;
    Ok((1..=roster.len()).map(|player| roster.name(player).to_owned()).collect())
}

fn read_sheet(sheet: &str) -> Result<Reading, club_files::Error> {
    club_files::read_night(sheet, &Options::default())
}

fn club(reading: Reading) -> Result<Club, pairs::Error> {
    let nothing_to_settle = Settling { flag: |_| String::new(), advice: |_| String::new() };
    Club::new(reading, nothing_to_settle)
}

/// The error, beside the field that would mend it.
fn refusal(error: &pairs::Error) -> Refusal {
    Refusal::at(&error.setting().map_or("names".into(), field_of), error)
}
