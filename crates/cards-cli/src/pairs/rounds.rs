//! `cards pairs rounds`. What it prints, `check` and `--after` read back.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use cards_report::pairs::{NightRequest, PlannedNight};
use cards_report::parse::field;

use super::players::{PlayerArgs, note_guesses};
use super::reading::{OpeningArgs, ReadingArgs, is_standard_output};
use super::save::SaveArgs;
use crate::console::{Answer, Console};
use crate::{input, output};

/// Plan a club night: rounds on courts, with new partners and fair rests
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  cards pairs rounds 13 --courts 3 --rounds 7
  cards pairs rounds --from names.txt --output night.html --output night.txt
  cards pairs rounds Ana Bo Cy Di Eli --team-size 1
  cards pairs rounds --from names.txt --rounds 7 --away Ned:1-2 --away Bo:6-
  cards pairs rounds Zoe --after night.txt --keep 3 --rounds 7"
)]
pub struct Rounds {
    #[command(flatten)]
    players: PlayerArgs,
    /// Play K against K; 1 is a round robin [default: 2]
    #[arg(long, value_name = "K", value_parser = field::team_size)]
    team_size: Option<u32>,
    /// The courts that there are, or `enough` for as many as can be filled [default: enough; with
    /// --after, as on the sheet]
    #[arg(long, value_name = "C", value_parser = field::courts)]
    courts: Option<u32>,
    /// The rounds of the whole night [default: the most in which no partnership repeats; for
    /// singles, until all have met]
    #[arg(long, value_name = "R", value_parser = field::night_length)]
    #[expect(clippy::struct_field_names, reason = "it is the name of the flag")]
    rounds: Option<u32>,
    /// Someone is away in rounds A to B. NAME:A is one round, and NAME:A- the rest of the night
    #[arg(long, value_name = "NAME:A-B")]
    away: Vec<String>,
    /// Carry on from this sheet, with its players, courts and team size. Any PLAYERS join them
    #[arg(long, value_name = "FILE")]
    after: Option<PathBuf>,
    /// Keep the first N rounds of that sheet as played, and plan the others again [default: all]
    #[arg(long, value_name = "N", value_parser = field::kept_rounds, requires = "after")]
    keep: Option<u32>,
    /// Print a table for a spreadsheet
    #[arg(long)]
    csv: bool,
    #[command(flatten)]
    save: SaveArgs,
    #[command(flatten, next_help_heading = "Reading the names, or the sheet")]
    reading: ReadingArgs,
}

impl Rounds {
    pub fn run(self, console: &mut Console) -> Result<Answer> {
        console.check_form(self.csv)?;
        self.save.check(self.players.list())?;
        for path in [self.players.list(), self.after.as_deref()].into_iter().flatten() {
            ensure!(
                !is_standard_output(Some(path)),
                "standard output is the input file, which this would damage; use --output"
            );
        }

        let mut request = NightRequest::default();
        request.team_size = self.team_size;
        request.courts = self.courts;
        request.rounds = self.rounds;
        for absence in &self.away {
            request.away.push(absence.parse().context("--away")?);
        }
        let report = match &self.after {
            Some(sheet) => self.replan(&request, sheet, console)?,
            None => self.plan(&request, console)?,
        };
        self.save.write(&report, console)?;
        console.show_table(&report, self.csv)
    }

    fn plan(&self, request: &NightRequest, console: &mut Console) -> Result<PlannedNight> {
        ensure!(
            !self.reading.is_for_games(),
            "the flags for reading a sheet need --after; for a list of names, see --column"
        );
        let (players, list) = self.players.all(&self.reading.opening)?;
        if let Some(list) = &list {
            note_guesses(list, !self.csv && !console.is_json());
        }
        let night = console.work(|context| request.plan(&players, context))?;
        Ok(match list {
            Some(list) => night.with_list(list),
            None => night,
        })
    }

    fn replan(
        &self,
        request: &NightRequest,
        sheet: &Path,
        console: &mut Console,
    ) -> Result<PlannedNight> {
        ensure!(
            sheet != "-" || self.players.list() != Some(sheet),
            "--from and --after cannot both read standard input; give one of them a file"
        );
        let OpeningArgs { encoding, strict, .. } = &self.reading.opening;
        ensure!(
            encoding.is_none() || self.players.list().is_none(),
            "--encoding could be for --from or for --after; save the names as UTF-8, or type them"
        );
        let for_list = OpeningArgs { strict: *strict, ..OpeningArgs::default() };
        let (joining, list) = self.players.joining(&for_list)?;
        if let Some(list) = &list {
            note_guesses(list, false);
        }
        let bytes = input::bytes_of_file_or_stdin(Some(sheet), "the rounds played so far")?;
        ensure!(
            !bytes.starts_with(b"<!DOCTYPE html"),
            "--after: the sheet for the wall does not read back; give the night as text, CSV or \
             JSON, which the same command with the same --seed prints again"
        );
        let club = self.reading.read_night(&bytes, console).context("--after")?;
        if self.csv || console.is_json() {
            // These forms have no heading to put the doubts in.
            output::note(&club.doubts().join("\n"));
        }
        Ok(console.work(|context| request.replan(club, self.keep, &joining, context))?)
    }
}
