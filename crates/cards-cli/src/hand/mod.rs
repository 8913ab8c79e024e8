//! `cards hand`: the two-sided cards puzzle.

mod advise;
mod histogram;
mod parse;
mod rules;

use std::path::Path;

use anyhow::{Result, bail};

use crate::context::Context;
use crate::input;
use crate::output::{self, Answer};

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
