//! The end of a practice.

use std::io;

use serde::Serialize;

use crate::report::Report;
use crate::text::wording::{counted, ordinal};
use crate::text::{Style, Text};

/// A report of how well the user did in a [`Practise`](super::Practise) dialogue.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Marks {
    /// The target, counted from 0 at the top.
    pub position: u64,
    /// The heaps put above the chosen one, in each round that was not taken back.
    pub gather: Vec<u64>,
    /// The fewest rounds in which the target can be reached.
    pub min_rounds: usize,
    /// The number of wrong gathers, including those that were taken back.
    pub slips: usize,
    /// The card found at the target, or `None` if the user left before the end.
    pub card: Option<String>,
}

impl Report for Marks {
    fn write_text(&self, out: &mut dyn Text) -> io::Result<()> {
        let Some(card) = &self.card else { return writeln!(out, "Goodbye.") };
        write!(out, "You count down to the {} card. It is ", ordinal(self.position + 1))?;
        out.put(Style::Chosen, card)?;
        writeln!(out, ", and that is mine.")?;
        let rounds = counted(self.gather.len(), "round");
        match self.slips {
            0 => writeln!(out, "Perfect: {rounds}, and no slip."),
            slips => writeln!(
                out,
                "{rounds} and {}; it can be done in {}.",
                counted(slips, "slip"),
                self.min_rounds
            ),
        }
    }
}
