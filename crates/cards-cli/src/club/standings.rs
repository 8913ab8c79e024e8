//! `cards pairs standings`.

use anyhow::Result;
use club_files::Options;
use club_report::{Ranking, Sheet, standings};

use super::file::{FileArgs, Purpose};
use super::remedies::SETTLING;
use super::save::SaveArgs;
use crate::console::{Answer, Console};
use crate::output;

/// Rank the players, from the scores in one file or several
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cards pairs standings night.txt
  cards pairs standings week1.txt week2.csv --by points --output table.html")]
pub struct Standings {
    #[command(flatten)]
    file: FileArgs,
    /// What puts one player above another [default: wins, or as saved with the last night]
    #[arg(long, value_enum)]
    by: Option<By>,
    /// Print a table for a spreadsheet
    #[arg(long)]
    csv: bool,
    #[command(flatten)]
    save: SaveArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum By {
    /// Wins, with a draw as half of one; then points for less points against
    Wins,
    /// Points for in each game played, so that a rest costs nothing; then wins
    Points,
}

impl Standings {
    pub fn run(self, console: &mut Console) -> Result<Answer> {
        console.check_form(self.csv)?;
        self.save.check(&self.file.paths())?;
        FileArgs::check_not_printed_into(&self.file.paths())?;
        let (club, last) = self.file.read(Purpose::Ranking, console)?;
        if self.csv {
            // This form has no heading to put the doubts in.
            output::note(&club.doubts().join("\n"));
        }
        let by = match self.by {
            Some(By::Wins) => Ranking::Wins,
            Some(By::Points) => Ranking::Points,
            None => Sheet::open(&last, &Options::default(), SETTLING)
                .map_or(Ranking::Wins, |sheet| sheet.evening.ranking()),
        };
        let report = standings(club, by);
        self.save.write(&report, &[], console)?;
        console.show_table(&report, self.csv)
    }
}
