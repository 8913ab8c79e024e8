//! Which cards: how many, with which names, and in which order.

use heap_trick::{Faces, MAX_CARDS};

use crate::context::Context;
use crate::error::Error;
use crate::heap::named_deck::NamedDeck;
use crate::heap::pack::Pack;
use crate::setting::Setting;

const USUAL_PER_HEAP: u64 = 7;

/// A description of a deck: its size, the names of its cards, and whether it is shuffled.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DeckRequest {
    /// The number of cards, or their names.
    pub size: DeckSize,
    /// How the cards are named. The default is letters, but a dialogue uses playing cards if it
    /// can.
    pub faces: Option<Faces>,
    /// The pack to take the cards from, if any.
    pub pack: Option<Pack>,
    /// Whether to shuffle the deck before it is used.
    pub shuffle: bool,
}

/// How many cards a deck has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum DeckSize {
    /// The whole pack if one is chosen, and otherwise seven cards for each heap.
    #[default]
    Usual,
    /// The given number of cards for each heap of the first round.
    PerHeap(u64),
    /// The given number of cards in all.
    Cards(u64),
    /// The cards that are named in a text, which [`parse::names`](crate::parse::names) reads.
    Names(String),
}

impl DeckRequest {
    /// The deck before any shuffle, for rounds with these heaps.
    pub(in crate::heap) fn in_order(&self, heaps: &[u64]) -> Result<NamedDeck, Error> {
        let has_other_faces = self.faces.is_some_and(|faces| faces != Faces::Playing);
        if self.pack.is_some() && (has_other_faces || matches!(self.size, DeckSize::Names(_))) {
            let message = "a pack has its own playing cards, so it takes no other names or faces";
            return Err(Error::at(Setting::Pack, message));
        }
        let cards = match (&self.size, self.pack) {
            (DeckSize::Names(text), _) => return NamedDeck::typed(text, self.faces),
            (DeckSize::Cards(cards), _) => *cards,
            (DeckSize::PerHeap(per_heap), _) => filling(heaps, *per_heap)?,
            (DeckSize::Usual, Some(pack)) => pack.size(),
            (DeckSize::Usual, None) => filling(heaps, USUAL_PER_HEAP)?,
        };
        match self.pack {
            Some(pack) => NamedDeck::from_pack(cards, pack),
            None => NamedDeck::ordered(cards, self.faces.unwrap_or_default()),
        }
    }

    pub(in crate::heap) fn shuffle_if_asked(
        &self,
        deck: NamedDeck,
        context: &mut Context,
    ) -> Result<NamedDeck, Error> {
        if self.shuffle { deck.shuffled(context.rng()) } else { Ok(deck) }
    }

    /// The names of the deck for a dialogue, top first. They are playing cards where those suffice.
    pub(in crate::heap) fn for_dialogue(
        &self,
        heaps: &[u64],
        context: &mut Context,
    ) -> Result<Vec<String>, Error> {
        if heaps.contains(&1) {
            let message = "with a single heap an answer tells nothing; use 2 or more";
            return Err(Error::at(Setting::Heaps, message));
        }
        let cards = self.in_order(heaps)?.names_to_show()?.len() as u64;
        let mut request = self.clone();
        if !matches!(self.size, DeckSize::Names(_)) && cards <= Faces::Playing.capacity() {
            request.faces.get_or_insert(Faces::Playing);
        }
        request.shuffle_if_asked(request.in_order(heaps)?, context)?.names_to_show()
    }
}

/// The cards that it takes to put `per_heap` in each heap of the first round.
fn filling(heaps: &[u64], per_heap: u64) -> Result<u64, heap_trick::Error> {
    let first = heaps.first().filter(|&&first| first > 0).ok_or(heap_trick::Error::NoHeaps)?;
    let cards = u128::from(*first) * u128::from(per_heap);
    cards.try_into().map_err(|_| heap_trick::Error::TooManyCards { cards, limit: MAX_CARDS })
}
