//! `cards pairs plan` and `cards pairs complete`. What they print, `check` reads back.

use anyhow::Result;
use club_report::PlanRequest;
use club_report::field;

use super::file::{FileArgs, Purpose};
use super::identity::is_standard_output;
use super::players::{PlayerArgs, note_guesses};
use super::reading::OpeningArgs;
use super::save::SaveArgs;
use crate::console::{Answer, Console};
use crate::output;

/// Plan the fewest games in which everyone opposes everyone
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  cards pairs plan 8
  cards pairs plan Ana Bo Cy Di 'Mary Ann' --team-size 2
  cards pairs plan 12 --team-size 2 --csv > night.csv"
)]
pub struct Fresh {
    #[command(flatten)]
    players: PlayerArgs,
    #[command(flatten)]
    opening: OpeningArgs,
    /// Play K against K while the others sit out [default: everyone plays]
    #[arg(long, value_name = "K", value_parser = field::team_size)]
    team_size: Option<u32>,
    /// Print a table for a spreadsheet
    #[arg(long)]
    csv: bool,
    #[command(flatten)]
    save: SaveArgs,
}

/// Plan only the games that a begun schedule still needs
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  cards pairs complete night.csv
  cards pairs complete night.txt --players Gus --append
  cards pairs complete night.txt --without Bo"
)]
pub struct Remaining {
    #[command(flatten)]
    file: FileArgs,
    /// Leave out someone who has left. Give it once for each
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    without: Vec<String>,
    /// Play K against K while the others sit out [default: as in the file]
    #[arg(long, value_name = "K", value_parser = field::team_size)]
    team_size: Option<u32>,
    /// Print a table for a spreadsheet
    #[arg(long)]
    csv: bool,
    /// Also add the games to the last FILE, in its own encoding and layout
    #[arg(long)]
    append: bool,
    #[command(flatten)]
    save: SaveArgs,
}

impl Fresh {
    pub fn run(self, console: &mut Console) -> Result<Answer> {
        console.check_form(self.csv)?;
        self.save.check(self.players.list().as_slice())?;
        let players = self.players.all(&self.opening, self.team_size)?;
        let mut request = PlanRequest::default();
        request.team_size = self.team_size;
        note_guesses(&players, !self.csv && !console.is_json());
        let report = console.work(|context| request.plan(&players, context))?;
        self.save.write(&report, &[], console)?;
        console.show_table(&report, self.csv)
    }
}

impl Remaining {
    pub fn run(self, console: &mut Console) -> Result<Answer> {
        console.check_form(self.csv)?;
        let paths = self.file.paths();
        self.save.check(&paths)?;
        FileArgs::check_not_printed_into(&paths[..paths.len() - 1])?;
        if self.append {
            self.file.check_appendable()?;
        }
        let (club, bytes) = self.file.read(Purpose::Completing, console)?;
        if self.csv || console.is_json() {
            // These forms have no heading to put the doubts in.
            output::note(&club.doubts().join("\n"));
        }

        let mut request = PlanRequest::default();
        request.team_size = self.team_size;
        request.without = self.without;
        let report = console.work(|context| request.complete(club, context))?;
        let path = self.file.last();
        if self.append {
            let games = report.games();
            self.file.append(&bytes, &games, &report.slots())?;
            let plural = if games.len() == 1 { "" } else { "s" };
            output::note(&format!("Added {} game{plural} to {}.", games.len(), path.display()));
        } else if is_standard_output(path) {
            let printed = console.render_table(&report, self.csv)?;
            self.file.check_output(&bytes, &printed, &report.games())?;
        }
        self.save.write(&report, &[], console)?;
        console.show_table(&report, self.csv)
    }
}
