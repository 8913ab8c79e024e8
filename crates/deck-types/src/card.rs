//! A card is a number. Its name is worked out only when someone asks.

use core::fmt;

use crate::Name;

/// A card, four bytes wide, known by its index in an unshuffled deck.
///
/// It prints, parses and serialises as its letters. [`Faces`](crate::Faces) gives it other names.
///
/// ```
/// use deck_types::Card;
///
/// assert_eq!(Card::new(27).to_string(), "BB");
/// assert_eq!("bb".parse(), Ok(Card::new(27)));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "bytemuck", derive(bytemuck::Pod, bytemuck::Zeroable))]
#[repr(transparent)]
pub struct Card(u32);

impl Card {
    /// The card at `index`, from 0, in an unshuffled deck.
    pub const fn new(index: u32) -> Self {
        Self(index)
    }

    /// Where this card lies, from 0, in an unshuffled deck.
    pub const fn index(self) -> u32 {
        self.0
    }

    /// Where this card lies, from 1, in an unshuffled deck.
    pub(crate) fn number(self) -> u64 {
        u64::from(self.0) + 1
    }

    /// Spells the card in letters: AA to ZZ for the first 676 cards, then AAA, and so on.
    pub(crate) fn letters(self) -> Name {
        let mut rank = u64::from(self.0);
        let mut length = 2;
        while rank >= 26u64.pow(length) {
            rank -= 26u64.pow(length);
            length += 1;
        }
        Name::digits(rank, 26, b'A', length)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.letters().as_str())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Card {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
