//! A night in every form, so that drawing, printing or saving it takes no more work.

use cards_report::{Table, write_json};
use club_files::NamedRound;
use club_report::{PlannedNight, Ranking, Standing};
use serde::Serialize;
use ts_rs::TS;

use crate::prose::{Line, Prose};
use crate::refusal::Refusal;

#[derive(Serialize, TS)]
pub struct Night {
    rounds: Vec<Round>,
    players: Vec<String>,
    /// The courts as they were declared, or else the most that are filled in one round.
    courts: String,
    /// How many rounds were kept from the sheet before.
    kept: u32,
    prose: Prose,
    standings: Vec<Rank>,
    /// How the standings are ranked, and what they leave out.
    ranking: Prose,
    faults: Vec<ScoreFault>,
    sheet: String,
    csv: String,
    wall: String,
}

#[derive(Serialize, TS)]
struct Round {
    games: Vec<CourtGame>,
    resting: Vec<String>,
    absent: Vec<String>,
}

#[derive(Serialize, TS)]
struct CourtGame {
    court: String,
    sides: [Vec<String>; 2],
    /// It is empty if there is none.
    score: String,
}

#[derive(Serialize, TS)]
struct Rank {
    place: u32,
    name: String,
    /// Played, won, drawn, lost, for and against.
    figures: [String; 6],
}

/// Why what was typed for a game is no score.
#[derive(Serialize, TS)]
pub struct ScoreFault {
    pub round: u32,
    pub game: u32,
    pub sentence: Line,
}

impl Night {
    pub(super) fn new(
        night: &PlannedNight,
        by: Ranking,
        seed: Option<u64>,
    ) -> Result<Self, Refusal> {
        let mut sheet = Vec::new();
        write_json(&mut sheet, night, seed)?;
        let mut csv = Vec::new();
        night.write_csv_file(&mut csv)?;
        let mut wall = Vec::new();
        night.write_wall(&mut wall, by)?;
        let standings = night.standings(by);
        Ok(Self {
            rounds: night.rounds().iter().map(Round::new).collect(),
            players: night.players().map(String::from).collect(),
            courts: night.declared_courts().map_or(night.court_count().to_string(), String::from),
            kept: night.kept_rounds(),
            prose: Prose::of(night)?,
            standings: standings.rows().iter().map(Rank::new).collect(),
            ranking: Prose::of(&standings)?,
            faults: Vec::new(),
            sheet: String::from_utf8(sheet)?,
            csv: String::from_utf8(csv)?,
            wall: String::from_utf8(wall)?,
        })
    }

    pub(super) fn with_faults(self, faults: Vec<ScoreFault>) -> Self {
        Self { faults, ..self }
    }
}

impl Round {
    fn new(round: &NamedRound) -> Self {
        let owned = |names: &[&str]| names.iter().map(ToString::to_string).collect();
        let mut games = Vec::new();
        for (index, [first, second]) in round.games.iter().enumerate() {
            games.push(CourtGame {
                court: round.court(index).into(),
                sides: [owned(first), owned(second)],
                score: round.score(index).map_or(String::new(), ToString::to_string),
            });
        }
        Self { games, resting: owned(&round.resting), absent: owned(&round.away) }
    }
}

impl Rank {
    fn new(row: &Standing) -> Self {
        Self { place: row.rank as u32, name: row.name.clone(), figures: row.figures() }
    }
}
