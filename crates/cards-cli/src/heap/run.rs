//! `cards heap run` and `cards heap mrun`: the same question, with cards and without.

use anyhow::Result;
use cards_report::heap::{MrunRequest, RunRequest};

use super::options::{CardArgs, OthersArg, TrickArgs};
use crate::console::{Answer, Console};
use crate::slides;

/// Simulate the trick, and show each round
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cards heap run
  cards heap run --pack full --cards 21 --shuffle --step
  cards heap run --cards 27 --gather middle,bottom,middle --deal face-down

It picks a card at random unless you give one. There are 3 rounds, or as many as a list has.")]
pub struct Run {
    /// Show one round to a screen of 80x24, and wait for Enter between them
    #[arg(long)]
    step: bool,
    /// How to stack the heaps without the card; random needs equal heaps
    #[arg(long, value_enum, default_value_t)]
    others: OthersArg,
    #[command(flatten)]
    trick: TrickArgs,
    #[command(flatten)]
    card: CardArgs,
}

impl Run {
    pub fn run(self, console: &mut Console) -> Result<Answer> {
        let mut request = RunRequest::default();
        request.trick = self.trick.request()?;
        request.card = self.card.pick().unwrap_or_default();
        request.others = self.others.into();
        let report = console.work(|context| request.answer(context))?;
        if self.step && !console.is_json() {
            slides::show(&report.screens()?)?;
            return Ok(console.finish(&report));
        }
        console.show(&report)
    }
}

/// Work out where the card ends, with one division and no dealing
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cards heap mrun --per-heap 4 --card AI --explain
  cards heap mrun --cards 10^18 --rounds 40 --nth 1

It picks a card at random unless you give one. There are 3 rounds, or as many as a list has.")]
pub struct Mrun {
    /// Show the formula with this deck's numbers, and the position after each round
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    trick: TrickArgs,
    #[command(flatten)]
    card: CardArgs,
}

impl Mrun {
    pub fn run(self, console: &mut Console) -> Result<Answer> {
        let mut request = MrunRequest::default();
        request.trick = self.trick.request()?;
        request.card = self.card.pick().unwrap_or_default();
        request.explain = self.explain;
        let report = console.work(|context| request.answer(context))?;
        console.show(&report)
    }
}
