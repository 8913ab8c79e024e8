//! `cards pairs check`.

use anyhow::Result;
use club_report::check;

use super::file::{FileArgs, Purpose};
use crate::console::{Answer, Console};
use crate::flags::Limit;

/// Say whether everyone has opposed everyone, and who has not. Exit 1 if not
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cards pairs check night.txt
  cards pairs check week1.txt week2.csv --planned
  cards pairs check results.csv --side FA,BA --side FB,BB
  cards pairs check results.csv --players 'Ana María,Bo'")]
pub struct Check {
    #[command(flatten)]
    file: FileArgs,
    /// Count the games that are still to play, too
    #[arg(long, conflicts_with = "played")]
    planned: bool,
    #[command(flatten)]
    listed: Limit,
}

impl Check {
    pub fn run(self, console: &mut Console) -> Result<Answer> {
        FileArgs::check_not_printed_into(&self.file.paths())?;
        let (club, _) = self.file.read(Purpose::Checking { planned: self.planned }, console)?;
        let report = console.work(|context| check(club, self.listed.limit, context))?;
        console.show(&report)
    }
}
