//! `cards pairs solve`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;

use super::contest;
use super::verdict::{Limit, Verdict};
use crate::context::Context;
use crate::input;
use crate::output::{Answer, Report, progress};

/// The contest puzzle: print true if every pair has met, else false
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  printf '4\\n2\\n1 2 3 4,4 3 1 2\\n' | cards pairs solve
  cards pairs solve input.txt --json")]
pub struct Args {
    /// The number of players, the number of games, and the games, each listing every player:
    /// first half against second [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    limit: Limit,
}

#[derive(serde::Serialize)]
struct Solution<'a>(Verdict<'a>);

impl Args {
    pub fn run(self, context: &Context) -> Result<Answer> {
        let text = input::file_or_stdin(
            self.file.as_deref(),
            "the players, the games, and the list of games",
        )?;
        let schedule = progress::during("Reading", move || contest::parse(&text))?;
        let meetings = progress::during("Checking", || schedule.meetings())?;
        context.show(&Solution(Verdict::new(
            &schedule,
            &meetings,
            &|player| player.to_string(),
            &self.limit,
        )))
    }
}

impl Report for Solution<'_> {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", self.0.complete)
    }
}
