//! `cards hand`: the two-sided cards puzzle.

use std::path::Path;

use anyhow::{Context, Result, bail};
use cards_report::hand::{self, Goal};
use cards_report::parse::{self, field};
use deck_types::TwoSided;

use crate::console::{Answer, Console};
use crate::{input, output};

/// Two-sided cards: flip some, and make the tops add up to as much as you can
#[derive(clap::Subcommand)]
#[command(after_help = "\
Examples:
  cards hand show '5/9 6/10 2/7 1/8 4/3'
  cards hand generate 10 | cards hand advise")]
pub enum Command {
    /// Make a random valid hand
    #[command(
        allow_negative_numbers = true,
        after_help = "\
Examples:
  cards hand generate 5
  cards hand generate 50 --seed 7 | cards hand show"
    )]
    Generate {
        /// How many cards
        #[arg(value_name = "N", value_parser = field::hand_size)]
        cards: u64,
    },

    /// Add up a hand, and say whether it is valid
    #[command(after_help = "\
Examples:
  cards hand show '5/9 6/10 2/7 1/8 4/3'
  cards hand show '[(1, 4), (3, 2)]' --json")]
    Show {
        #[command(flatten)]
        cards: HandArg,
    },

    /// Turn cards over, and print the new hand
    #[command(after_help = "\
Examples:
  cards hand flip '5/9 6/10 2/7 1/8 4/3'
  cards hand flip '5/9 6/10 2/7 1/8 4/3' --select 1,2 | cards hand show")]
    Flip {
        #[command(flatten)]
        cards: HandArg,
        /// Flip only the cards that show these numbers [default: all]
        #[arg(long, value_name = "NUMBERS", allow_hyphen_values = true)]
        select: Option<String>,
    },

    /// Say which cards to flip, from the visible numbers alone
    #[command(
        allow_negative_numbers = true,
        after_help = "\
Examples:
  cards hand advise 1 4 5
  cards hand advise 5 6 2 1 4 --target 35
  cards hand generate 20 | cards hand advise --goal mean"
    )]
    Advise {
        /// The number showing on each card, or a whole hand [default: standard input]
        #[arg(value_name = "NUMBER")]
        numbers: Vec<String>,
        /// The best sum at worst (sure) or on average (mean); or keep all or flip all (simple)
        #[arg(long, value_enum, default_value_t)]
        goal: GoalArg,
        /// Play for the best chance of a sum of at least T
        #[arg(long, value_name = "T", value_parser = field::any, conflicts_with = "goal")]
        target: Option<u64>,
    },
}

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct HandArg {
    /// Cards, visible number first: '5/9 6/10', '[(5, 9), (6, 10)]', or one to a line
    /// [default: standard input]
    hand: Vec<String>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum GoalArg {
    #[default]
    Sure,
    Mean,
    Simple,
}

impl Command {
    pub fn run(self, console: &mut Console) -> Result<Answer> {
        match self {
            Self::Generate { cards } => {
                let report = console.work(|context| hand::generate(cards, context))?;
                console.show(&report)
            }
            Self::Show { cards } => {
                let cards = cards.read(console)?;
                console.show(&hand::sums(&cards))
            }
            Self::Flip { cards, select } => {
                let selected =
                    select.as_deref().map(parse::numbers).transpose().context("--select")?;
                let cards = cards.read(console)?;
                let report =
                    console.work(|context| hand::flip(cards, selected.as_deref(), context))?;
                console.show(&report)
            }
            Self::Advise { numbers, goal, target } => {
                let goal = match (target, goal) {
                    (Some(target), _) => Goal::Target(target.into()),
                    (None, GoalArg::Sure) => Goal::Sure,
                    (None, GoalArg::Mean) => Goal::Mean,
                    (None, GoalArg::Simple) => Goal::Simple,
                };
                let text = text(&numbers, "the visible numbers")?;
                let tops = console.work(|_| parse::tops(&text))?;
                let report = console.work(|_| hand::advise(&tops, goal))?;
                console.show(&report)
            }
        }
    }
}

impl HandArg {
    fn read(&self, console: &mut Console) -> Result<Vec<TwoSided>> {
        let text = text(&self.hand, "a hand, like 5/9 6/10")?;
        Ok(console.work(|_| parse::hand(&text))?)
    }
}

/// The cards or numbers typed as arguments, or else those on standard input.
fn text(arguments: &[String], what: &str) -> Result<String> {
    if let [name] = arguments
        && name.contains('.')
        && Path::new(name).is_file()
    {
        bail!("{name} is a file; give it on standard input, with < {name}");
    }
    let typed = (!arguments.is_empty()).then(|| arguments.join(" "));
    let text = input::text_or_stdin(typed.as_deref(), what)?;
    if text.trim().is_empty() {
        // It may be what a failed command left in a pipe.
        output::note("The input is empty, so this is a hand of no cards.");
    }
    Ok(text)
}
