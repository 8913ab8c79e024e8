//! `cards heap steer`.

use anyhow::Result;
use cards_report::heap::{Gather, SteerRequest, crib_sheet, steer};
use cards_report::parse::field;

use super::options::{DealArgs, DeckArgs, RoundsArg, place};
use crate::console::{Answer, Console};
use crate::input::List;

/// Find the fewest rounds that bring any card to a chosen place. Exit 1 if there is no way
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("target").required(true), after_help = "\
Examples:
  cards heap steer --cards 27 --nth 17
  cards heap steer --cards 27 --nth 17 --after middle,top
  cards heap steer --pack full --heaps 4,13 --all

With --rounds R, it finds a way in exactly R rounds, counting those of --after.")]
pub struct Steer {
    /// Bring the card to this position, counting from 0 at the top
    #[arg(long, value_name = "P", value_parser = field::position, group = "target")]
    position: Option<u64>,
    /// Make it the Kth card from the top, counting from 1
    #[arg(long, value_name = "K", value_parser = field::nth, group = "target")]
    nth: Option<u64>,
    /// Print a crib sheet for every place, and the rule to do it in your head
    #[arg(long, group = "target")]
    all: bool,
    /// Go on from rounds that have already been gathered so
    #[arg(long, value_name = "G[,G…]", value_parser = List::of(field::gather))]
    after: Option<List<Gather>>,
    /// Print a table for a spreadsheet
    #[arg(long)]
    csv: bool,
    #[command(flatten)]
    deck: DeckArgs,
    #[command(flatten)]
    deals: DealArgs,
    #[command(flatten)]
    rounds: RoundsArg,
}

impl Steer {
    pub fn run(self, console: &mut Console) -> Result<Answer> {
        let mut request = SteerRequest::default();
        request.deck = self.deck.request()?;
        request.heaps = self.deals.heaps.0;
        request.deal = self.deals.deal;
        request.rounds = self.rounds.rounds;
        request.after = self.after.map(|gathers| gathers.0).unwrap_or_default();
        if let Some(target) = place(self.position, self.nth) {
            return console.show_table(&steer(&request, target)?, self.csv);
        }
        let report = console.work(|context| crib_sheet(&request, context))?;
        console.show_table(&report, self.csv)
    }
}
