//! A hand itself, newly made or just flipped.

use std::io;

use cards_core::{Selection, TwoSided};
use serde::Serialize;
use user_text::listing;

use crate::context::Context;
use crate::error::Error;
use crate::listing::Listing;
use crate::report::Report;
use crate::text::Text;
use crate::text::layout::write_wrapped;

/// A report of a hand of two-sided cards. Its text is only the cards, so it can be read back as a
/// hand.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Hand {
    /// The cards of the hand.
    pub cards: Listing<TwoSided>,
    /// The sum of the numbers on top.
    pub visible: u128,
}

/// Deals a random valid hand of `cards` cards.
///
/// # Errors
/// Fails if that is too many cards.
pub fn generate(cards: u64, context: &mut Context) -> Result<Hand, Error> {
    let hand = cards_core::generate_cards(cards, context.rng())?;
    Ok(Hand::new(hand, context))
}

/// Flips the cards that show the `selected` numbers, or every card if that is `None`.
///
/// # Errors
/// Fails if a selected number is not on top of any card.
pub fn flip(
    mut hand: Vec<TwoSided>,
    selected: Option<&[u32]>,
    context: &Context,
) -> Result<Hand, Error> {
    match cards_core::flip(&mut hand, selected.map_or(Selection::All, Selection::Showing)) {
        Ok(()) => Ok(Hand::new(hand, context)),
        Err(cards_core::Error::InvalidSelection(absent)) => {
            let absent = listing(absent.iter().map(u32::to_string));
            let way_out = "select only numbers that are on top";
            Err(Error::new(format!("invalid selection: no card shows {absent}; {way_out}")))
        }
        Err(other) => Err(other.into()),
    }
}

impl Hand {
    fn new(hand: Vec<TwoSided>, context: &Context) -> Self {
        let visible = cards_core::visible(&hand);
        let cards = Listing::new(hand.len() as u64, context, move |index| hand[index as usize]);
        Self { cards, visible }
    }
}

impl Report for Hand {
    fn write_text(&self, out: &mut dyn Text) -> io::Result<()> {
        if self.cards.len() == 0 {
            return writeln!(out, "[]");
        }
        write_wrapped(out, "", self.cards.rows().map(|card| card.to_string()))
    }
}
