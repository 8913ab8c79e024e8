//! The trick, by the formula.

use std::io;

use heap_trick::Numbers;
use serde::Serialize;

use super::request::{Pick, Trick};
use super::working::{RoundFormula, Working, working};
use crate::context::Context;
use crate::error::Error;
use crate::report::Report;
use crate::text::Text;
use crate::text::layout::{write_heading, write_paragraph};
use crate::text::wording::place;

/// A request to work out where a card ends by formula, with no dealing.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct MrunRequest {
    /// The deck and the rounds.
    pub trick: Trick,
    /// The spectator's card.
    pub card: Pick,
    /// Whether to show the formula with this deck's numbers in it.
    pub explain: bool,
}

/// A report of where a card ends, found by formula.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Calculation {
    /// The card's name, or `None` in a deck that is too large to have names.
    pub card: Option<String>,
    /// The card's position before the first round, counted from 0 at the top.
    pub start: u64,
    /// The card's position after the last round, counted from 0 at the top.
    pub position: u64,
    /// The formula with this deck's numbers, if [`MrunRequest::explain`] was set.
    #[serde(flatten)]
    pub working: Option<Working>,
}

impl MrunRequest {
    /// Works out where the card ends, with one division.
    ///
    /// # Errors
    /// Fails if the deck, the rounds or the card is not valid.
    pub fn answer(&self, context: &mut Context) -> Result<Calculation, Error> {
        let (deck, routine) = self.trick.set_up(context)?;
        let start = self.card.start(&deck, context)?;
        Ok(Calculation {
            card: deck.name_if_any(start),
            start,
            position: routine.closed_form().position(start)?,
            working: if self.explain { Some(working(&routine, start)?) } else { None },
        })
    }
}

impl Report for Calculation {
    fn write_text(&self, out: &mut dyn Text) -> io::Result<()> {
        let card = self.card.as_deref().unwrap_or("The card");
        writeln!(out, "{card} starts at {}", place(self.start))?;
        writeln!(out, "and ends at {}.", place(self.position))?;
        match &self.working {
            Some(working) => self.write_working(out, working),
            None => Ok(()),
        }
    }
}

impl Calculation {
    fn write_working(&self, out: &mut dyn Text, working: &Working) -> io::Result<()> {
        // A face-down deal counts the position from the bottom.
        let x = |from_bottom, p: &str| {
            if from_bottom { format!("{} - {p}", working.cards - 1) } else { p.to_owned() }
        };
        writeln!(out)?;
        write_paragraph(
            out,
            "Dealing divides the position p by the number of heaps, and rounds down. \
             The number that is added stands for the heaps gathered above the card's own.",
        )?;
        writeln!(out)?;
        for (round, number) in working.rounds.iter().zip(1..) {
            let RoundFormula { before, from_bottom, constant, heaps, position } = *round;
            let formula = |p: &str| format!("({} + {constant}) / {heaps}", x(from_bottom, p));
            let with_numbers = formula(&before.to_string());
            writeln!(out, "Round {number}:  {}  =  {with_numbers}  =  {position}", formula("p"))?;
        }

        let Numbers { from_bottom, base, rest, divisor } = working.formula;
        let formula = |p: &str| format!("{base} + ({} + {rest}) / {divisor}", x(from_bottom, p));
        let with_numbers = formula(&self.start.to_string());
        writeln!(out, "\nAll the rounds together are one division:\n")?;
        write_heading(out, &format!("{}  =  {with_numbers}  =  {}", formula("p"), self.position))
    }
}
