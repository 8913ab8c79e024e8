//! Lets `run` and `mrun` take cards of any type, by giving each a numbered [`Card`] to stand for it.

use alloc::{borrow::Cow, vec::Vec};
use core::ops::Deref;

use crate::simulation::search::find_only;
use crate::{Card, Deck, Error};

/// Anything that [`run`](crate::run) and [`mrun`](crate::mrun) accept as a deck: a [`Deck`], a
/// pointer to one, or a slice, array or vector of cards `T`. The compiler infers `Via` for you.
pub trait AnyDeck<T, Via = ()> {
    /// Returns a [`Deck`] of the same size, and the [`Card`] in it that stands for `card`.
    ///
    /// # Errors
    /// [`Error::NotChosenOnce`] if a slice lacks `card` or repeats it. Other cards may repeat.
    fn numbered(&self, card: T) -> Result<(Cow<'_, Deck>, Card), Error>;
}

impl AnyDeck<Card> for Deck {
    #[inline]
    fn numbered(&self, card: Card) -> Result<(Cow<'_, Deck>, Card), Error> {
        Ok((Cow::Borrowed(self), card))
    }
}

impl<Pointer: Deref<Target = Deck>> AnyDeck<Card, Deck> for Pointer {
    fn numbered(&self, card: Card) -> Result<(Cow<'_, Deck>, Card), Error> {
        Ok((Cow::Borrowed(self), card))
    }
}

impl<T: PartialEq> AnyDeck<T> for [T] {
    fn numbered(&self, card: T) -> Result<(Cow<'_, Deck>, Card), Error> {
        let deck = Deck::ordered(self.len() as u64)?;
        let stand_in = deck[find_only(self, &card)?];
        Ok((Cow::Owned(deck), stand_in))
    }
}

impl<T: PartialEq, const N: usize> AnyDeck<T> for [T; N] {
    fn numbered(&self, card: T) -> Result<(Cow<'_, Deck>, Card), Error> {
        self.as_slice().numbered(card)
    }
}

impl<T: PartialEq> AnyDeck<T> for Vec<T> {
    fn numbered(&self, card: T) -> Result<(Cow<'_, Deck>, Card), Error> {
        self.as_slice().numbered(card)
    }
}
