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

/// The file that a question is about.
#[derive(Clone, Copy)]
pub struct File<'a> {
    pub bytes: &'a [u8],
    /// The user's locale, which guides the guess at an encoding.
    pub locale: &'a str,
}

#[derive(Deserialize, TS)]
pub struct Choices {
    /// A line for each side, with its columns joined by commas.
    sides: String,
    sheet: String,
    encoding: String,
    names: String,
    no_header: bool,
    skip_invalid: bool,
    counted: String,
    limit: String,
}

/// A file that cannot be read is an answer too, since it comes with choices.
#[derive(Default, Serialize, TS)]
pub struct Read {
    fault: Option<Line>,
    /// The ways to answer the fault, if it is a question.
    replies: Vec<Reply>,
    prose: Prose,
    players: Option<Vec<Player>>,
    skipped: Vec<Line>,
    /// Whether choosing the sides would settle a doubt or the fault.
    asks_for_sides: bool,
    /// Whether there are games to plan.
    is_incomplete: bool,
    offer: Offer,
}

/// A button that answers a question, by giving a value to one of the [`Choices`].
#[derive(Serialize, TS)]
struct Reply {
    label: String,
    choice: &'static str,
    value: String,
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
    /// The side that the reader takes it for, or would suggest.
    side: Option<u32>,
}

impl File<'_> {
    /// The options that read the file if the user has chosen nothing.
    pub fn options(self) -> Options {
        let mut options = Options::default();
        options.locale = Some(self.locale.into());
        options
    }
}

impl Choices {
    pub fn answer(&self, file: File) -> Result<Read, Refusal> {
        let limit = fields::one("limit", &self.limit, |text| between(0..=MOST_PAIRS_LISTED, text))?;
        let mut options = self.options(file);
        let asks_for_sides = |remedy: Remedy| matches!(remedy, Remedy::ChooseSides(_));
        match club_files::read(file.bytes, &options) {
            Ok(reading) => {
                options.sheet.clone_from(&reading.source.sheet);
                Ok(Read {
                    asks_for_sides: reading
                        .doubts()
                        .iter()
                        .flat_map(Doubt::remedies)
                        .any(asks_for_sides),
                    offer: Offer::of(file.bytes, &options),
                    ..checked(reading, limit.unwrap_or(USUAL_PAIRS_LISTED), options.only_played)?
                })
            }
            Err(error) => {
                options.sheet = error.sheet().map(String::from).or(options.sheet);
                let mut offer = Offer::of(file.bytes, &options);
                if !error.columns().is_empty() {
                    offer.columns = error.columns().iter().map(Column::new).collect();
                }
                let refused = refused(&error);
                let asks_for_sides =
                    refused.replies.is_empty() && error.remedies().into_iter().any(asks_for_sides);
                Ok(Read { asks_for_sides, offer, ..refused })
            }
        }
    }

    pub fn options(&self, file: File) -> Options {
        let mut options = file.options();
        options.sides = self.sides.lines().map(String::from).collect();
        options.sheet = chosen(&self.sheet);
        options.encoding = chosen(&self.encoding);
        options.only_played = self.counted == "played";
        options.planned = self.counted == "planned";
        options.no_header = self.no_header;
        options.skip_invalid = self.skip_invalid;
        options.names = names(&self.names);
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

/// The value of the drop-down "A & B means".
pub fn names(value: &str) -> Names {
    match value {
        "whole" => Names::Whole,
        "split" => Names::Split,
        _ => Names::FromFile,
    }
}

fn checked(reading: Reading, limit: u64, only_played: bool) -> Result<Read, Refusal> {
    let is_small =
        reading.roster().len() <= MOST_PLAYERS_DRAWN && reading.games().len() <= MOST_GAMES_DRAWN;
    let skipped = reading.skipped().take(MOST_SKIPPED_LISTED);
    let skipped = skipped.map(|reason| Line::sentence(&reason.to_string())).collect();
    let club = Club::new(reading, SETTLING)?;
    let report = club_report::check(club, limit, &Context::new(0))?;
    let players = is_small.then(|| report.roster.rows().map(Player::new).collect());
    Ok(Read {
        prose: Prose::of(&report)?,
        players,
        skipped,
        is_incomplete: if only_played {
            report.verdict.missing_count > 0
        } else {
            !report.complete_when_played
        },
        ..Read::default()
    })
}

fn refused(error: &club_files::Error) -> Read {
    let remedies = error.remedies();
    let mut replies = Vec::new();
    let mut offer = |label: &str, choice, value: &str| {
        replies.push(Reply { label: label.into(), choice, value: value.into() });
    };
    for remedy in &remedies {
        match remedy {
            Remedy::NoHeader => offer("It is a game", "no_header", "on"),
            Remedy::ChooseSides(Some(headings)) if remedies.contains(&Remedy::NoHeader) => {
                offer("It is the header", "sides", &headings.sides.join("\n"));
            }
            Remedy::ChooseSheet(sheets) => {
                for name in sheets {
                    offer(name, "sheet", name);
                }
            }
            Remedy::WholeNames => offer("Each side is one name", "names", "whole"),
            Remedy::SplitNames => offer("They are partners", "names", "split"),
            Remedy::SkipInvalid => offer("Pass over bad games", "skip_invalid", "on"),
            Remedy::OnlyPlayed => offer("Count only those with a result", "counted", "played"),
            Remedy::Planned => offer("Count every game", "counted", "planned"),
            // The sides have a picker of their own.
            _ => {}
        }
    }
    Read { fault: Some(Line::sentence(&error.headline())), replies, ..Read::default() }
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
            side: column.side.map(|side| side as u32),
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
        Remedy::ChooseEncoding => "If the names look wrong, choose another under “Encoding”.",
        _ => "See “How to read it”.",
    };
    sentence.into()
}
