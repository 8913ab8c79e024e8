//! A performance so far, round by round, for a front end that draws the cards itself.

use std::io;

use heap_trick::{Gather, Performance};
use serde::Serialize;

use super::state::Play;
use crate::error::Error;
use crate::heap::{columns, phrases};
use crate::report::Report;
use crate::text::Text;
use crate::text::wording::{counted, ordinal};

/// A report of a [`Play`] so far: where every card has been, and which cards fit the first
/// spectator's answers. Its text has a line for each round.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Replay {
    /// The deck before the first round, top first.
    pub deck: Vec<String>,
    /// The rounds that have been gathered.
    pub rounds: Vec<PlayedRound>,
    /// The heaps that are on the table now, or `None` once the performance is over.
    pub heaps: Option<Vec<Vec<String>>>,
}

/// One round of a [`Replay`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PlayedRound {
    /// The names in each heap, with the heaps from left to right.
    pub heaps: Vec<Vec<String>>,
    /// The heap that the first spectator pointed to, counted from 1.
    pub answer: u64,
    /// Where the chosen heap went.
    pub gather: Gather,
    /// The deck that the heaps were gathered into, top first.
    pub deck: Vec<String>,
    /// The cards that fit the answers so far. They lie together in the deck.
    pub candidates: Vec<String>,
}

impl Play {
    /// Reports the rounds that have been gathered, and the heaps that are on the table.
    ///
    /// ```
    /// use cards_report::heap::{Play, PlayRequest};
    /// use cards_report::{Context, Dialogue, Report};
    ///
    /// let mut play = Play::new(PlayRequest::default(), &mut Context::new(0))?;
    /// play.reply("3")?;
    /// let mut text = String::new();
    /// play.replay()?.write_text(&mut text)?;
    /// assert_eq!(text, "Heap 3 went in the middle. That left 7 cards, 8th to 14th from the top.\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Passes on any error from `heap-trick`. None is expected, since [`Play::new`] checked the
    /// trick.
    pub fn replay(&self) -> Result<Replay, Error> {
        let mut again = self.performance.clone();
        while again.undo().is_some() {}

        let mut rounds = Vec::new();
        for index in 0..self.performance.rounds_played() {
            let heaps = self.heaps_in(&again)?;
            for answers in self.performance.answers() {
                again.answer(answers[index])?;
            }
            let starts = again.candidates(1)?.starts();
            rounds.push(PlayedRound {
                heaps,
                answer: again.answers()[0][index],
                gather: again.routine().rounds()[index].gather(),
                deck: again.deck(&self.names)?,
                candidates: starts.map(|start| self.names[start as usize].clone()).collect(),
            });
        }
        let heaps = if again.is_over() { None } else { Some(self.heaps_in(&again)?) };
        Ok(Replay { deck: self.names.clone(), rounds, heaps })
    }

    fn heaps_in(&self, performance: &Performance) -> Result<Vec<Vec<String>>, Error> {
        Ok(columns::lists(&performance.heaps(&self.names)?))
    }
}

impl Report for Replay {
    fn write_text(&self, out: &mut dyn Text) -> io::Result<()> {
        for PlayedRound { answer, gather, deck, candidates, .. } in &self.rounds {
            let above = deck.iter().take_while(|card| !candidates.contains(card)).count() as u64;
            let places = match candidates.len() as u64 {
                1 => ordinal(above + 1),
                count => format!("{} to {}", ordinal(above + 1), ordinal(above + count)),
            };
            writeln!(
                out,
                "Heap {answer} went {}. That left {}, {places} from the top.",
                phrases::gathered(*gather),
                counted(candidates.len(), "card"),
            )?;
        }
        Ok(())
    }
}
