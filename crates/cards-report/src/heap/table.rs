//! Where every card ends.

use std::io;

use serde::Serialize;
use user_text::defuse;

use super::request::Trick;
use crate::context::Context;
use crate::error::Error;
use crate::listing::Listing;
use crate::records::write_records;
use crate::report::{Report, Table};
use crate::text::Text;
use crate::text::layout::{left_aligned, widest};
use crate::text::wording::place;

/// A report of where each card ends. Its rows are made as they are written, so only a shuffled deck
/// takes memory for each card.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Positions {
    /// A row for each card, beginning with the one that starts on top.
    pub rows: Listing<CardRow>,
}

/// Where one card starts and ends.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct CardRow {
    /// The card's name.
    pub card: String,
    /// The card's position before the first round, counted from 0 at the top.
    pub start: u64,
    /// The card's position after the last round, counted from 0 at the top.
    pub position: u64,
}

/// Lists where each card ends.
///
/// # Errors
/// Fails if the deck or the rounds are not valid.
pub fn table(trick: &Trick, context: &mut Context) -> Result<Positions, Error> {
    let (deck, routine) = trick.set_up(context)?;
    deck.check_named()?;
    let closed_form = routine.closed_form();
    let rows = Listing::new(deck.cards(), context, move |start| CardRow {
        card: deck.name_at(start),
        start,
        position: closed_form.position(start).unwrap_or_else(|_| unreachable!("it is in the deck")),
    });
    Ok(Positions { rows })
}

impl Report for Positions {
    fn write_text(&self, out: &mut dyn Text) -> io::Result<()> {
        /// The column of names is as wide as the widest among so many rows, and the last.
        const SAMPLE: u64 = 10_000;
        let sample = (0..self.rows.len().min(SAMPLE)).chain([self.rows.len() - 1]);
        let names = widest(sample.map(|index| self.rows.row(index).card)).max("Card".len());
        let starts = self.rows.len().to_string().len().max("Start".len());

        writeln!(out, "{}  {:>starts$}  Ends at", left_aligned("Card", names), "Start")?;
        for CardRow { card, start, position } in self.rows.rows() {
            writeln!(out, "{}  {start:starts$}  {}", left_aligned(&card, names), place(position))?;
        }
        Ok(())
    }
}

impl Table for Positions {
    fn write_csv(&self, out: &mut dyn io::Write) -> io::Result<()> {
        let defused = |row: CardRow| CardRow { card: defuse(&row.card).into_owned(), ..row };
        write_records(out, self.rows.rows().map(defused))
    }
}
