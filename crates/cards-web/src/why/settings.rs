//! The form that describes a trick, which all three questions on this screen share.

use cards_report::heap::{DeckSize, Trick};
use cards_report::parse::field;
use serde::Deserialize;
use ts_rs::TS;

use crate::fields;
use crate::refusal::Refusal;

/// Nothing on this screen is random.
pub const SEED: u64 = 0;

#[derive(Deserialize, TS)]
pub struct Settings {
    cards: String,
    heaps: String,
    rounds: String,
    gather: String,
    deal: String,
}

impl Settings {
    pub fn trick(&self) -> Result<Trick, Refusal> {
        let mut trick = Trick::default();
        if let Some(cards) = fields::one("cards", &self.cards, field::cards)? {
            trick.deck.size = DeckSize::Cards(cards);
        }
        if let Some(heaps) = fields::list("heaps", &self.heaps, field::heaps)? {
            trick.routine.heaps = heaps;
        }
        if let Some(gathers) = fields::list("gather", &self.gather, field::gather)? {
            trick.routine.gathers = gathers;
        }
        trick.routine.rounds = fields::one("rounds", &self.rounds, field::rounds)?;
        trick.routine.deal = fields::one("deal", &self.deal, str::parse)?.unwrap_or_default();
        Ok(trick)
    }
}

/// The error, beside the field that would mend it.
pub fn refusal(error: cards_report::Error) -> Refusal {
    Refusal::at_setting(error.setting(), error)
}
