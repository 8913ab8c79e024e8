//! Which cards: how many, with which names, and in which order.

use anyhow::{Context as _, Result, ensure};
use heap_trick::{Error, Faces, MAX_CARDS};

use crate::context::Context;
use crate::heap::pack::Pack;
use crate::input;

#[derive(clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "Deck", allow_negative_numbers = true)]
pub struct DeckArgs {
    /// K cards for each heap [default: 7]
    #[arg(long, value_name = "K", value_parser = input::count, group = "size")]
    per_heap: Option<u64>,
    /// N cards in all
    #[arg(long, value_name = "N", value_parser = input::count, group = "size")]
    cards: Option<u64>,
    /// These cards, top first: 'AD AF AO', or - to read them from standard input
    #[arg(long, value_name = "NAMES", group = "size")]
    pub deck: Option<String>,
    /// How cards are named: letters, playing or numbers [default: letters; in play, playing]
    #[arg(long)]
    pub faces: Option<Faces>,
    /// Shuffle the deck first
    #[arg(long)]
    shuffle: bool,
}

impl DeckArgs {
    /// The deck before any shuffle. `heaps` is what `--per-heap` multiplies.
    pub fn in_order(&self, heaps: u64) -> Result<Pack> {
        const PER_HEAP: u64 = 7;
        if let Some(names) = &self.deck {
            let text = input::text_or_stdin(Some(names), "the cards, top first")?;
            return Pack::typed(&text, self.faces).context("--deck");
        }
        let cards = if let Some(cards) = self.cards {
            cards
        } else {
            ensure!(heaps > 0, Error::NoHeaps);
            let cards = u128::from(heaps) * u128::from(self.per_heap.unwrap_or(PER_HEAP));
            cards.try_into().map_err(|_| Error::TooManyCards { cards, limit: MAX_CARDS })?
        };
        Pack::ordered(cards, self.faces.unwrap_or_default())
    }

    pub fn shuffle_if_asked(&self, pack: Pack, context: &mut Context) -> Result<Pack> {
        if self.shuffle { pack.shuffled(context.rng()) } else { Ok(pack) }
    }
}
