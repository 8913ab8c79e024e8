//! `cards heap table`.

use anyhow::Result;
use cards_report::heap::table;

use super::options::TrickArgs;
use crate::console::{Answer, Console};

/// List where every card ends
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cards heap table --per-heap 4
  cards heap table --pack full --rounds 4 --csv")]
pub struct Table {
    /// Print a table for a spreadsheet
    #[arg(long)]
    csv: bool,
    #[command(flatten)]
    trick: TrickArgs,
}

impl Table {
    pub fn run(self, console: &mut Console) -> Result<Answer> {
        let trick = self.trick.request()?;
        let report = console.work(|context| table(&trick, context))?;
        console.show_table(&report, self.csv)
    }
}
