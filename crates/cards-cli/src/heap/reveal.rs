//! `cards heap reveal`.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use serde::Serialize;

use super::args::TrickArgs;
use super::pack::Pack;
use crate::context::Context;
use crate::input::{self, List};
use crate::output::wording::place;
use crate::output::{Answer, Report};

const MOST_LISTED: usize = 1000;

/// Say which cards would give these answers. Exit 1 if none does
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cards heap reveal --answers 1,2,3
  cards heap reveal --cards 52 --faces playing --answers 2,2,1")]
pub struct Args {
    /// The heap that the spectator pointed to in each round, from 1 on the left
    #[arg(long, value_name = "A[,A…]", value_parser = List::of(input::count))]
    answers: List<u64>,
    #[command(flatten)]
    trick: TrickArgs,
}

#[derive(Serialize)]
struct Revealed {
    count: u64,
    starts: Vec<u64>,
    #[serde(skip)]
    pack: Pack,
}

impl Args {
    pub fn run(self, context: &mut Context) -> Result<Answer> {
        let (TrickArgs { deck, routine }, List(answers)) = (self.trick, self.answers);
        let rounds = routine.deals.rounds()?.unwrap_or(answers.len());
        ensure!(
            rounds == answers.len(),
            "--rounds is {rounds}, but --answers has {}; leave --rounds out",
            answers.len()
        );
        let pack = deck.in_order(routine.deals.first_heaps())?;
        let candidates = routine.routine_of(pack.cards(), rounds)?.reveal(&answers)?;
        let (pack, starts) = (
            deck.shuffle_if_asked(pack, context)?,
            candidates.starts().take(MOST_LISTED).collect(),
        );
        context.show(&Revealed { count: candidates.count(), starts, pack })
    }
}

impl Report for Revealed {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let card =
            |start| format!("{}, which started at {}", self.pack.describe(start), place(start));
        match self.starts[..] {
            [] => return writeln!(out, "No card gives these answers. One of them must be wrong."),
            [only] => return writeln!(out, "It is {}.", card(only)),
            _ => writeln!(out, "It is one of {} cards:", self.count)?,
        }
        self.starts.iter().try_for_each(|&start| writeln!(out, "  {}", card(start)))?;
        match self.count - self.starts.len() as u64 {
            0 => Ok(()),
            more => writeln!(out, "  … and {more} more"),
        }
    }

    fn answer(&self) -> Answer {
        (self.count > 0).into()
    }
}
