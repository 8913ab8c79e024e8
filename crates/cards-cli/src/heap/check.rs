//! `cards heap check`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use cards_report::heap::CheckRequest;

use super::options::TrickArgs;
use crate::console::{Answer, Console};
use crate::output::write_whole;

/// Say whether every card ends in one place, and why. Exit 1 if not
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cards heap check
  cards heap check --cards 36 --rounds 5
  cards heap check --svg paths.svg")]
pub struct Check {
    /// Also draw every card's path through the rounds
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    trick: TrickArgs,
}

impl Check {
    pub fn run(self, console: &mut Console) -> Result<Answer> {
        let mut request = CheckRequest::default();
        request.trick = self.trick.request()?;
        request.draw = self.svg.is_some();
        let (report, picture) = console.work(|context| request.answer(context))?;
        if let (Some(path), Some(picture)) = (&self.svg, picture) {
            ensure!(path != "-", "--svg needs a file, as standard output is for the report");
            write_whole(path, picture.as_bytes())?;
        }
        console.show(&report)
    }
}
