//! A deck together with its rounds.

use heap_trick::Routine;

use super::deck::DeckRequest;
use super::routine::RoutineRequest;
use crate::context::Context;
use crate::error::Error;
use crate::heap::named_deck::NamedDeck;

/// A deck and a routine for it. The default is the 21-card trick.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Trick {
    /// The deck that the trick is done with.
    pub deck: DeckRequest,
    /// The rounds of dealing and gathering.
    pub routine: RoutineRequest,
}

impl Trick {
    /// The number of cards in the deck.
    ///
    /// # Errors
    /// Fails if the deck is not valid.
    pub fn cards(&self) -> Result<u64, Error> {
        Ok(self.deck.in_order(&self.routine.heaps)?.cards())
    }

    /// Checks everything before it shuffles, which is the slow part.
    pub(in crate::heap) fn set_up(
        &self,
        context: &mut Context,
    ) -> Result<(NamedDeck, Routine), Error> {
        let deck = self.deck.in_order(&self.routine.heaps)?;
        let routine = self.routine.routine(deck.cards())?;
        Ok((self.deck.shuffle_if_asked(deck, context)?, routine))
    }
}
