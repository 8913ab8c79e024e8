//! The flags that say how to read a club's file, and reading it.

use anyhow::Result;
use club_files::{Doubt, Names, Options, Reading};
use club_report::Error;

use super::remedies;
use crate::output;

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct ReadingArgs {
    /// The columns of one side, by heading or by number from 1. Give it once for each side
    #[arg(long, value_name = "COLUMNS")]
    side: Vec<String>,
    /// The first row of the table is a game
    #[arg(long)]
    no_header: bool,
    /// The columns of the score, by heading or by number: one that holds it whole, one for each set,
    /// or one for each side
    #[arg(long, value_name = "COLUMNS")]
    score: Option<String>,
    /// Pass over bad games, and list them on standard error
    #[arg(long)]
    skip_invalid: bool,
    #[command(flatten)]
    pub opening: OpeningArgs,
}

/// The flags for any file, be it of games or of names.
#[derive(Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct OpeningArgs {
    /// The sheet of the workbook [default: the only one that fits]
    #[arg(long, value_name = "NAME")]
    pub sheet: Option<String>,
    /// The encoding of a text that is not Unicode, such as windows-1250 [default: guess]
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<String>,
    /// Each side, cell or line is one name, whatever it holds
    #[arg(long, conflicts_with = "split_names")]
    pub whole_names: bool,
    /// Every &, +, /, comma and 'and' divides partners
    #[arg(long)]
    pub split_names: bool,
    /// Refuse the file if there is any doubt about it
    #[arg(long)]
    pub strict: bool,
}

impl OpeningArgs {
    pub fn names(&self) -> Names {
        match (self.whole_names, self.split_names) {
            (true, _) => Names::Whole,
            (_, true) => Names::Split,
            _ => Names::FromFile,
        }
    }

    pub fn check_doubts(&self, doubts: &[Doubt]) -> Result<()> {
        if self.strict && !doubts.is_empty() {
            return Err(remedies::explain_doubts(doubts));
        }
        Ok(())
    }
}

impl ReadingArgs {
    /// What was read, unless it is an error or `--strict` refuses it.
    pub fn accept(&self, reading: Result<Reading, Error>) -> Result<Reading> {
        let reading = reading.map_err(explain)?;
        self.opening.check_doubts(reading.doubts())?;
        note_skipped(reading.skipped());
        Ok(reading)
    }

    /// Whether a flag is given that is only for a file of games.
    pub fn is_for_games(&self) -> bool {
        !self.side.is_empty() || self.score.is_some() || self.no_header || self.skip_invalid
    }

    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.sides.clone_from(&self.side);
        options.no_header = self.no_header;
        options.sheet.clone_from(&self.opening.sheet);
        options.encoding.clone_from(&self.opening.encoding);
        options.skip_invalid = self.skip_invalid;
        options.score_columns.clone_from(&self.score);
        options.names = self.opening.names();
        options.locale = sys_locale::get_locale();
        options
    }
}

pub fn note_skipped<'a>(faults: impl Iterator<Item = &'a club_files::Error>) {
    faults.for_each(|fault| output::note(&format!("Skipped {fault}")));
}

/// An error in reading a file, with the flags that would mend it.
pub fn explain(error: Error) -> anyhow::Error {
    match error {
        Error::File(error) => remedies::explain(&error),
        other => other.into(),
    }
}
