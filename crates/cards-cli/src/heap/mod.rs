//! `cards heap`: the heap trick. `args` turns options into a [`pack`] of named cards and a
//! routine, and each other module is one command or one kind of picture.

mod args;
mod check;
mod columns;
mod deal;
mod pack;
mod phrases;
mod picture;
mod play;
mod reveal;
mod run;
mod steer;
mod table;

use anyhow::Result;

use crate::context::Context;
use crate::output::Answer;

/// The heap (21-card) trick: watch it, check it, steer it or play it, on any deck
#[derive(clap::Subcommand)]
#[command(after_help = "\
Examples:
  cards heap run
  cards heap check --cards 36
  cards heap steer --cards 52 --nth 20
  cards heap play")]
pub enum Command {
    Deck(deal::DeckOnly),
    Deal(deal::OneRound),
    Run(run::Simulated),
    Mrun(run::Calculated),
    Table(table::Args),
    Check(check::Args),
    Steer(steer::Args),
    Reveal(reveal::Args),
    Play(play::Args),
}

impl Command {
    pub fn run(self, context: &mut Context) -> Result<Answer> {
        match self {
            Self::Deck(args) => args.run(context),
            Self::Deal(args) => args.run(context),
            Self::Run(args) => args.run(context),
            Self::Mrun(args) => args.run(context),
            Self::Table(args) => args.run(context),
            Self::Check(args) => args.run(context),
            Self::Steer(args) => args.run(context),
            Self::Reveal(args) => args.run(context),
            Self::Play(args) => args.run(context),
        }
    }
}
