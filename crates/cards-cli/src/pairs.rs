//! `cards pairs`: has everyone played against everyone?

use std::path::PathBuf;

use anyhow::Result;
use cards_report::pairs::solve;

use crate::console::{Answer, Console};
use crate::flags::Limit;
use crate::input;

/// Player pairs: has everyone played against everyone?
#[derive(clap::Subcommand)]
#[command(after_help = "Examples:\n  cards pairs solve input.txt")]
#[cfg_attr(feature = "club", command(about = crate::club::ABOUT, after_help = crate::club::EXAMPLES))]
pub enum Command {
    #[cfg(feature = "club")]
    #[command(flatten)]
    Club(Box<crate::club::Command>),
    Solve(Solve),
}

impl Command {
    pub fn run(self, console: &mut Console) -> Result<Answer> {
        match self {
            #[cfg(feature = "club")]
            Self::Club(command) => command.run(console),
            Self::Solve(args) => args.run(console),
        }
    }
}

/// The contest puzzle: print true if every pair has met, else false
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  printf '4\\n2\\n1 2 3 4,4 3 1 2\\n' | cards pairs solve
  cards pairs solve input.txt --json")]
pub struct Solve {
    /// The number of players, the number of games, and the games, each listing every player:
    /// first half against second [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    listed: Limit,
}

impl Solve {
    pub fn run(self, console: &mut Console) -> Result<Answer> {
        let what = "the players, the games, and the list of games";
        let text = input::file_or_stdin(self.file.as_deref(), what)?;
        let report = console.work(|_| solve(&text, self.listed.limit))?;
        console.show(&report)
    }
}
