//! The end of a practice.

use std::io;

use serde::Serialize;

use crate::report::Report;
use crate::text::wording::{counted, ordinal};
use crate::text::{Style, Text};

/// A report of how well the user did in a [`Practise`](super::Practise) dialogue.
#[derive(Debug, Serialize)]
pub struct Marks {
    /// The target.
    pub(super) position: u64,
    /// The heaps put above the chosen one, in each round that stood.
    pub(super) gather: Vec<u64>,
    pub(super) min_rounds: usize,
    /// The wrong gathers, even those that were taken back.
    pub(super) slips: usize,
    /// The card found at the target, or `None` if the user left before the end.
    pub(super) card: Option<String>,
}

impl Marks {
    /// The number of wrong gathers, including those that were taken back.
    pub fn slips(&self) -> usize {
        self.slips
    }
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
