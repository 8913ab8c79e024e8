//! Which cards would give these answers.

use std::io;

use heap_trick::{Candidates, MAX_ROUNDS, MAX_SPECTATORS};
use serde::Serialize;

use super::error::Error;
use super::named_deck::NamedDeck;
use super::request::Trick;
use crate::context::Context;
use crate::report::Report;
use crate::text::Text;
use crate::text::layout::write_heading;
use crate::text::wording::place;

const MOST_LISTED: usize = 1000;

/// The answers of one or more spectators. There is a round for each answer.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RevealRequest {
    /// The deck and the rounds.
    pub trick: Trick,
    /// The heap that the first spectator pointed to in each round. The heaps were gathered around it.
    pub answers: Vec<u64>,
    /// The same for each further spectator.
    pub others: Vec<Vec<u64>>,
}

/// The cards that fit, for each spectator.
#[derive(Debug, Serialize)]
pub struct Revealed {
    #[serde(flatten)]
    first: Fitting,
    others: Vec<Fitting>,
}

#[derive(Debug, Serialize)]
struct Fitting {
    count: u64,
    starts: Vec<u64>,
    /// Their names, which are `None` in a deck too large to lay out.
    cards: Vec<Option<String>>,
}

impl RevealRequest {
    /// Finds the cards.
    ///
    /// # Errors
    /// Whatever is wrong with the deck, the rounds or the answers.
    pub fn answer(&self, context: &mut Context) -> Result<Revealed, Error> {
        let Trick { deck: deck_request, routine } = &self.trick;
        let rounds = self.answers.len();
        if let Some(asked) = routine.rounds.filter(|&asked| asked != rounds) {
            return Err(Error::RoundsAreNotAnswers(asked, rounds));
        }
        if self.others.len() >= MAX_SPECTATORS {
            return Err(Error::TooManyOthers(self.others.len()));
        }
        if rounds > MAX_ROUNDS {
            return Err(Error::TooManyAnswers(rounds));
        }
        let deck = deck_request.in_order(&routine.heaps)?;
        let routine = routine.routine_of(deck.cards(), rounds)?;
        let first = routine.reveal(&self.answers)?;
        let mut others = Vec::new();
        for answers in &self.others {
            others.push(routine.reveal_other(&self.answers, answers)?);
        }

        let deck = deck_request.shuffle_if_asked(deck, context)?;
        Ok(Revealed {
            first: Fitting::new(&first, &deck),
            others: others.iter().map(|candidates| Fitting::new(candidates, &deck)).collect(),
        })
    }
}

impl Fitting {
    fn new(candidates: &Candidates, deck: &NamedDeck) -> Self {
        let starts: Vec<u64> = candidates.starts().take(MOST_LISTED).collect();
        let cards = starts.iter().map(|&start| deck.name_if_any(start)).collect();
        Self { count: candidates.count(), starts, cards }
    }

    fn write(&self, out: &mut dyn Text) -> io::Result<()> {
        let card = |index: usize| {
            let name = self.cards[index].as_deref().unwrap_or("the card");
            format!("{name}, which started at {}", place(self.starts[index]))
        };
        match self.count {
            0 => return writeln!(out, "No card gives these answers. One of them must be wrong."),
            1 => return writeln!(out, "It is {}.", card(0)),
            count => writeln!(out, "It is one of {count} cards:")?,
        }
        for index in 0..self.starts.len() {
            writeln!(out, "  {}", card(index))?;
        }
        match self.count - self.starts.len() as u64 {
            0 => Ok(()),
            more => writeln!(out, "  … and {more} more"),
        }
    }
}

impl Report for Revealed {
    fn write_text(&self, out: &mut dyn Text) -> io::Result<()> {
        if self.others.is_empty() {
            return self.first.write(out);
        }
        write_heading(out, "Spectator 1")?;
        self.first.write(out)?;
        for (fitting, number) in self.others.iter().zip(2..) {
            write_heading(out, &format!("Spectator {number}"))?;
            fitting.write(out)?;
        }
        Ok(())
    }

    fn is_yes(&self) -> bool {
        self.first.count > 0 && self.others.iter().all(|fitting| fitting.count > 0)
    }
}
