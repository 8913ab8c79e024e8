//! Which cards would give these answers.

use std::sync::Arc;
use std::{io, iter};

use heap_trick::{Candidates, MAX_ROUNDS, MAX_SPECTATORS};
use serde::{Serialize, Serializer};

use super::named_deck::NamedDeck;
use super::request::Trick;
use crate::context::Context;
use crate::error::Error;
use crate::report::Report;
use crate::setting::Setting;
use crate::text::Text;
use crate::text::layout::write_heading;
use crate::text::wording::place;

const MOST_LISTED: usize = 1000;

/// A request to find the cards of one or more spectators from their answers. The trick has one
/// round for each answer.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RevealRequest {
    /// The deck and the rounds.
    pub trick: Trick,
    /// The heap that the first spectator pointed to in each round. The heaps were gathered around it.
    pub answers: Vec<u64>,
    /// For each further spectator, the heap that they pointed to in each round.
    pub others: Vec<Vec<u64>>,
}

/// A report of the cards that fit each spectator's answers.
#[derive(Debug, Serialize)]
pub struct Revealed {
    #[serde(flatten)]
    first: Fitting,
    others: Vec<Fitting>,
}

/// The cards that fit one spectator's answers. Its text and its JSON list the first 1,000.
#[derive(Debug)]
pub struct Fitting {
    candidates: Candidates,
    deck: Arc<NamedDeck>,
}

impl RevealRequest {
    /// Finds the cards that fit the answers.
    ///
    /// # Errors
    /// Fails if the deck, the rounds or the answers are not valid.
    pub fn answer(&self, context: &mut Context) -> Result<Revealed, Error> {
        let Trick { deck: deck_request, routine } = &self.trick;
        let rounds = self.answers.len();
        if let Some(asked) = routine.rounds.filter(|&asked| asked != rounds) {
            let cause = format!("{asked} rounds were asked for, but there are {rounds} answers");
            return Err(Error::at(Setting::Rounds, format!("{cause}; leave the rounds out")));
        }
        let more = self.others.len();
        if more >= MAX_SPECTATORS {
            let cause =
                format!("{more} more spectators are past the limit of {MAX_SPECTATORS} in all");
            return Err(Error::at(Setting::Also, cause));
        }
        if rounds > MAX_ROUNDS {
            let cause = format!("{rounds} answers are past the limit of {MAX_ROUNDS} rounds");
            return Err(Error::at(Setting::Answers, cause));
        }
        let deck = deck_request.in_order(&routine.heaps)?;
        let routine = routine.routine_of(deck.cards(), rounds)?;
        let first = routine.reveal(&self.answers)?;
        let mut others = Vec::new();
        for answers in &self.others {
            others.push(routine.reveal_other(&self.answers, answers)?);
        }

        let deck = Arc::new(deck_request.shuffle_if_asked(deck, context)?);
        let fitting = |candidates| Fitting { candidates, deck: Arc::clone(&deck) };
        Ok(Revealed { first: fitting(first), others: others.into_iter().map(fitting).collect() })
    }
}

impl Revealed {
    /// The cards that fit for each spectator, beginning with the first spectator.
    pub fn spectators(&self) -> impl Iterator<Item = &Fitting> {
        iter::once(&self.first).chain(&self.others)
    }
}

impl Fitting {
    /// The starting position of every card that fits, from the top.
    pub fn starts(&self) -> impl Iterator<Item = u64> {
        self.candidates.starts()
    }

    /// The name of every card that fits, from the top. A deck that is too large to have names
    /// gives `None` for each.
    pub fn cards(&self) -> impl Iterator<Item = Option<String>> {
        self.starts().map(|start| self.deck.name_if_any(start))
    }

    fn write(&self, out: &mut dyn Text) -> io::Result<()> {
        let card = |start: u64| {
            let name = self.deck.name_if_any(start).unwrap_or("the card".into());
            format!("{name}, which started at {}", place(start))
        };
        let count = self.candidates.count();
        if count == 0 {
            return writeln!(out, "No card gives these answers. One of them must be wrong.");
        }
        if let Some(start) = self.candidates.only() {
            return writeln!(out, "It is {}.", card(start));
        }
        writeln!(out, "It is one of {count} cards:")?;
        for start in self.starts().take(MOST_LISTED) {
            writeln!(out, "  {}", card(start))?;
        }
        match count.saturating_sub(MOST_LISTED as u64) {
            0 => Ok(()),
            more => writeln!(out, "  … and {more} more"),
        }
    }
}

impl Serialize for Fitting {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct FirstCards {
            count: u64,
            starts: Vec<u64>,
            cards: Vec<Option<String>>,
        }
        let first_cards = FirstCards {
            count: self.candidates.count(),
            starts: self.starts().take(MOST_LISTED).collect(),
            cards: self.cards().take(MOST_LISTED).collect(),
        };
        first_cards.serialize(serializer)
    }
}

impl Report for Revealed {
    fn write_text(&self, out: &mut dyn Text) -> io::Result<()> {
        if self.others.is_empty() {
            return self.first.write(out);
        }
        for (fitting, number) in self.spectators().zip(1..) {
            write_heading(out, &format!("Spectator {number}"))?;
            fitting.write(out)?;
        }
        Ok(())
    }

    fn is_yes(&self) -> bool {
        self.spectators().all(|fitting| fitting.candidates.count() > 0)
    }
}
