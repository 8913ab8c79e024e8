//! `cards heap deck` and `cards heap deal`.

use std::io::{self, Write};

use anyhow::Result;
use heap_trick::{Card, Deal, Gather, Heaps, Round};
use serde::{Serialize, Serializer};

use super::args::{self, CardArgs, DeckArgs, Others};
use super::pack::Pack;
use super::{columns, phrases};
use crate::context::Context;
use crate::input;
use crate::output::style::write_wrapped;
use crate::output::wording::place;
use crate::output::{Answer, Listing, Report, progress};

/// Print a deck, top first
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cards heap deck --heaps 5 --per-heap 3
  cards heap deck --cards 52 --faces playing --shuffle")]
pub struct DeckOnly {
    /// How many heaps the deck is to fill
    #[arg(long, value_name = "H", default_value_t = 3, value_parser = input::count)]
    heaps: u64,
    #[command(flatten)]
    deck: DeckArgs,
}

/// Deal one round into heaps and, given a card, gather them
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cards heap deal
  cards heap deal --heaps 5 --per-heap 3 --card AD --others random")]
pub struct OneRound {
    /// How many heaps
    #[arg(long, value_name = "H", default_value_t = 3, value_parser = input::count)]
    heaps: u64,
    /// face-up keeps a heap in dealing order; face-down puts its last card on top
    #[arg(long, default_value_t)]
    deal: Deal,
    /// Where the heap with the card goes: top, middle, bottom, or how many heaps go above it
    #[arg(long, value_name = "G", default_value_t)]
    gather: Gather,
    /// How to stack the heaps without the card; random needs equal heaps
    #[arg(long, value_enum, default_value_t)]
    others: Others,
    #[command(flatten)]
    deck: DeckArgs,
    #[command(flatten)]
    card: CardArgs,
}

impl DeckOnly {
    pub fn run(self, context: &mut Context) -> Result<Answer> {
        let pack = self.deck.shuffle_if_asked(self.deck.in_order(self.heaps)?, context)?;
        pack.check_named()?;
        context
            .show(&Listed { deck: Listing::new(pack.cards(), |position| pack.name_at(position)) })
    }
}

impl OneRound {
    pub fn run(self, context: &mut Context) -> Result<Answer> {
        let pack = &self.deck.shuffle_if_asked(self.deck.in_order(self.heaps)?, context)?;
        let (start, deck) = (self.card.given(pack)?, pack.deck()?);
        let heaps = &progress::during("Dealing", || Heaps::deal(&deck, self.heaps, self.deal))?;
        if self.gather != Gather::default() {
            args::round(self.heaps, self.gather, self.deal)?;
        }
        let mut gathered = None;
        if let Some(start) = start {
            let (card, round) =
                (deck[start as usize], args::round(self.heaps, self.gather, self.deal)?);
            let (heap, deck) = self.others.gather(heaps, card, round.gather(), context)?;
            gathered = Some(Gathered { card, heap, round, deck });
        }
        context.show(&Dealt {
            deck: Named(pack, &deck),
            heaps: NamedHeaps(pack, heaps),
            collected: gathered.as_ref().map(|gathered| Named(pack, &gathered.deck)),
            gathered: gathered.as_ref(),
        })
    }
}

#[derive(Serialize)]
struct Listed<'a> {
    deck: Listing<'a, String>,
}

impl Report for Listed<'_> {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        write_wrapped(out, "", self.deck.rows())
    }
}

#[derive(Serialize)]
struct Dealt<'a> {
    deck: Named<'a>,
    heaps: NamedHeaps<'a>,
    collected: Option<Named<'a>>,
    #[serde(skip)]
    gathered: Option<&'a Gathered>,
}

struct Gathered {
    card: Card,
    heap: u64,
    round: Round,
    deck: Vec<Card>,
}

impl Report for Dealt<'_> {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let NamedHeaps(pack, heaps) = self.heaps;
        write_wrapped(out, "Deck: ", self.deck.names())?;
        writeln!(out)?;
        columns::draw(out, pack, heaps, self.gathered.map(|gathered| gathered.card).as_slice())?;
        let Some(Gathered { card, heap, round, deck }) = self.gathered else { return Ok(()) };

        let position = deck.iter().take_while(|&other| other != card).count() as u64;
        writeln!(
            out,
            "\n{} is in heap {heap}, which goes {}.",
            pack.name(*card),
            phrases::gathered(*round)
        )?;
        write_wrapped(out, "Deck: ", Named(pack, deck).names())?;
        writeln!(out, "It is now at {}.", place(position))
    }
}

/// Cards that are named only as they are written out.
struct Named<'a>(&'a Pack, &'a [Card]);
struct NamedHeaps<'a>(&'a Pack, &'a Heaps);

impl Named<'_> {
    fn names(&self) -> impl Iterator<Item = String> {
        self.1.iter().map(|&card| self.0.name(card))
    }
}

impl Serialize for Named<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.names())
    }
}

impl Serialize for NamedHeaps<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.1.iter().map(|heap| Named(self.0, heap)))
    }
}
