//! The end of a performance: the cards are named.

use std::io;

use serde::Serialize;

use crate::heap::columns::style_of;
use crate::report::Report;
use crate::text::layout::{padding, widest, write_wrapped};
use crate::text::wording::ordinal;
use crate::text::{Style, Text};

/// A report of how a [`Play`](super::Play) ended: each spectator's card, and where it was found.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Ending {
    /// The spectator around whose card the heaps were gathered.
    #[serde(flatten)]
    pub first: Spectator,
    /// Any further spectators, in order.
    pub others: Vec<Spectator>,
    /// The cards above the first spectator's, top first, if it was brought to a chosen place.
    pub counted_off: Option<Vec<String>>,
}

/// One spectator's answers and card.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Spectator {
    /// Their card's name, or `None` if the performance is not over.
    pub card: Option<String>,
    /// Where their card started, counted from 0, once the performance is over.
    pub start: Option<u64>,
    /// Where their card ended, counted from 0, once the performance is over.
    pub position: Option<u64>,
    /// The heap that they pointed to in each round.
    pub answers: Vec<u64>,
}

impl Ending {
    /// Writes the ending for an audience. The cards are counted one by one, with pauses, and the
    /// first spectator's is turned over.
    ///
    /// # Errors
    /// Fails if writing to `out` fails.
    pub fn perform(&self, out: &mut dyn Text) -> io::Result<()> {
        let Some(card) = &self.first.card else { return self.write_text(out) };
        match &self.counted_off {
            Some(above) => count_down(out, above)?,
            None => writeln!(
                out,
                "Now think hard of your card. I square the deck, and turn over just one."
            )?,
        }
        out.pause()?;
        draw_card(out, card)?;
        self.name_the_cards(out, card)
    }

    fn name_the_cards(&self, out: &mut dyn Text, first_card: &str) -> io::Result<()> {
        let whose = |number| {
            if self.others.is_empty() { String::new() } else { format!("Spectator {number}: ") }
        };
        match &self.counted_off {
            Some(above) => {
                write!(out, "{}The {} card is yours: ", whose(1), ordinal(above.len() as u64 + 1))?;
            }
            None => write!(out, "{}Your card is ", whose(1))?,
        }
        out.put(Style::Chosen, first_card)?;
        writeln!(out, ".")?;
        for (other, number) in self.others.iter().zip(2..) {
            out.pause()?;
            write!(out, "{}Your card is ", whose(number))?;
            out.put(Style::Chosen, other.card.as_deref().unwrap_or_default())?;
            writeln!(out, ".")?;
        }
        Ok(())
    }
}

impl Report for Ending {
    fn write_text(&self, out: &mut dyn Text) -> io::Result<()> {
        let Some(card) = &self.first.card else {
            return writeln!(out, "Goodbye. Your secret is safe.");
        };
        if let Some(above) = self.counted_off.as_ref().filter(|above| !above.is_empty()) {
            write_wrapped(out, "I count off: ", above)?;
        }
        self.name_the_cards(out, card)
    }
}

/// Deals off the cards above the spectator's, each after its number.
fn count_down(out: &mut dyn Text, above: &[String]) -> io::Result<()> {
    const TO_A_LINE: usize = 7;
    let nth = above.len() as u64 + 1;
    writeln!(out, "You chose the number {nth}. Count with me.")?;
    let width = widest(above);
    for (index, card) in above.iter().enumerate() {
        out.pause()?;
        let starts_line = index % TO_A_LINE == 0;
        write!(
            out,
            "{}{:4}: {}",
            if starts_line { "\n" } else { " " },
            index + 1,
            padding(card, width)
        )?;
        out.put(style_of(card), card)?;
    }
    writeln!(out, "\n\nAnd the {} card is…", ordinal(nth))
}

/// One card, face up.
fn draw_card(out: &mut dyn Text, name: &str) -> io::Result<()> {
    const ROOM_AROUND: usize = 5;
    let width = widest([name]) + ROOM_AROUND;
    let rest = " ".repeat(ROOM_AROUND);
    let blank = " ".repeat(width);
    let edge = "─".repeat(width + 2);

    write!(out, "\n    ╭{edge}╮\n    │ ")?;
    out.put(style_of(name), name)?;
    writeln!(out, "{rest} │")?;
    for _ in 0..3 {
        writeln!(out, "    │ {blank} │")?;
    }
    write!(out, "    │ {rest}")?;
    out.put(style_of(name), name)?;
    writeln!(out, " │\n    ╰{edge}╯\n")
}
