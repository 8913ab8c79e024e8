//! Which card the spectator has in mind, and what becomes of the heaps without it.

use rand::RngExt;

use crate::context::Context;
use crate::error::Error;
use crate::heap::named_deck::NamedDeck;
use crate::setting::Setting;

/// A place in the deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Place {
    /// A place counted from 0 at the top.
    Position(u64),
    /// A place counted from 1 at the top.
    Nth(u64),
}

impl Place {
    /// Turns the place into a position from 0, in a deck of `cards` cards.
    pub(in crate::heap) fn position(self, cards: u64) -> Result<u64, Error> {
        match self {
            Self::Position(position) if position < cards => Ok(position),
            Self::Position(position) => {
                Err(heap_trick::Error::NoSuchPosition { position, cards }.into())
            }
            Self::Nth(nth) if (1..=cards).contains(&nth) => Ok(nth - 1),
            Self::Nth(nth) => {
                let message = format!("{nth} is outside the deck, which runs from 1 to {cards}");
                Err(Error::at(Setting::Nth, message))
            }
        }
    }
}

/// How the spectator's card is chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pick {
    /// Any card, each as likely as the next.
    #[default]
    Random,
    /// The card with the given name, in any letter case.
    Named(String),
    /// The card that starts at the given place.
    At(Place),
}

impl Pick {
    pub(in crate::heap) fn start(
        &self,
        deck: &NamedDeck,
        context: &mut Context,
    ) -> Result<u64, Error> {
        match self {
            Self::Random => Ok(context.rng().random_range(0..deck.cards())),
            Self::Named(name) => deck.find(name),
            Self::At(place) => place.position(deck.cards()),
        }
    }
}

/// How the heaps without the card are stacked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Others {
    /// The other heaps keep their order, from left to right.
    #[default]
    InOrder,
    /// The other heaps are stacked in random order. The heaps must be of equal size.
    Random,
}
