//! The questions of a performance, and the replies that it takes.

use std::io;

use user_text::excerpt;

use super::request::Target;
use super::state::Play;
use crate::dialogue::{Dialogue, Question};
use crate::heap::request::Place;
use crate::parse::count;
use crate::text::Text;

impl Dialogue for Play {
    fn write_scene(&self, out: &mut dyn Text) -> io::Result<()> {
        self.write_table(out)
    }

    fn question(&self) -> Option<Question> {
        if self.awaits_number {
            return Some(Question {
                text: format!("{}Before we start, name any number.", self.addressing(1)),
                choices: format!("1-{}", self.names.len()),
                can_undo: false,
            });
        }
        let round = self.performance.round()?;
        Some(Question {
            text: format!(
                "{}Which heap holds your card?",
                self.addressing(self.performance.whose_turn())
            ),
            choices: format!("1-{}", round.heaps()),
            can_undo: self.has_answers() || self.request.target == Target::Asked,
        })
    }

    fn reply(&mut self, reply: &str) -> Result<(), String> {
        if self.awaits_number {
            self.take_number(reply)?;
        } else {
            self.take_heap(reply)?;
        }
        self.just_undone = false;
        Ok(())
    }

    fn undo(&mut self) {
        if self.performance.undo().is_none() {
            self.awaits_number = self.request.target == Target::Asked;
        }
        self.just_undone = true;
    }
}

impl Play {
    fn take_number(&mut self, reply: &str) -> Result<(), String> {
        let cards = self.names.len() as u64;
        let Some(nth) = count(reply).ok().filter(|nth| (1..=cards).contains(nth)) else {
            return Err(format!(
                "{} will not do. Type a number from 1 to {cards}.",
                excerpt(reply)
            ));
        };
        let Ok(performance) = self.request.steered(cards, Place::Nth(nth)) else {
            return Err(format!("I cannot reach {nth} in so few rounds. Name another number."));
        };
        self.performance = performance;
        self.awaits_number = false;
        Ok(())
    }

    fn take_heap(&mut self, reply: &str) -> Result<(), String> {
        let heaps = self.performance.round().map_or(0, heap_trick::Round::heaps);
        match count(reply).map(|heap| self.performance.answer(heap)) {
            Ok(Ok(())) => Ok(()),
            Ok(Err(heap_trick::Error::ImpossibleAnswer { spectator, heap })) => Err(format!(
                "{}That is impossible: no card in heap {heap} fits your earlier answers.\n\
                 Look again, or undo the last answer.",
                self.addressing(spectator)
            )),
            _ => Err(format!("{} is not a heap. Type a number from 1 to {heaps}.", excerpt(reply))),
        }
    }
}
