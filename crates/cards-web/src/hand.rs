//! Two-sided cards. The page is told the hidden numbers only once the player has chosen.

use cards_core::MAX_CARDS_FOR_ODDS;
use cards_report::hand::{self, Advised, Goal, TwoSided};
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
    /// The player's cards after the flip, each as the number on top and the one underneath.
    cards: Vec<(u32, u32)>,
    sums: Sums,
    advice: Advice,
}

#[derive(Serialize, TS)]
struct Sums {
    /// After the player's flip.
    yours: u128,
    /// After the advised flip.
    advised: u128,
    /// What any hand of this size can guarantee.
    sure: u128,
    /// With every larger side up.
    maximum: u128,
}

#[derive(Serialize, TS)]
struct Advice {
    flip: Vec<u32>,
    /// What the advice is best at, and what it risks.
    explanation: String,
    /// A fraction, such as `38/3` or `2`.
    mean: String,
    odds: Vec<Odds>,
}

#[derive(Serialize, TS)]
struct Odds {
    sum: u128,
    /// A fraction, such as `1/3` or `1`.
    chance: String,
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
        let before = hand::sums(&cards);
        let yours = hand::flip(cards.clone(), Some(&self.chosen), &context)?;
        let advised = hand::flip(cards, Some(&advice.flip), &context)?;
        Ok(Flipped {
            cards: yours.cards.rows().map(|card| (card.visible, card.hidden)).collect(),
            sums: Sums {
                yours: yours.visible,
                advised: advised.visible,
                sure: before.sure_sum,
                maximum: before.maximum,
            },
            advice: Advice::new(&advice),
        })
    }
}

impl Advice {
    fn new(report: &Advised) -> Self {
        let mut odds = Vec::new();
        for outcome in report.odds.iter().flatten() {
            odds.push(Odds { sum: outcome.sum, chance: outcome.chance.to_string() });
        }
        Self {
            flip: report.flip.clone(),
            explanation: report.explanation(),
            mean: report.mean.to_string(),
            odds,
        }
    }
}

fn tops(cards: &[TwoSided]) -> Vec<u32> {
    cards.iter().map(|card| card.visible).collect()
}
