//! The games that a club's file still needs, as `cards pairs complete` plans them.

use cards_report::Table;
use club_report::field;
use club_report::{Club, PlanRequest, WallSheet};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::fields;
use crate::file::{Choices, File, SETTLING};
use crate::refusal::Refusal;

/// The page draws only so many games. The sheet and the download have them all.
const MOST_DRAWN: usize = 200;

#[derive(Deserialize, TS)]
pub struct Missing {
    choices: Choices,
    team_size: String,
    seed: String,
}

#[derive(Serialize, TS)]
pub struct Games {
    drawn: Vec<[Vec<String>; 2]>,
    count: u32,
    is_shortest: bool,
    csv: String,
    wall: String,
}

impl Missing {
    pub fn answer(&self, file: File) -> Result<Games, Refusal> {
        let mut options = self.choices.options(file);
        // A game that is listed need not be planned again.
        options.planned = !options.only_played;
        let club = Club::new(club_report::read(file.bytes, &options)?, SETTLING)?;
        let mut request = PlanRequest::default();
        request.team_size = fields::one("team_size", &self.team_size, field::team_size)?;
        let plan = request.complete(club, &mut fields::seeded(&self.seed)?);
        let plan = plan.map_err(|error| Refusal::at("team_size", error))?;

        let mut csv = Vec::new();
        plan.write_csv_file(&mut csv)?;
        let mut wall = Vec::new();
        plan.write_html(&mut wall)?;
        let games = plan.games();
        let owned = |names: &Vec<&str>| names.iter().map(ToString::to_string).collect();
        Ok(Games {
            drawn: games.iter().take(MOST_DRAWN).map(|sides| sides.each_ref().map(owned)).collect(),
            count: games.len() as u32,
            is_shortest: plan.shortest,
            csv: String::from_utf8(csv)?,
            wall: String::from_utf8(wall)?,
        })
    }
}
