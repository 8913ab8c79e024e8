//! `cards heap`: the heap trick. `options` has what the commands share, and each command turns its
//! options into a request.

mod check;
mod deal;
mod options;
mod perform;
mod reveal;
mod run;
mod steer;
mod table;

use anyhow::{Result, anyhow};
use cards_report::Error;
use cards_report::Setting;

use crate::console::{Answer, Console};
use crate::flags::pointing_at;

/// The heap (21-card) trick: watch it, check it, steer it or play it, on any deck
#[derive(clap::Subcommand)]
#[command(after_help = "\
Examples:
  cards heap run
  cards heap check --cards 36
  cards heap steer --cards 52 --nth 20
  cards heap play")]
pub enum Command {
    Deck(deal::Deck),
    Deal(deal::OneRound),
    Run(run::Run),
    Mrun(run::Mrun),
    Table(table::Table),
    Check(check::Check),
    Steer(steer::Steer),
    Reveal(reveal::Reveal),
    Play(perform::PlayArgs),
    #[command(alias = "practice")]
    Practise(perform::PractiseArgs),
}

impl Command {
    pub fn run(self, console: &mut Console) -> Result<Answer> {
        let result = match self {
            Self::Deck(args) => args.run(console),
            Self::Deal(args) => args.run(console),
            Self::Run(args) => args.run(console),
            Self::Mrun(args) => args.run(console),
            Self::Table(args) => args.run(console),
            Self::Check(args) => args.run(console),
            Self::Steer(args) => args.run(console),
            Self::Reveal(args) => args.run(console),
            Self::Play(args) => args.run(console),
            Self::Practise(args) => args.run(console),
        };
        result.map_err(with_way_out)
    }
}

/// Adds what only the command can say: which flag to change, or which other command to use.
fn with_way_out(error: anyhow::Error) -> anyhow::Error {
    match error.downcast_ref::<Error>() {
        Some(refusal) if refusal.setting() == Some(Setting::Card) => {
            anyhow!("{error}; `cards heap deck` lists its cards")
        }
        // Any of four flags may have set the number of cards.
        Some(refusal) if refusal.setting() == Some(Setting::Cards) => error,
        Some(refusal) => pointing_at(refusal.setting(), error),
        None => error,
    }
}
