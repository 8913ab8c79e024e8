//! Two-sided cards. The page is told the hidden numbers only once the player has chosen.

use cards_core::MAX_CARDS_FOR_ODDS;
use cards_report::hand::{self, Advised, Hand, Sums, TwoSided};
use cards_report::parse::field;
use serde::{Deserialize, Serialize};

use crate::fields;
use crate::refusal::{Blame, Refusal};

const USUAL_CARDS: u64 = 6;

#[derive(Deserialize)]
pub struct Deal {
    seed: String,
    cards: String,
}

#[derive(Deserialize)]
pub struct Flip {
    deal: Deal,
    /// The numbers on top of the cards to flip.
    chosen: Vec<u32>,
    goal: String,
}

#[derive(Serialize)]
pub struct Flipped {
    before: Sums,
    yours: Hand,
    advice: Advised,
    /// What the advice is best at, and what it risks.
    explanation: String,
    /// The hand as the advice would have left it.
    advised: Hand,
}

impl Deal {
    /// The numbers on top.
    pub fn answer(&self) -> Result<Vec<u32>, Refusal> {
        Ok(tops(&self.hand()?))
    }

    fn hand(&self) -> Result<Vec<TwoSided>, Refusal> {
        let cards =
            fields::one("cards", &self.cards, |text| field::between(1..=MAX_CARDS_FOR_ODDS, text))?;
        let cards = cards.unwrap_or(USUAL_CARDS);
        Ok(hand::generate(cards, &mut fields::seeded(&self.seed)?)?.cards())
    }
}

impl Flip {
    pub fn answer(&self) -> Result<Flipped, Refusal> {
        let context = fields::seeded(&self.deal.seed)?;
        let cards = self.deal.hand()?;
        let advice = hand::advise(&tops(&cards), field::goal(&self.goal).blame("goal")?)?;
        Ok(Flipped {
            before: hand::sums(&cards),
            yours: hand::flip(cards.clone(), Some(&self.chosen), &context)?,
            advised: hand::flip(cards, Some(advice.flip()), &context)?,
            explanation: advice.explanation(),
            advice,
        })
    }
}

fn tops(cards: &[TwoSided]) -> Vec<u32> {
    cards.iter().map(|card| card.visible).collect()
}
