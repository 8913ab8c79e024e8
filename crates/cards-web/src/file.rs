//! A club's own file: what was read, and the choices that would read it another way.

use cards_report::Context;
use cards_report::pairs::{self, Checked, Club, Settling};
use cards_report::parse::field::between;
use club_files::{Doubt, Names, Options, Reading, Remedy};
use serde::{Deserialize, Serialize};

use crate::fields;
use crate::prose::Prose;
use crate::refusal::Refusal;

const USUAL_PAIRS_LISTED: u64 = 1000;
const MOST_PAIRS_LISTED: u64 = 20_000;
const MOST_SKIPPED_LISTED: usize = 100;
/// The whole report is sent only for a club that is small enough to draw.
const MOST_PLAYERS_DRAWN: u32 = 30;
const MOST_GAMES_DRAWN: usize = 10_000;

#[derive(Deserialize)]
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
#[derive(Default, Serialize)]
pub struct Read {
    fault: Option<String>,
    advice: Vec<String>,
    prose: Prose,
    report: Option<Checked>,
    skipped: Vec<String>,
    /// To choose from, where that would settle something.
    sheets: Vec<String>,
    columns: Vec<Column>,
}

#[derive(Serialize)]
struct Column {
    number: usize,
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
            read.columns = shown(&columns);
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
    let skipped = reading.skipped().take(MOST_SKIPPED_LISTED).map(ToString::to_string).collect();
    let club = Club::new(reading, Settling { flag: advice, advice })?;
    let report = pairs::check(club, limit, &Context::new(0))?;
    let prose = Prose::of(&report)?;
    Ok(Read { prose, report: is_small.then_some(report), skipped, ..Read::default() })
}

fn refused(error: &club_files::Error) -> Read {
    Read {
        fault: Some(error.headline()),
        advice: error.remedies().iter().map(advice).collect(),
        columns: shown(error.columns()),
        ..Read::default()
    }
}

fn shown(columns: &[club_files::Column]) -> Vec<Column> {
    let shown =
        |club_files::Column { number, heading, samples, .. }| Column { number, heading, samples };
    columns.iter().cloned().map(shown).collect()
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
