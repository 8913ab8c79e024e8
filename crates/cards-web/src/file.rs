//! A club's own file: what was read, and the choices that would read it another way.

use cards_report::Context;
use cards_report::pairs::{self, Club, PlayerRow, Settling};
use cards_report::parse::field::between;
use club_files::{Doubt, Names, Options, Reading, Remedy};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::fields;
use crate::prose::{Line, Prose};
use crate::refusal::Refusal;

const USUAL_PAIRS_LISTED: u64 = 1000;
const MOST_PAIRS_LISTED: u64 = 20_000;
const MOST_SKIPPED_LISTED: usize = 100;
/// The table of players is sent only for a club that is small enough to draw.
const MOST_PLAYERS_DRAWN: u32 = 30;
const MOST_GAMES_DRAWN: usize = 10_000;

#[derive(Deserialize, TS)]
pub struct Choices {
    /// For each side, its columns, joined by commas.
    sides: Vec<String>,
    sheet: String,
    names: String,
    no_header: bool,
    skip_invalid: bool,
    limit: String,
}

/// A file that cannot be read is an answer too, since it comes with choices.
#[derive(Default, Serialize, TS)]
pub struct Read {
    fault: Option<Line>,
    advice: Vec<String>,
    prose: Prose,
    players: Option<Vec<Player>>,
    skipped: Vec<Line>,
    /// To choose from, where that would settle something.
    sheets: Vec<String>,
    columns: Vec<Column>,
}

#[derive(Serialize, TS)]
struct Player {
    name: String,
    played: u64,
    /// For each player in turn, whether they have played against them.
    met: Vec<bool>,
}

#[derive(Serialize, TS)]
struct Column {
    number: u64,
    heading: String,
    samples: Vec<String>,
}

impl Choices {
    pub fn answer(&self, file: &[u8]) -> Result<Read, Refusal> {
        let limit = fields::one("limit", &self.limit, |text| between(0..=MOST_PAIRS_LISTED, text))?;
        let mut options = self.options();
        let (mut read, remedies) = match club_files::read(file, &options) {
            Ok(reading) => {
                let remedies = reading.doubts().iter().flat_map(Doubt::remedies).collect();
                let sheet = reading.sheet().map(String::from);
                options.sheet.clone_from(&sheet);
                let read = checked(reading, limit.unwrap_or(USUAL_PAIRS_LISTED))?;
                (Read { sheets: sheet.into_iter().collect(), ..read }, remedies)
            }
            Err(error) => {
                options.sheet = error.sheet().map(String::from).or(options.sheet);
                (refused(&error), error.remedies())
            }
        };
        for remedy in &remedies {
            if let Remedy::ChooseSheet(sheets) = remedy {
                read.sheets.extend_from_slice(sheets);
            }
        }
        let offers_sides = remedies.iter().any(|remedy| matches!(remedy, Remedy::ChooseSides(_)));
        if offers_sides && read.columns.is_empty() {
            // If the columns cannot be listed, the fault that is on show already says why.
            let columns = club_files::columns(file, options.sheet.as_deref()).unwrap_or_default();
            read.columns = columns.iter().map(Column::new).collect();
        }
        Ok(read)
    }

    fn options(&self) -> Options {
        let mut options = Options::default();
        options.sides.clone_from(&self.sides);
        options.sheet = Some(self.sheet.clone()).filter(|sheet| !sheet.is_empty());
        options.no_header = self.no_header;
        options.skip_invalid = self.skip_invalid;
        options.names = match self.names.as_str() {
            "whole" => Names::Whole,
            "split" => Names::Split,
            _ => Names::FromFile,
        };
        options
    }
}

fn checked(reading: Reading, limit: u64) -> Result<Read, Refusal> {
    let is_small =
        reading.roster().len() <= MOST_PLAYERS_DRAWN && reading.games().len() <= MOST_GAMES_DRAWN;
    let skipped = reading.skipped().take(MOST_SKIPPED_LISTED);
    let skipped = skipped.map(|reason| Line::sentence(&reason.to_string())).collect();
    let club = Club::new(reading, Settling { flag: advice, advice })?;
    let report = pairs::check(club, limit, &Context::new(0))?;
    let players = is_small.then(|| report.players().map(Player::new).collect());
    Ok(Read { prose: Prose::of(&report)?, players, skipped, ..Read::default() })
}

fn refused(error: &club_files::Error) -> Read {
    Read {
        fault: Some(Line::sentence(&error.headline())),
        advice: error.remedies().iter().map(advice).collect(),
        columns: error.columns().iter().map(Column::new).collect(),
        ..Read::default()
    }
}

impl Player {
    fn new(row: PlayerRow) -> Self {
        Self { name: row.name, played: row.played as u64, met: row.met.unwrap_or_default() }
    }
}

impl Column {
    fn new(column: &club_files::Column) -> Self {
        Self {
            number: column.number as u64,
            heading: column.heading.clone(),
            samples: column.samples.clone(),
        }
    }
}

/// Which control settles a doubt, by its label on the page.
fn advice(remedy: &Remedy) -> String {
    let sentence = match remedy {
        Remedy::ChooseSides(_) => "Pick each side’s columns under “Sides”.",
        Remedy::NoHeader => "If it is a game, tick “The top row is a game”.",
        Remedy::ChooseSheet(_) => "Choose one under “Sheet”.",
        Remedy::WholeNames => "If each side is one name, say so under “A & B means”.",
        Remedy::SplitNames => "If they are partners, say so under “A & B means”.",
        Remedy::SkipInvalid => "To do without it, tick “Pass over bad games”.",
        _ => "See “How to read it”.",
    };
    sentence.into()
}
