//! A performance in progress, and what it has found out.

use heap_trick::Performance;

use super::ending::{Ending, Spectator};
use super::request::{PlayRequest, Target};
use crate::context::Context;
use crate::error::Error;

/// A dialogue that performs the trick on the user. Drive it as a [`Dialogue`](crate::Dialogue), and
/// then call [`Play::ending`].
#[derive(Debug)]
pub struct Play {
    pub(super) request: PlayRequest,
    /// The deck at the start, top first.
    pub(super) names: Vec<String>,
    pub(super) performance: Performance,
    pub(super) awaits_number: bool,
    /// After an undo, the heaps are shown again even in the middle of a round.
    pub(super) just_undone: bool,
}

impl Play {
    /// Sets up the cards for a performance.
    ///
    /// # Errors
    /// Fails if the deck, the rounds, the target or the number of spectators is not valid.
    pub fn new(request: PlayRequest, context: &mut Context) -> Result<Self, Error> {
        let names = request.trick.deck.for_dialogue(&request.trick.routine.heaps, context)?;
        Ok(Self {
            performance: request.opening(names.len() as u64)?,
            awaits_number: request.target == Target::Asked,
            just_undone: false,
            names,
            request,
        })
    }

    /// Reports the spectators' cards. If the performance is not over, the report only says goodbye.
    ///
    /// # Errors
    /// Passes on any error from `heap-trick`. None is expected, since [`Play::new`] checked the
    /// trick.
    pub fn ending(&self) -> Result<Ending, Error> {
        let deck = self.performance.deck(&self.names)?;
        let is_over = !self.awaits_number && self.performance.is_over();
        let mut spectators = Vec::new();
        for (answers, number) in self.performance.answers().iter().zip(1..) {
            let start = self.performance.candidates(number)?.only().filter(|_| is_over);
            let card = start.map(|start| self.names[start as usize].clone());
            let position = deck.iter().position(|other| Some(other) == card.as_ref());
            let position = position.map(|position| position as u64);
            spectators.push(Spectator { card, start, position, answers: answers.clone() });
        }
        let first = spectators.remove(0);
        let counts_off = first.position.filter(|_| self.request.target != Target::Anywhere);
        let counted_off = counts_off.map(|position| deck[..position as usize].to_vec());
        Ok(Ending { first, others: spectators, counted_off })
    }

    pub(super) fn is_for_several(&self) -> bool {
        self.request.spectators > 1
    }

    /// `Spectator 2: `, where that needs saying.
    pub(super) fn addressing(&self, spectator: usize) -> String {
        if self.is_for_several() { format!("Spectator {spectator}: ") } else { String::new() }
    }

    pub(super) fn candidates(&self, spectator: usize) -> Vec<String> {
        let candidates = self.performance.candidates(spectator).into_iter();
        candidates
            .flat_map(|fit| fit.starts())
            .map(|start| self.names[start as usize].clone())
            .collect()
    }

    pub(super) fn has_answers(&self) -> bool {
        !self.performance.answers()[0].is_empty()
    }
}
