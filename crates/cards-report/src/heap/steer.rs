//! Instructions that bring any card to one place.

use std::{io, iter};

use heap_trick::Routine;
use serde::Serialize;

use super::phrases;
use super::request::Place;
use super::steering::{SteerRequest, Steering, Way};
use crate::error::Error;
use crate::records::write_records;
use crate::report::{Report, Table};
use crate::text::wording::{counted, place};
use crate::text::{Part, Text};

/// A report of the gathers that bring any card to a target, or of why none do.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Instructions {
    /// The target, and the gathers that reach it.
    #[serde(flatten)]
    pub way: Way,
    /// The rounds still to play, or `None` if the target cannot be reached.
    pub routine: Option<Routine>,
    /// The fewest rounds in all that would reach the target.
    pub min_rounds: Option<usize>,
    #[serde(flatten)]
    steering: Steering,
}

/// Finds the gathers that bring any card to `target`.
///
/// # Errors
/// Fails if the deck, the heaps, the rounds played or the target is not valid.
pub fn steer(request: &SteerRequest, target: Place) -> Result<Instructions, Error> {
    let steering = Steering::new(request)?;
    let position = target.position(steering.cards())?;
    let routine = steering.to(position)?;
    Ok(Instructions {
        way: Way::new(position, routine.as_ref()),
        routine,
        min_rounds: steering.fewest_rounds(position)?,
        steering,
    })
}

impl Report for Instructions {
    fn write_text(&self, out: &mut dyn Text) -> io::Result<()> {
        self.steering.write_played(out)?;
        let Some(routine) = &self.routine else { return self.write_no_way(out) };
        let target = place(self.way.position);
        let played = self.steering.played.rounds().len();
        let more = routine.rounds().len();
        if played == 0 {
            let cards = counted(routine.cards(), "card");
            writeln!(out, "To bring any of {cards} to {target}, in {}:\n", counted(more, "round"))?;
        } else if more == 0 {
            return writeln!(out, "The card is already at {target}.");
        } else {
            writeln!(out, "To bring the card to {target}, in {}:\n", counted(more, "more round"))?;
        }
        for (&round, number) in routine.rounds().iter().zip(played + 1..) {
            let gathered = phrases::gathered(round.gather());
            writeln!(
                out,
                "{number:2}. Deal {}; put their heap {gathered}.",
                phrases::dealt(round)
            )?;
        }
        out.begin(Part::Notes);
        self.steering.write_handling(out)
    }

    fn is_yes(&self) -> bool {
        self.routine.is_some()
    }
}

impl Instructions {
    fn write_no_way(&self, out: &mut dyn Text) -> io::Result<()> {
        let target = place(self.way.position);
        let rounds = counted(self.steering.most_rounds(), "round");
        let or_fewer = if self.steering.rounds.is_none() { " or fewer" } else { "" };
        write!(out, "There is no way to bring every card to {target} in {rounds}{or_fewer}; use ")?;
        match self.min_rounds {
            Some(fewest) => out.suggest(&self.steering.settings_for(fewest))?,
            None => write!(out, "more heaps")?,
        }
        writeln!(out, ".")
    }
}

impl Table for Instructions {
    fn write_csv(&self, out: &mut dyn io::Write) -> io::Result<()> {
        write_records(out, iter::once(self.way.record()))
    }
}
