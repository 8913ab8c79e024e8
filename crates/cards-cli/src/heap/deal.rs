//! `cards heap deck` and `cards heap deal`.

use anyhow::Result;
use cards_report::heap::{Deal, DealRequest, Gather, list_deck};
use cards_report::parse::field;

use super::options::{CardArgs, DeckArgs, OthersArg};
use crate::console::{Answer, Console};

/// Print a deck, top first
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cards heap deck --heaps 5 --per-heap 3
  cards heap deck --pack full --cards 21 --shuffle")]
pub struct Deck {
    /// How many heaps the deck is to fill
    #[arg(long, value_name = "H", default_value_t = 3, value_parser = field::heaps)]
    heaps: u64,
    #[command(flatten)]
    deck: DeckArgs,
}

impl Deck {
    pub fn run(self, console: &mut Console) -> Result<Answer> {
        let deck = self.deck.request()?;
        let report = console.work(|context| list_deck(&deck, self.heaps, context))?;
        console.show(&report)
    }
}

/// Deal one round into heaps and, given a card, gather them
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cards heap deal
  cards heap deal --heaps 5 --per-heap 3 --card AD --others random")]
pub struct OneRound {
    /// How many heaps
    #[arg(long, value_name = "H", default_value_t = 3, value_parser = field::heaps)]
    heaps: u64,
    /// face-up keeps a heap in dealing order; face-down puts its last card on top
    #[arg(long, default_value_t)]
    deal: Deal,
    /// Where the heap with the card goes: top, middle, bottom, or how many heaps go above it
    #[arg(long, value_name = "G", default_value_t, value_parser = field::gather)]
    gather: Gather,
    /// How to stack the heaps without the card; random needs equal heaps
    #[arg(long, value_enum, default_value_t)]
    others: OthersArg,
    #[command(flatten)]
    deck: DeckArgs,
    #[command(flatten)]
    card: CardArgs,
}

impl OneRound {
    pub fn run(self, console: &mut Console) -> Result<Answer> {
        let mut request = DealRequest::default();
        request.deck = self.deck.request()?;
        request.heaps = self.heaps;
        request.deal = self.deal;
        request.card = self.card.pick();
        request.gather = self.gather;
        request.others = self.others.into();
        let report = console.work(|context| request.answer(context))?;
        console.show(&report)
    }
}
