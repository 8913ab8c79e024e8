//! One round: the deal and, given a card, the gather.

use std::io;
use std::sync::Arc;

use heap_trick::{Card, Deal, Gather, Heaps, Round};
use serde::Serialize;

use super::named_deck::{MAX_CARDS_SHOWN, NamedDeck};
use super::request::{DeckRequest, Others, Pick};
use super::{columns, phrases};
use crate::context::Context;
use crate::error::Error;
use crate::listing::Listing;
use crate::report::Report;
use crate::text::Text;
use crate::text::layout::write_wrapped;
use crate::text::wording::place;

/// A request to play one round. The default deals 21 cards into 3 heaps, and does not gather them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DealRequest {
    /// The deck to deal.
    pub deck: DeckRequest,
    /// The number of heaps.
    pub heaps: u64,
    /// Whether the cards are dealt face up or face down.
    pub deal: Deal,
    /// The spectator's card. If it is `None`, the heaps are not gathered.
    pub card: Option<Pick>,
    /// Where the heap with the spectator's card goes.
    pub gather: Gather,
    /// How the other heaps are stacked.
    pub others: Others,
}

impl Default for DealRequest {
    fn default() -> Self {
        Self {
            deck: DeckRequest::default(),
            heaps: 3,
            deal: Deal::default(),
            card: None,
            gather: Gather::default(),
            others: Others::default(),
        }
    }
}

/// A report of one round: the deck, its heaps, and the deck that they were gathered into.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Dealt {
    /// The names in the deck before the deal, top first.
    pub deck: Listing<String>,
    /// The names in each heap, with the heaps from left to right.
    pub heaps: Listing<Listing<String>>,
    /// The deck after the gather, if the request named a card.
    pub collected: Option<Listing<String>>,
    /// What became of that card.
    pub chosen: Option<Chosen>,
}

/// What one round did with the spectator's card.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Chosen {
    /// The card's name.
    pub card: String,
    /// The heap that it was dealt to, counted from 1.
    pub heap: u64,
    /// Where that heap went.
    pub gather: Gather,
    /// The card's position after the gather, counted from 0 at the top.
    pub position: u64,
}

impl DealRequest {
    /// Plays the round.
    ///
    /// # Errors
    /// Fails if the deck, the heaps, the card or the gather is not valid.
    pub fn answer(&self, context: &mut Context) -> Result<Dealt, Error> {
        let deck = self.deck.shuffle_if_asked(self.deck.in_order(&[self.heaps])?, context)?;
        let start = self.card.as_ref().map(|card| card.start(&deck, context)).transpose()?;
        let cards = deck.laid_out()?.to_vec();
        let heaps = Heaps::deal(&cards, self.heaps, self.deal)?;
        let deck = Arc::new(deck);

        let mut chosen = None;
        let mut collected = None;
        if let Some(start) = start {
            let card = cards[start as usize];
            let (heap, gathered) = self.gathered(&heaps, card, context)?;
            let position = gathered.iter().take_while(|&&other| other != card).count() as u64;
            chosen = Some(Chosen {
                card: deck.name(card),
                heap,
                gather: self.round()?.gather(),
                position,
            });
            collected = Some(named(&deck, gathered, context));
        } else if self.gather != Gather::default() {
            // With no card there is no gather, but one that was asked for must still make sense.
            self.round()?;
        }
        Ok(Dealt {
            deck: named(&deck, cards, context),
            heaps: named_heaps(deck, heaps, context),
            collected,
            chosen,
        })
    }

    fn round(&self) -> Result<Round, Error> {
        Ok(Round::new(self.heaps, self.gather, self.deal)?)
    }

    /// The heap that holds `card`, and the deck gathered around it.
    fn gathered(
        &self,
        heaps: &Heaps,
        card: Card,
        context: &mut Context,
    ) -> Result<(u64, Vec<Card>), Error> {
        let heap = heaps.find(&card).ok_or(heap_trick::Error::NoSuchCard(card))?;
        let deck = match self.others {
            Others::InOrder => heaps.gather(heap, self.gather)?,
            Others::Random => heaps.gather_shuffled(heap, self.gather, context.rng())?,
        };
        Ok((heap, deck))
    }
}

/// Cards that are named only as they are written out.
fn named(deck: &Arc<NamedDeck>, cards: Vec<Card>, context: &Context) -> Listing<String> {
    let deck = Arc::clone(deck);
    Listing::new(cards.len() as u64, context, move |index| deck.name(cards[index as usize]))
}

fn named_heaps(deck: Arc<NamedDeck>, heaps: Heaps, context: &Context) -> Listing<Listing<String>> {
    let count = heaps.iter().len() as u64;
    Listing::new(count, context, move |index| {
        let cards = heaps.get(index + 1).unwrap_or_default().to_vec();
        let deck = Arc::clone(&deck);
        Listing::unwatched(cards.len() as u64, move |index| deck.name(cards[index as usize]))
    })
}

impl Report for Dealt {
    fn write_text(&self, out: &mut dyn Text) -> io::Result<()> {
        write_wrapped(out, "Deck: ", self.deck.rows())?;
        writeln!(out)?;
        let marked: Vec<String> = self.chosen.iter().map(|chosen| chosen.card.clone()).collect();
        let heaps = self.heaps.rows().map(Listing::into_rows);
        if self.deck.len() <= MAX_CARDS_SHOWN {
            let heaps: Vec<Vec<String>> = heaps.map(Iterator::collect).collect();
            columns::draw(out, &heaps, &marked, columns::MOST_ROWS)?;
        } else {
            columns::list(out, heaps, &marked)?;
        }

        let (Some(chosen), Some(collected)) = (&self.chosen, &self.collected) else {
            return Ok(());
        };
        let Chosen { card, heap, gather, position } = chosen;
        writeln!(out, "\n{card} is in heap {heap}, which goes {}.", phrases::gathered(*gather))?;
        write_wrapped(out, "Deck: ", collected.rows())?;
        writeln!(out, "It is now at {}.", place(*position))
    }
}
