//! `cards hand advise`.

use std::io::{self, Write};

use anyhow::{Context as _, Result};
use cards_core::{Advice, Error, Fraction, Goal, MAX_CARDS_FOR_ODDS, Outcome, Tops, advise, odds};
use serde::Serialize;

use super::{histogram, parse};
use crate::context::Context;
use crate::input;
use crate::output::style::write_wrapped;
use crate::output::wording::counted;
use crate::output::{Answer, Report, progress};

/// Say which cards to flip, from the visible numbers alone
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  cards hand advise 1 4 5
  cards hand advise 5 6 2 1 4 --target 35
  cards hand generate 20 | cards hand advise --goal mean"
)]
pub struct Args {
    /// The number showing on each card, or a whole hand [default: standard input]
    #[arg(value_name = "NUMBER")]
    numbers: Vec<String>,
    /// The best sum at worst (sure) or on average (mean); or keep all or flip all (simple)
    #[arg(long, value_enum, default_value_t)]
    goal: GoalArg,
    /// Play for the best chance of a sum of at least T
    #[arg(long, value_name = "T", value_parser = input::count, conflicts_with = "goal")]
    target: Option<u64>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum GoalArg {
    #[default]
    Sure,
    Mean,
    Simple,
}

#[derive(Serialize)]
struct Advised {
    flip: Vec<u32>,
    sure: u128,
    mean: Fraction,
    odds: Option<Vec<Odds>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<Fraction>,
    #[serde(skip)]
    goal: Goal,
    #[serde(skip)]
    tops: Tops,
    #[serde(skip)]
    simple: Advice,
}

#[derive(Serialize)]
pub struct Odds {
    pub sum: u128,
    pub chance: Fraction,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Answer> {
        let goal = match (self.target, self.goal) {
            (Some(target), _) => Goal::Target(target.into()),
            (None, GoalArg::Sure) => Goal::Sure,
            (None, GoalArg::Mean) => Goal::Mean,
            (None, GoalArg::Simple) => Goal::Simple,
        };
        let text = super::text(&self.numbers, "the visible numbers")?;
        context.show(&progress::during("Thinking", || {
            Advised::new(
                Tops::new(parse::tops(&text)?).context("these are not the tops of a valid hand")?,
                goal,
            )
        })?)
    }
}

impl Advised {
    fn new(tops: Tops, goal: Goal) -> Result<Self> {
        let Advice { flip, sure, mean, chance, .. } = advise(&tops, goal)?;
        let odds = match odds(&tops, &flip) {
            Err(Error::TooManyForOdds(_)) => None,
            outcomes => Some(
                outcomes?
                    .into_iter()
                    .map(|Outcome { sum, chance, .. }| Odds { sum, chance })
                    .collect(),
            ),
        };
        let simple = advise(&tops, Goal::Simple)?;
        Ok(Self { flip, sure, mean, odds, chance, goal, tops, simple })
    }

    fn write_comparison(&self, out: &mut dyn Write) -> io::Result<()> {
        let simple = &self.simple;
        if simple.flip == self.flip {
            return writeln!(out, "The simple rule, to keep all or flip all, does the same.");
        }
        let action = if simple.flip.is_empty() { "keep" } else { "flip" };
        let gain = self.mean.to_f64() - simple.mean.to_f64();
        writeln!(out, "The simple rule would {action} them all, for exactly {}.", simple.sure)?;
        writeln!(
            out,
            "Against that, this is {:+} at worst and {gain:+.2} on average.",
            self.sure as i128 - simple.sure as i128
        )
    }
}

impl Report for Advised {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let aim = match self.goal {
            Goal::Mean => "For the best average".into(),
            Goal::Simple => "By the simple rule".into(),
            Goal::Target(target) => format!("For the best chance of {target} or more"),
            _ => "For the best sure sum".to_owned(),
        };
        writeln!(
            out,
            "{}, showing {} in all. {aim}:\n",
            counted(self.tops.cards(), "card"),
            self.tops.visible_sum()
        )?;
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
        writeln!(out)?;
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
