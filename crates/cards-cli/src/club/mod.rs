//! The commands of `cards pairs` that serve a club. They are built only with the feature `club`.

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

use std::panic;

use anyhow::Result;
use club_report::Error;

use crate::console::{Answer, Console};
use crate::flags::pointing_at;

pub const ABOUT: &str =
    "Player pairs: plan a club night, or a schedule in which everyone opposes everyone";

pub const EXAMPLES: &str = "\
Examples:
  cards pairs rounds --from names.txt --courts 3 --output night.html
  cards pairs standings night.txt
  cards pairs check night.csv
  cards pairs plan Ana Bo Cy Di Eli --team-size 2
  cards pairs complete night.txt --append";

#[derive(clap::Subcommand)]
pub enum Command {
    Rounds(rounds::Rounds),
    Standings(standings::Standings),
    Check(check::Check),
    Plan(plan::Fresh),
    Complete(plan::Remaining),
}

impl Command {
    pub fn run(self, console: &mut Console) -> Result<Answer> {
        hide_workbook_panics();
        let result = match self {
            Self::Rounds(args) => args.run(console),
            Self::Standings(args) => args.run(console),
            Self::Check(args) => args.run(console),
            Self::Plan(args) => args.run(console),
            Self::Complete(args) => args.run(console),
        };
        result.map_err(|error| pointing_at(error.downcast_ref().and_then(Error::setting), error))
    }
}

/// calamine panics on some damaged workbooks. `club-files` turns that into an error, which is all
/// that the user should see. Any other panic is shown as usual.
fn hide_workbook_panics() {
    let show = panic::take_hook();
    panic::set_hook(Box::new(move |details| {
        let is_calamine = details.location().is_some_and(|place| place.file().contains("calamine"));
        if !is_calamine {
            show(details);
        }
    }));
}
