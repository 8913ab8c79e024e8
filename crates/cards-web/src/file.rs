//! A club's own file: what was read, and the choices that would read it another way.

use cards_report::Context;
use cards_report::parse::field::between;
use club_files::{Doubt, Names, Options, Outline, Reading, Remedy};
use club_report::{Club, PlayerRow, Settling};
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

pub const SETTLING: Settling = Settling { flag: advice, advice };

#[derive(Deserialize, TS)]
pub struct Choices {
    /// For each side, its columns, joined by commas.
    sides: Vec<String>,
    sheet: String,
    encoding: String,
    names: String,
    no_header: bool,
    skip_invalid: bool,
    only_played: bool,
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
    /// Whether choosing the sides would settle a doubt or the fault.
    asks_for_sides: bool,
    /// Whether some pairs have still to meet.
    is_incomplete: bool,
    offer: Offer,
}

/// The sheets and the columns that a file has to choose from.
#[derive(Default, Serialize, TS)]
pub struct Offer {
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
        let asks_for_sides = |remedy: Remedy| matches!(remedy, Remedy::ChooseSides(_));
        match club_files::read(file, &options) {
            Ok(reading) => {
                options.sheet = reading.sheet().map(String::from);
                Ok(Read {
                    asks_for_sides: reading
                        .doubts()
                        .iter()
                        .flat_map(Doubt::remedies)
                        .any(asks_for_sides),
                    offer: Offer::of(file, &options),
                    ..checked(reading, limit.unwrap_or(USUAL_PAIRS_LISTED))?
                })
            }
            Err(error) => {
                options.sheet = error.sheet().map(String::from).or(options.sheet);
                let mut offer = Offer::of(file, &options);
                if !error.columns().is_empty() {
                    offer.columns = error.columns().iter().map(Column::new).collect();
                }
                let asks_for_sides = error.remedies().into_iter().any(asks_for_sides);
                Ok(Read { asks_for_sides, offer, ..refused(&error) })
            }
        }
    }

    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.sides.clone_from(&self.sides);
        options.sheet = chosen(&self.sheet);
        options.encoding = chosen(&self.encoding);
        options.only_played = self.only_played;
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

impl Offer {
    /// If a file cannot be opened it offers nothing, and the fault that is on show says why.
    pub fn of(file: &[u8], options: &Options) -> Self {
        let Outline { sheets, columns, .. } =
            club_files::outline(file, options).unwrap_or_default();
        Self { sheets, columns: columns.iter().map(Column::new).collect() }
    }
}

/// The value of a drop-down, unless it is left on its first, blank choice.
pub fn chosen(value: &str) -> Option<String> {
    (!value.is_empty()).then(|| value.to_owned())
}

fn checked(reading: Reading, limit: u64) -> Result<Read, Refusal> {
    let is_small =
        reading.roster().len() <= MOST_PLAYERS_DRAWN && reading.games().len() <= MOST_GAMES_DRAWN;
    let skipped = reading.skipped().take(MOST_SKIPPED_LISTED);
    let skipped = skipped.map(|reason| Line::sentence(&reason.to_string())).collect();
    let club = Club::new(reading, SETTLING)?;
    let report = club_report::check(club, limit, &Context::new(0))?;
    let players = is_small.then(|| report.players().map(Player::new).collect());
    Ok(Read {
        prose: Prose::of(&report)?,
        players,
        skipped,
        is_incomplete: report.missing_count() > 0,
        ..Read::default()
    })
}

fn refused(error: &club_files::Error) -> Read {
    Read {
        fault: Some(Line::sentence(&error.headline())),
        advice: error.remedies().iter().map(advice).collect(),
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
        Remedy::SkipInvalid => "If it was not played, tick “Pass over bad games”.",
        Remedy::OnlyPlayed => "To leave those out, tick “Count only played games”.",
        Remedy::ChooseEncoding => "If the names look wrong, choose another under “Encoding”.",
        _ => "See “How to read it”.",
    };
    sentence.into()
}
