//! Which card the spectator has in mind, and what becomes of the heaps without it.

use anyhow::{Context as _, Result, ensure};
use heap_trick::{Card, Error, Gather, Heaps};
use rand::RngExt;

use crate::context::Context;
use crate::heap::pack::Pack;
use crate::input;

#[derive(clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "Card")]
#[group(multiple = false)]
pub struct CardArgs {
    /// The card with this name
    #[arg(long, value_name = "NAME")]
    card: Option<String>,
    /// The card at this position, counting from 0 at the top
    #[arg(long, value_name = "P", value_parser = input::count)]
    position: Option<u64>,
    /// The Kth card from the top, counting from 1
    #[arg(long, value_name = "K", value_parser = input::count)]
    nth: Option<u64>,
}

impl CardArgs {
    /// The position of the card, if one was asked for.
    pub fn given(&self, pack: &Pack) -> Result<Option<u64>> {
        let cards = pack.cards();
        Ok(match (&self.card, self.position, self.nth) {
            (Some(name), ..) => Some(pack.find(name)?),
            (_, Some(position), _) => {
                ensure!(position < cards, Error::NoSuchPosition { position, cards });
                Some(position)
            }
            (.., nth) => nth.map(|nth| position_of_nth(nth, cards)).transpose()?,
        })
    }

    pub fn given_or_random(&self, pack: &Pack, context: &mut Context) -> Result<u64> {
        Ok(self.given(pack)?.unwrap_or_else(|| context.rng().random_range(0..pack.cards())))
    }
}

pub fn position_of_nth(nth: u64, cards: u64) -> Result<u64> {
    ensure!(
        (1..=cards).contains(&nth),
        "--nth {nth} is outside the deck, which runs from 1 to {cards}"
    );
    Ok(nth - 1)
}

/// How the heaps without the card are stacked.
#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Others {
    #[default]
    InOrder,
    Random,
}

impl Others {
    /// Gathers the heaps around `card`. Returns its heap, and the new deck.
    pub fn gather(
        self,
        heaps: &Heaps,
        card: Card,
        gather: Gather,
        context: &mut Context,
    ) -> Result<(u64, Vec<Card>)> {
        let heap = heaps.find(&card).ok_or(Error::NoSuchCard(card))?;
        let deck = match self {
            Self::InOrder => heaps.gather(heap, gather)?,
            Self::Random => heaps
                .gather_shuffled(heap, gather, context.rng())
                .context("--others random needs equal heaps")?,
        };
        Ok((heap, deck))
    }
}
