//! A night in every form, so that drawing, printing or saving it takes no more work.

use cards_report::{Table, write_json};
use club_report::{PlannedNight, Ranking, Round, WallSheet};
use serde::Serialize;
use ts_rs::TS;

use super::entered::{ScoreFault, last_typed};
use crate::names::as_list;
use crate::prose::Prose;
use crate::refusal::Refusal;

#[derive(Serialize, TS)]
pub struct Night {
    #[ts(type = "Array<reports.Round>")]
    rounds: Vec<Round>,
    /// How many rounds are over or under way. No change touches them.
    played: u32,
    /// The last round with anything in its boxes, or 0.
    last_typed: u32,
    faults: Vec<ScoreFault>,
    players: Vec<String>,
    /// The players, as they would be typed for another night.
    list: String,
    /// The courts as they were declared. It is empty if they were not.
    declared_courts: String,
    /// Each of the club's courts, and whether it is in use.
    courts: Vec<(String, bool)>,
    prose: Prose,
    headings: Vec<String>,
    /// Each player's place and name, and their figures under the headings.
    standings: Vec<(u32, String, Vec<String>)>,
    /// How the standings are ranked, and what they leave out.
    ranking: Prose,
    by_points: bool,
    sheet: String,
    csv: String,
    wall: String,
}

impl Night {
    pub(super) fn new(
        night: &PlannedNight,
        faults: Vec<ScoreFault>,
        seed: Option<u64>,
    ) -> Result<Self, Refusal> {
        let mut sheet = Vec::new();
        write_json(&mut sheet, night, seed)?;
        let mut csv = Vec::new();
        night.write_csv_file(&mut csv)?;
        let mut wall = Vec::new();
        night.write_html(&mut wall)?;
        let evening = &night.evening;
        let last_typed = last_typed(evening, &faults);
        let standings = evening.standings();
        let rows = standings.rows.iter();
        Ok(Self {
            rounds: evening.rounds().to_vec(),
            played: evening.played().max(last_typed),
            last_typed,
            faults,
            players: evening.players().to_vec(),
            list: as_list(evening.players()),
            declared_courts: evening.declared_courts().map_or(String::new(), ToString::to_string),
            courts: evening.courts(),
            prose: Prose::of(night)?,
            headings: standings.headings().into_iter().map(String::from).collect(),
            standings: rows.map(|row| (row.rank as u32, row.name.clone(), row.figures())).collect(),
            ranking: Prose::of(&standings)?,
            by_points: evening.ranking() == Ranking::Points,
            sheet: String::from_utf8(sheet)?,
            csv: String::from_utf8(csv)?,
            wall: String::from_utf8(wall)?,
        })
    }
}
