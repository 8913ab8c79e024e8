//! `cards pairs`: has everyone played against everyone?

mod check;
mod file;
mod identity;
mod plan;
mod players;
mod reading;
mod remedies;
mod rounds;
mod save;
mod standings;

use anyhow::Result;
use cards_report::pairs::Error;

use crate::console::{Answer, Console};
use crate::flags::pointing_at;

/// Player pairs: plan a club night, or a schedule in which everyone opposes everyone
#[derive(clap::Subcommand)]
#[command(after_help = "\
Examples:
  cards pairs rounds --from names.txt --courts 3 --output night.html
  cards pairs standings night.txt
  cards pairs check night.csv
  cards pairs plan Ana Bo Cy Di Eli --team-size 2
  cards pairs complete night.txt --append")]
pub enum Command {
    Rounds(rounds::Rounds),
    Standings(standings::Standings),
    Check(check::Check),
    Plan(plan::Fresh),
    Complete(plan::Remaining),
    Solve(check::Solve),
}

impl Command {
    pub fn run(self, console: &mut Console) -> Result<Answer> {
        let result = match self {
            Self::Rounds(args) => args.run(console),
            Self::Standings(args) => args.run(console),
            Self::Check(args) => args.run(console),
            Self::Plan(args) => args.run(console),
            Self::Complete(args) => args.run(console),
            Self::Solve(args) => args.run(console),
        };
        result.map_err(|error| pointing_at(error.downcast_ref().and_then(Error::setting), error))
    }
}
