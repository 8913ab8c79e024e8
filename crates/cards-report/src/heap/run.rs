//! The trick, simulated.

use std::io;

use heap_trick::{Card, Dealer, Heaps, Routine, Step};
use serde::Serialize;

use super::named_deck::NamedDeck;
use super::request::{Others, Pick, Trick};
use super::screens::{self, MOST_ROWS_ON_SCREEN};
use super::{columns, phrases};
use crate::context::Context;
use crate::error::Error;
use crate::report::Report;
use crate::text::layout::{write_heading, write_paragraph};
use crate::text::wording::place;
use crate::text::{Span, Style, Text};

/// The heaps of a larger deck fit no screen, so they are not kept.
const MOST_CARDS_SHOWN: u64 = 500;

/// A request to simulate a trick, by dealing every card.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RunRequest {
    /// The deck and the rounds.
    pub trick: Trick,
    /// The spectator's card.
    pub card: Pick,
    /// How the heaps without the spectator's card are stacked.
    pub others: Others,
}

/// A report of a card's path through a trick, with the heaps of each round if the deck is small
/// enough to show.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Simulation {
    /// The name of the spectator's card.
    pub card: String,
    /// The card's position before the first round, counted from 0 at the top.
    pub start: u64,
    /// The card's position after the last round, counted from 0 at the top.
    pub position: u64,
    /// For each round, the heap that held the card and its position after the gather.
    pub rounds: Vec<Step>,
    /// Where the formula says that the card ends.
    pub closed_form: u64,
    /// The rounds that were played.
    pub routine: Routine,
    /// For each round, the names in each heap. It is `None` for a deck of more than 500 cards.
    pub heaps: Option<Vec<Vec<Vec<String>>>>,
}

impl RunRequest {
    /// Deals and gathers every card in every round.
    ///
    /// # Errors
    /// Fails if the deck, the rounds or the card is not valid.
    pub fn answer(&self, context: &mut Context) -> Result<Simulation, Error> {
        let (deck, routine) = self.trick.set_up(context)?;
        let start = self.card.start(&deck, context)?;
        let cards = deck.laid_out()?;
        let card = cards[start as usize];

        let is_shown = deck.cards() <= MOST_CARDS_SHOWN;
        let progress = context.progress();
        let mut rounds = Vec::new();
        let mut decks = if is_shown { vec![cards.to_vec()] } else { Vec::new() };
        let watch = |step, gathered: &[Card]| {
            rounds.push(step);
            if is_shown {
                decks.push(gathered.to_vec());
            }
            progress.reach(rounds.len() as u64, routine.rounds().len() as u64);
        };
        let position = match self.others {
            Others::InOrder => Dealer::new().simulate(&routine, &cards, &card, watch)?,
            Others::Random => routine.simulate_shuffled(&cards, &card, context.rng(), watch)?,
        };

        Ok(Simulation {
            card: deck.name(card),
            start,
            position,
            rounds,
            closed_form: routine.closed_form().position(start)?,
            heaps: if is_shown { Some(heaps_by_round(&deck, &decks, &routine)?) } else { None },
            routine,
        })
    }
}

/// The heaps that each round made of the deck as it found it.
fn heaps_by_round(
    deck: &NamedDeck,
    decks: &[Vec<Card>],
    routine: &Routine,
) -> Result<Vec<Vec<Vec<String>>>, Error> {
    let mut by_round = Vec::new();
    for (cards, round) in decks.iter().zip(routine.rounds()) {
        let names: Vec<String> = cards.iter().map(|&card| deck.name(card)).collect();
        by_round.push(columns::lists(&Heaps::deal(&names, round.heaps(), round.deal())?));
    }
    Ok(by_round)
}

