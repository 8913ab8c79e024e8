//! `cards pairs rounds`. What it prints, `check` and `--after` read back.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use club_report::field;
use club_report::{Change, History, NightRequest, PlannedNight, Rename, Sheet};

use super::identity::{check_each_once, is_standard_output};
use super::players::{PlayerArgs, note_guesses};
use super::reading::{OpeningArgs, ReadingArgs, explain, note_skipped};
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
    /// singles, until all have met; with --keep, as on the sheet]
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
    rename: Vec<Rename>,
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
        request.courts = self.courts.as_deref().map(str::parse).transpose().context("--courts")?;
        request.rounds = self.rounds;
        for absence in &self.away {
            request.away.push(absence.parse().context("--away")?);
        }
        request.history = self.history()?;
        let report = match &self.after {
            Some(sheet) => self.replan(&request, sheet, console)?,
            None => self.plan(&request, console)?,
        };
        self.save.write(&report, &self.rename, console)?;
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
            let doubts =
                history.add_file(&bytes, &options).map_err(explain).with_context(failure)?;
            self.reading.opening.check_doubts(&doubts).with_context(failure)?;
            for doubt in doubts {
                output::note(&format!("In doubt, {}: {doubt}.", path.display()));
            }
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
        let players = self.players.all(opening, self.team_size)?;
        note_guesses(&players, !self.csv && !console.is_json());
        Ok(console.work(|context| request.plan(&players, context))?)
    }

    fn replan(
        &self,
        request: &NightRequest,
        path: &Path,
        console: &mut Console,
    ) -> Result<PlannedNight> {
        let opening = &self.reading.opening;
        ensure!(
            opening.encoding.is_none() || self.players.list().is_none(),
            "--encoding could be for --from or for --after; save the names as UTF-8, or type them"
        );
        let for_list = OpeningArgs { sheet: None, encoding: None, ..*opening };
        let joining = self.players.joining(&for_list, self.team_size)?;
        note_guesses(&joining, false);
        let bytes = input::bytes_of_file_or_stdin(Some(path), "the rounds played so far")?;
        ensure!(
            !bytes.starts_with(b"<!DOCTYPE html"),
            "--after: the sheet for the wall does not read back; give the night as text, CSV or \
             JSON, which the same command with the same --seed prints again"
        );
        let sheet = console.work(|_| Sheet::open(&bytes, &self.reading.options(), SETTLING));
        let sheet = sheet.map_err(explain).context("--after")?;
        self.reading.opening.check_doubts(&sheet.doubts).context("--after")?;
        note_skipped(sheet.skipped.iter());
        if self.csv || console.is_json() {
            // These forms have no heading to put the doubts in.
            output::note(&sheet.account.guesses().join("\n"));
        }
        self.save.check_nothing_is_left_behind(path, &sheet)?;

        let mut changes = request.changes();
        changes.push(self.keep.map_or(Change::KeepAll, Change::Keep));
        changes.extend(self.rename.iter().cloned().map(Change::Rename));
        changes.extend(joining.for_a_night()?.into_iter().map(Change::Join));
        changes.extend(self.without.iter().cloned().map(Change::Remove));
        let history = &request.history;
        let evening = console.work(|context| sheet.evening.apply(&changes, history, context))?;
        let kept = self.keep.unwrap_or(sheet.evening.rounds().len() as u32);
        if kept as usize == evening.rounds().len() {
            output::note(
                "No round was left to plan. Raise --rounds to go on, or start a new night with \
                 this one as its --history.",
            );
        }
        Ok(PlannedNight::new(evening, history)?.after(&sheet, kept))
    }
}
