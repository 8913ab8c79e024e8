//! What a hand adds up to, and whether it is valid.

use std::io;

use cards_core::TwoSided;
use serde::Serialize;

use crate::report::Report;
use crate::text::Text;
use crate::text::wording::counted;

/// A report of what a hand adds up to: as it lies, at best, and for sure.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Sums {
    /// The sum of the numbers on top.
    pub visible: u128,
    /// The sum with every card's larger side up.
    pub maximum: u128,
    /// Whether the n cards have each number from 1 to 2n exactly once.
    pub valid: bool,
    /// Why the hand is not valid, if it is not.
    pub reason: Option<String>,
    /// The sum that any valid hand of this size can guarantee.
    pub sure_sum: u128,
    /// The number of cards in the hand.
    pub card_count: usize,
}

/// Adds up any hand, valid or not.
pub fn sums(hand: &[TwoSided]) -> Sums {
    let reason = cards_core::validate(hand).err().map(|error| error.to_string());
    Sums {
        visible: cards_core::visible(hand),
        maximum: cards_core::maximum(hand),
        valid: reason.is_none(),
        reason,
        sure_sum: cards_core::sure_sum(hand.len() as u64),
        card_count: hand.len(),
    }
}

impl Report for Sums {
    fn write_text(&self, out: &mut dyn Text) -> io::Result<()> {
        let Self { visible, maximum, sure_sum, .. } = self;
        let cards = counted(self.card_count, "card");
        match &self.reason {
            None => writeln!(out, "A valid hand of {cards}.")?,
            Some(reason) => writeln!(out, "A hand of {cards}, not valid: {reason}.")?,
        }
        let width = maximum.max(sure_sum).to_string().len();
        writeln!(out, "Visible   {visible:width$}  the sum of the tops")?;
        writeln!(out, "Maximum   {maximum:width$}  with every card's larger side up")?;
        writeln!(out, "Sure sum  {sure_sum:width$}  what any valid hand of {cards} can guarantee")
    }
}
