//! Which cards to flip, and what may come of it.

use std::io;

use cards_core::{Advice, Fraction, Goal, MAX_CARDS_FOR_ODDS, Outcome, Tops};
use serde::Serialize;

use super::histogram;
use crate::error::Error;
use crate::report::Report;
use crate::text::Text;
use crate::text::layout::{write_paragraph, write_wrapped};
use crate::text::wording::counted;

/// A report of the best flip for a goal, with its odds, beside what the simple rule would do.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Advised {
    /// The numbers on top of the cards to flip.
    pub flip: Vec<u32>,
    /// The least that the tops can add up to after that flip.
    pub sure: u128,
    /// The average sum of the tops after that flip.
    pub mean: Fraction,
    /// Each possible sum with its chance, or `None` past [`MAX_CARDS_FOR_ODDS`] cards.
    pub odds: Option<Vec<Outcome>>,
    /// The chance of reaching the target, if the goal was a [`Goal::Target`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chance: Option<Fraction>,
    /// What the flip was chosen to be best at.
    pub goal: Goal,
    /// The number of cards in the hand.
    pub card_count: u64,
    /// The sum of the tops before any flip.
    pub visible: u128,
    simple: SimpleRule,
    /// The most that any flip is sure of. A flip for another goal may be sure of less.
    pub best_sure: u128,
}

/// What the simple rule does, which is to keep all the cards or flip them all.
#[derive(Debug, Serialize)]
struct SimpleRule {
    flips_all: bool,
    sum: u128,
    is_the_same: bool,
}

/// Advises on the hand whose visible numbers are `tops`.
///
/// # Errors
/// Fails if no valid hand shows these numbers, or if the goal is a target and the hand is too large
/// to count its odds.
pub fn advise(tops: &[u32], goal: Goal) -> Result<Advised, Error> {
    let tops = Tops::new(tops)
        .map_err(|error| Error::new(format!("these are not the tops of a valid hand: {error}")))?;
    let Advice { flip, sure, mean, chance, .. } = cards_core::advise(&tops, goal)?;
    let has_odds = tops.cards() <= MAX_CARDS_FOR_ODDS;
    let odds = if has_odds { Some(cards_core::odds(&tops, &flip)?) } else { None };
    let simple = cards_core::advise(&tops, Goal::Simple)?;
    let best_sure =
        if goal == Goal::Sure { sure } else { cards_core::advise(&tops, Goal::Sure)?.sure };
    Ok(Advised {
        simple: SimpleRule {
            flips_all: !simple.flip.is_empty(),
            sum: simple.sure,
            is_the_same: simple.flip == flip,
        },
        flip,
        sure,
        mean,
        odds,
        chance,
        goal,
        card_count: tops.cards(),
        visible: tops.visible_sum(),
        best_sure,
    })
}

impl Report for Advised {
    fn write_text(&self, out: &mut dyn Text) -> io::Result<()> {
        let aim = match self.goal {
            Goal::Mean => "For the best average".into(),
            Goal::Simple => "By the simple rule".into(),
            Goal::Target(target) => format!("For the best chance of {target} or more"),
            _ => "For the best sure sum".to_owned(),
        };
        let cards = counted(self.card_count, "card");
        writeln!(out, "{cards}, showing {} in all. {aim}:\n", self.visible)?;
        self.write_advice(out)?;
        writeln!(out)?;
        if self.sure < self.best_sure {
            write_paragraph(out, &self.explanation())?;
            writeln!(out)?;
        }
        if self.goal != Goal::Simple {
            self.write_comparison(out)?;
            writeln!(out)?;
        }
        match &self.odds {
            Some(odds) => histogram::draw(out, odds),
            None => writeln!(
                out,
                "The odds of each sum are left out, past the limit of {MAX_CARDS_FOR_ODDS} cards."
            ),
        }
    }
}

impl Advised {
    /// Says what the advised flip is best at, and whether a safer flip is sure of more.
    pub fn explanation(&self) -> String {
        let merit = match self.goal {
            Goal::Mean => "is the best on average".into(),
            Goal::Simple => "follows the simple rule".into(),
            Goal::Target(target) => format!("has the best chance of {target} or more"),
            _ => "is the best in the worst case".to_owned(),
        };
        let Self { sure, best_sure, .. } = self;
        if sure < best_sure {
            format!(
                "This flip {merit}. It is sure of only {sure}; the safest is sure of {best_sure}."
            )
        } else {
            format!("This flip {merit}. It is sure of {sure}, and no flip is sure of more.")
        }
    }

    fn write_advice(&self, out: &mut dyn Text) -> io::Result<()> {
        if self.flip.is_empty() {
            writeln!(out, "Flip     nothing")?;
        } else {
            write_wrapped(out, "Flip     ", self.flip.iter().map(u32::to_string))?;
        }
        writeln!(out, "Sure of  {}", self.sure)?;
        match self.mean.denominator() {
            1 => writeln!(out, "Expect   {}", self.mean)?,
            _ => writeln!(out, "Expect   {:.2} ({})", self.mean.to_f64(), self.mean)?,
        }
        if let Some(chance) = self.chance {
            writeln!(out, "Chance   {} ({chance})", histogram::percent(chance.to_f64()))?;
        }
        Ok(())
    }

    fn write_comparison(&self, out: &mut dyn Text) -> io::Result<()> {
        let SimpleRule { flips_all, sum, is_the_same } = self.simple;
        if is_the_same {
            return writeln!(out, "The simple rule, to keep all or flip all, does the same.");
        }
        let action = if flips_all { "flip" } else { "keep" };
        let at_worst = self.sure as i128 - sum as i128;
        let on_average = self.mean.to_f64() - sum as f64;
        writeln!(out, "The simple rule would {action} them all, for exactly {sum}.")?;
        writeln!(
            out,
            "Against that, this is {at_worst:+} at worst and {on_average:+.2} on average."
        )
    }
}
