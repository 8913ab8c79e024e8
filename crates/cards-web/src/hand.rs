//! Two-sided cards. The page is told the hidden numbers only once the player has chosen.

use cards_core::MAX_CARDS_FOR_ODDS;
use cards_report::hand::{self, Advised, Goal, Hand, Sums, TwoSided};
use cards_report::parse::field;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::fields;
use crate::refusal::{Blame, Refusal};

const USUAL_CARDS: u64 = 6;

#[derive(Deserialize, TS)]
pub struct Deal {
    seed: String,
    cards: String,
    goal: String,
}

#[derive(Deserialize, TS)]
pub struct Flip {
    deal: Deal,
    /// The numbers on top of the cards to flip.
    chosen: Vec<u32>,
}

#[derive(Serialize, TS)]
pub struct Flipped {
    /// The hand after the player's flip.
    #[ts(type = "reports.Hand")]
    yours: Hand,
    /// The sum after the advised flip.
    advised_sum: u128,
    #[ts(type = "reports.Sums")]
    sums: Sums,
    #[ts(type = "reports.Advised")]
    advice: Advised,
}

impl Deal {
    /// The numbers on top. A bad goal is refused now, before the player has chosen.
    pub fn answer(&self) -> Result<Vec<u32>, Refusal> {
        self.goal()?;
        Ok(tops(&self.hand()?))
    }

    fn goal(&self) -> Result<Goal, Refusal> {
        field::goal(&self.goal).blame("goal")
    }

    fn hand(&self) -> Result<Vec<TwoSided>, Refusal> {
        let cards =
            fields::one("cards", &self.cards, |text| field::between(1..=MAX_CARDS_FOR_ODDS, text))?;
        let cards = cards.unwrap_or(USUAL_CARDS);
        Ok(hand::generate(cards, &mut fields::seeded(&self.seed)?)?.cards.rows().collect())
    }
}

impl Flip {
    pub fn answer(&self) -> Result<Flipped, Refusal> {
        let context = fields::seeded(&self.deal.seed)?;
        let cards = self.deal.hand()?;
        let advice = hand::advise(&tops(&cards), self.deal.goal()?)?;
        Ok(Flipped {
            sums: hand::sums(&cards),
            yours: hand::flip(cards.clone(), Some(&self.chosen), &context)?,
            advised_sum: hand::flip(cards, Some(&advice.flip), &context)?.visible,
            advice,
        })
    }
}

fn tops(cards: &[TwoSided]) -> Vec<u32> {
    cards.iter().map(|card| card.visible).collect()
}
