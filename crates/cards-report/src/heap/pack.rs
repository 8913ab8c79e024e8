//! Real packs of playing cards.

use std::fmt;

use heap_trick::{Card, Faces};

const RANKS: u32 = 13;

/// A pack of playing cards, in suits of spades, hearts, diamonds and clubs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pack {
    /// 52 cards, from ace to king.
    Full,
    /// 32 cards, from seven to ace.
    Piquet,
}

impl Pack {
    /// The number of cards in the pack.
    pub fn size(self) -> u64 {
        self.cards().len() as u64
    }

    /// Its cards in order, as [`Faces::Playing`] numbers them: an ace is 0 and a king is 12.
    pub(super) fn cards(self) -> Vec<Card> {
        let ranks: Vec<u32> = match self {
            Self::Full => (0..RANKS).collect(),
            Self::Piquet => (6..RANKS).chain([0]).collect(),
        };
        let mut cards = Vec::new();
        for suit in 0..Faces::Playing.capacity() as u32 / RANKS {
            cards.extend(ranks.iter().map(|rank| Card::new(suit * RANKS + rank)));
        }
        cards
    }
}

impl fmt::Display for Pack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Full => "full",
            Self::Piquet => "piquet",
        })
    }
}
