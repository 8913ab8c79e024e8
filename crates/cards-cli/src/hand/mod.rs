//! `cards hand`: the two-sided cards puzzle.

mod advise;
mod histogram;
mod parse;
mod rules;

use anyhow::Result;

use crate::context::Context;
use crate::output::Answer;

/// Two-sided cards: flip some, and make the tops add up to as much as you can
#[derive(clap::Subcommand)]
#[command(after_help = "\
Examples:
  cards hand show '5/9 6/10 2/7 1/8 4/3'
  cards hand generate 10 | cards hand advise")]
pub enum Command {
    Generate(rules::Generate),
    Show(rules::Show),
    Flip(rules::Flip),
    Advise(advise::Args),
}

impl Command {
    pub fn run(self, context: &mut Context) -> Result<Answer> {
        match self {
            Self::Generate(args) => args.run(context),
            Self::Show(args) => args.run(context),
            Self::Flip(args) => args.run(context),
            Self::Advise(args) => args.run(context),
        }
    }
}
