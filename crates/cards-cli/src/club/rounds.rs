//! `cards pairs rounds`. What it prints, `check` and `--after` read back.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use club_report::field;
use club_report::{Club, History, NightRequest, PlannedNight};

use super::identity::{check_each_once, is_standard_output};
use super::players::{PlayerArgs, note_guesses};
use super::reading::{OpeningArgs, ReadingArgs};
use super::remedies::SETTLING;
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
  cards pairs rounds Zoe --after night.txt --keep 3 --rounds 7
  cards pairs rounds --from names.txt --courts 5,6,Centre --history week1.txt week2.txt"
)]
pub struct Rounds {
    #[command(flatten)]
    players: PlayerArgs,
    /// Play K against K; 1 is a round robin [default: 2]
    #[arg(long, value_name = "K", value_parser = field::team_size)]
    team_size: Option<u32>,
    /// How many courts there are, or their names with commas, as in 5,6,Centre; or `enough` for as
    /// many as can be filled [default: enough; with --after, as on the sheet]
    #[arg(long, value_name = "C")]
    courts: Option<String>,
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
    /// Give someone on that sheet a new name, in every round
    #[arg(long, value_name = "OLD=NEW", requires = "after")]
    rename: Vec<String>,
    /// Someone on that sheet plays no more. If they played no kept round, they are removed
    #[arg(long, value_name = "NAME", requires = "after", allow_hyphen_values = true)]
    without: Vec<String>,
    /// Earlier nights, whose partners and opponents count as met
    #[arg(long, value_name = "FILE", num_args = 1..)]
    history: Vec<PathBuf>,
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
        self.check_files()?;

        let mut request = NightRequest::default();
        request.team_size = self.team_size;
        if let Some(courts) = &self.courts {
            request.declare_courts(courts).map_err(|error| anyhow!("--courts: {error}"))?;
        }
        request.rounds = self.rounds;
        request.without.clone_from(&self.without);
        for rename in &self.rename {
            request.renames.push(rename.parse().context("--rename")?);
        }
        for absence in &self.away {
            request.away.push(absence.parse().context("--away")?);
        }
        request.history = self.history()?;
        let report = match &self.after {
            Some(sheet) => self.replan(&request, sheet, console)?,
            None => self.plan(&request, console)?,
        };
        self.save.write(&report, console)?;
        console.show_table(&report, self.csv)
    }

    fn check_files(&self) -> Result<()> {
        ensure!(
            self.players.list() != Some("-".as_ref())
                || self.after.as_deref() != Some("-".as_ref()),
            "--from and --after cannot both read standard input; give one of them a file"
        );
        let history = self.history.iter().map(PathBuf::as_path);
        let mut inputs: Vec<&Path> = self.players.list().into_iter().chain(history).collect();
        self.save.check(&inputs)?;
        inputs.extend(self.after.as_deref());
        check_each_once(&inputs)?;
        ensure!(
            !inputs.into_iter().any(is_standard_output),
            "standard output is the input file, which this would damage; use --output"
        );
        Ok(())
    }

    /// The earlier nights. Their doubts go to standard error, since they are not tonight's.
    fn history(&self) -> Result<History> {
        let mut options = self.reading.options();
        if self.players.list().is_some() || self.after.is_some() {
            // These two are for tonight's file.
            options.sheet = None;
            options.encoding = None;
        }
        let mut history = History::default();
        for path in &self.history {
            let failure = || format!("--history {}", path.display());
            let bytes = input::bytes_of_file_or_stdin(Some(path), "an earlier night")
                .context("--history")?;
            let night = self
                .reading
                .accept(club_files::read_night(bytes, &options))
                .with_context(failure)?;
            for doubt in night.doubts() {
                output::note(&format!("In doubt, {}: {doubt}.", path.display()));
            }
            history.add(night);
        }
        Ok(history)
    }

    fn plan(&self, request: &NightRequest, console: &mut Console) -> Result<PlannedNight> {
        ensure!(
            !self.reading.is_for_games() || !self.history.is_empty(),
            "the flags for reading a sheet need --after; for a list of names, see --column"
        );
        let is_for_history = self.players.list().is_none() && !self.history.is_empty();
        let opening = if is_for_history { &OpeningArgs::default() } else { &self.reading.opening };
        let (players, list) = self.players.all(opening, self.team_size)?;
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
        let opening = &self.reading.opening;
        ensure!(
            opening.encoding.is_none() || self.players.list().is_none(),
            "--encoding could be for --from or for --after; save the names as UTF-8, or type them"
        );
        let for_list = OpeningArgs { sheet: None, encoding: None, ..*opening };
        let (joining, list) = self.players.joining(&for_list, self.team_size)?;
        if let Some(list) = &list {
            note_guesses(list, false);
        }
        let bytes = input::bytes_of_file_or_stdin(Some(sheet), "the rounds played so far")?;
        ensure!(
            !bytes.starts_with(b"<!DOCTYPE html"),
            "--after: the sheet for the wall does not read back; give the night as text, CSV or \
             JSON, which the same command with the same --seed prints again"
        );
        let reading = console.work(|_| club_files::read_night(&bytes, &self.reading.options()));
        let club = Club::new(self.reading.accept(reading).context("--after")?, SETTLING)?;
        if self.csv || console.is_json() {
            // These forms have no heading to put the doubts in.
            output::note(&club.doubts().join("\n"));
        }
        let night = console.work(|context| request.replan(club, self.keep, &joining, context))?;
        self.save.check_nothing_is_lost(sheet, &night)?;
        if night.kept_rounds() as usize == night.rounds().len() {
            output::note(
                "No round was left to plan. Raise --rounds to go on, or start a new night with \
                 this one as its --history.",
            );
        }
        Ok(night)
    }
}