impl Report for Simulation {
    fn write_text(&self, out: &mut dyn Text) -> io::Result<()> {
        writeln!(out, "{}.", phrases::summary(&self.routine))?;
        writeln!(out, "{}\n", self.pick())?;
        let fits = |heaps: &Vec<Vec<String>>| {
            columns::fit(&heaps.concat(), heaps.len(), columns::MOST_ROWS)
        };
        match &self.heaps {
            Some(by_round) if by_round.iter().all(fits) => self.write_rounds(out, by_round)?,
            _ => self.write_rounds_in_brief(out)?,
        }
        self.write_result(out)
    }
}

impl Simulation {
    /// Lays the report out for a projector, with a screen for each round and one for the result.
    /// Each has at most 80 columns and 22 lines, which leaves room for a prompt.
    ///
    /// # Errors
    /// Fails if the deck has too many cards for a round to fit on one screen.
    pub fn screens(&self) -> Result<Vec<Vec<Span>>, Error> {
        let round = format!("a round of these {} cards", self.routine.cards());
        let too_big = Error::new(format!(
            "{round} is past the limit of a screen of 80x24; use fewer cards or heaps"
        ));
        let by_round = self.heaps.as_ref().ok_or(too_big.clone())?;
        let mut screens = Vec::new();
        for (index, heaps) in by_round.iter().enumerate() {
            screens.push(screens::screen(|out| self.write_screen(out, index, heaps)));
        }
        screens.push(screens::screen(|out| {
            write_paragraph(out, &format!("{}.", phrases::summary(&self.routine)))?;
            write_paragraph(out, &format!("{} It ends here:", self.pick()))?;
            writeln!(out)?;
            self.write_result(out)
        }));
        screens.into_iter().collect::<Option<_>>().ok_or(too_big)
    }

    fn write_screen(
        &self,
        out: &mut dyn Text,
        index: usize,
        heaps: &[Vec<String>],
    ) -> io::Result<()> {
        write_heading(out, &format!("Round {} of {}", index + 1, self.rounds.len()))?;
        let before = if index == 0 { self.start } else { self.rounds[index - 1].position };
        write_paragraph(
            out,
            &format!("The spectator's card, {}, is at {}.", self.card, place(before)),
        )?;
        writeln!(out)?;
        columns::draw(out, heaps, std::slice::from_ref(&self.card), MOST_ROWS_ON_SCREEN)?;
        writeln!(out)?;
        write_paragraph(out, &self.gather(index))
    }

    fn write_rounds(&self, out: &mut dyn Text, by_round: &[Vec<Vec<String>>]) -> io::Result<()> {
        for (index, heaps) in by_round.iter().enumerate() {
            write_heading(out, &format!("Round {}", index + 1))?;
            columns::draw(out, heaps, std::slice::from_ref(&self.card), columns::MOST_ROWS)?;
            writeln!(out, "{}\n", self.gather(index))?;
        }
        Ok(())
    }

    fn write_rounds_in_brief(&self, out: &mut dyn Text) -> io::Result<()> {
        for (index, (step, round)) in self.rounds.iter().zip(self.routine.rounds()).enumerate() {
            out.put(Style::Strong, &format!("Round {}", index + 1))?;
            let gathered = phrases::gathered(round.gather());
            writeln!(out, ": heap {} goes {gathered}; {}.", step.heap, place(step.position))?;
        }
        if self.rounds.is_empty() { Ok(()) } else { writeln!(out) }
    }

    fn write_result(&self, out: &mut dyn Text) -> io::Result<()> {
        let simulated = place(self.position);
        writeln!(out, "{:width$}   Closed form", "Simulated", width = simulated.len())?;
        write_heading(out, &format!("{simulated}   {}", place(self.closed_form)))
    }

    fn pick(&self) -> String {
        format!("The spectator picks {}, at {}.", self.card, place(self.start))
    }

    fn gather(&self, index: usize) -> String {
        let Step { heap, position } = self.rounds[index];
        let gathered = phrases::gathered(self.routine.rounds()[index].gather());
        format!("Heap {heap} goes {gathered}, which brings {} to {}.", self.card, place(position))
    }
}
