//! `cards heap play`: sets up the trick, has `dialogue` perform it, and names the card.

mod dialogue;

use std::io::{self, Write};

use anyhow::{Context as _, Result, ensure};
use heap_trick::{Faces, MAX_ROUNDS, Routine};
use serde::Serialize;

use super::args::{TrickArgs, position_of_nth};
use super::pack::Pack;
use super::steer::Steering;
use crate::context::Context;
use crate::input;
use crate::output::style::{CHOSEN, paint, write_wrapped};
use crate::output::wording::ordinal;
use crate::output::{self, Answer, Report};
use dialogue::Performance;

/// Nobody can look through more.
const MAX_CARDS: u64 = 1000;

/// Have the trick performed on you
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cards heap play
  cards heap play --cards 52 --shuffle --nth 13
  cards heap play --explain

It uses playing cards for up to 52, and asks until your answers leave one card,
or for --rounds if that is longer. Type u to undo an answer, and q to leave.")]
pub struct Args {
    /// Make your card end up Kth from the top
    #[arg(long, value_name = "K", value_parser = input::count, conflicts_with = "gather")]
    nth: Option<u64>,
    /// Make it end at this position, counting from 0
    #[arg(long, value_name = "P", value_parser = input::count, conflicts_with_all = ["gather", "nth"])]
    position: Option<u64>,
    /// Show which cards it could still be
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    trick: TrickArgs,
}

#[derive(Default, Serialize)]
struct Ending {
    /// Null, as are the two positions, if the user left before the end.
    card: Option<String>,
    start: Option<u64>,
    position: Option<u64>,
    answers: Vec<u64>,
    /// With `--nth`, the cards above the user's.
    #[serde(skip)]
    counted_off: Option<Vec<String>>,
}

impl Args {
    pub fn run(mut self, context: &mut Context) -> Result<Answer> {
        let pack = self.pack(context)?;
        let (routine, fewest_rounds) = self.routine(pack.cards())?;
        let mut performance = Performance::new(&pack, &routine, fewest_rounds, self.explain);
        let mut replies = io::stdin().lock();
        let found = if context.is_json() {
            performance.perform(&mut replies, &mut anstream::AutoStream::never(io::stderr()))?
        } else {
            performance.perform(&mut replies, &mut output::styled_stdout())?
        };

        let mut ending = Ending { answers: performance.answers().to_vec(), ..Ending::default() };
        if let Some(start) = found {
            let card = pack.deck()?[start as usize];
            let above = performance.deck()?.into_iter().take_while(|&other| other != card);
            let above: Vec<String> = above.map(|other| pack.name(other)).collect();
            (ending.card, ending.start) = (Some(pack.name(card)), Some(start));
            ending.position = Some(above.len() as u64);
            ending.counted_off = self.nth.or(self.position).map(|_| above);
        }
        context.show(&ending)
    }

    fn pack(&mut self, context: &mut Context) -> Result<Pack> {
        let (deck, heaps) = (&mut self.trick.deck, &self.trick.routine.deals.heaps.0);
        ensure!(!heaps.contains(&1), "with a single heap your answer tells nothing; use 2 or more");
        ensure!(
            deck.deck.as_deref() != Some("-"),
            "standard input is for your answers; give the names to --deck"
        );
        let cards = deck.in_order(heaps[0])?.cards();
        ensure!(
            cards <= MAX_CARDS,
            "{cards} cards are past the limit of {MAX_CARDS} that can be shown"
        );
        if deck.deck.is_none() && cards <= Faces::Playing.capacity() {
            deck.faces.get_or_insert(Faces::Playing);
        }
        deck.shuffle_if_asked(deck.in_order(heaps[0])?, context)
    }

    /// The rounds that may be played, and how many of them must be.
    fn routine(&self, cards: u64) -> Result<(Routine, usize)> {
        let args = &self.trick.routine;
        let nth = self.nth.map(|nth| position_of_nth(nth, cards)).transpose()?;
        if let Some(position) = nth.or(self.position) {
            let steering = Steering::new(cards, &args.deals)?;
            let routine = steering
                .to(position)?
                .with_context(|| format!("there is {}", steering.why_not(position)))?;
            let rounds = routine.rounds().len();
            return Ok((routine, rounds));
        }
        args.routine(cards)?;
        Ok((
            Routine::repeating(cards, &args.pattern().0, MAX_ROUNDS)?,
            args.deals.rounds()?.unwrap_or_default(),
        ))
    }
}

impl Report for Ending {
    fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let Some(card) = &self.card else { return writeln!(out, "Goodbye. Your secret is safe.") };
        let card = paint(CHOSEN, card);
        let Some(above) = &self.counted_off else { return writeln!(out, "Your card is {card}.") };
        if !above.is_empty() {
            write_wrapped(out, "I count off: ", above)?;
        }
        writeln!(out, "The {} card is yours: {card}.", ordinal(above.len() as u64 + 1))
    }
}
