//! `cards pairs check` and `cards pairs solve`.

use std::path::PathBuf;

use anyhow::Result;
use cards_report::pairs::{check, solve};
use cards_report::parse::field;

use super::file::FileArgs;
use crate::console::{Answer, Console};
use crate::input;

/// Say whether everyone has opposed everyone, and who has not. Exit 1 if not
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cards pairs check night.txt
  cards pairs check week1.txt week2.csv --played
  cards pairs check results.csv --side FA,BA --side FB,BB
  cards pairs check results.csv --players 'Ana María,Bo'")]
pub struct Check {
    #[command(flatten)]
    file: FileArgs,
    #[command(flatten)]
    listed: Limit,
}

impl Check {
    pub fn run(self, console: &mut Console) -> Result<Answer> {
        FileArgs::check_not_printed_into(&self.file.paths())?;
        let (club, _) = self.file.read(false, console)?;
        let report = console.work(|context| check(club, self.listed.limit, context))?;
        console.show(&report)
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

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
struct Limit {
    /// List at most this many missing pairs
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = field::any, allow_negative_numbers = true)]
    limit: u64,
}
