//! What to perform, and the rounds that it takes.

use heap_trick::{MAX_ROUNDS, Performance, Routine};

use crate::error::Error;
use crate::heap::request::{Place, Trick};
use crate::heap::steering::{SteerRequest, Steering, no_way};

/// A request to perform the trick on the user. The default is the 21-card trick, for one spectator.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PlayRequest {
    /// The deck and the rounds. The performance goes on until every spectator's card is known, or
    /// for the rounds asked for if that is longer.
    pub trick: Trick,
    /// Where the first spectator's card is to end.
    pub target: Target,
    /// How many people think of a card.
    pub spectators: usize,
    /// Whether to show, after each round, the cards that still fit the answers.
    pub explain: bool,
}

impl Default for PlayRequest {
    fn default() -> Self {
        Self { trick: Trick::default(), target: Target::Anywhere, spectators: 1, explain: false }
    }
}

/// Where a performance brings the card. For a place, the gathers are chosen to reach it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// The card ends wherever the routine leaves it.
    Anywhere,
    /// The card is brought to the given place.
    At(Place),
    /// The spectator is asked for a place first, and the card is brought there.
    Asked,
}

impl PlayRequest {
    /// The performance before any answer.
    pub(super) fn opening(&self, cards: u64) -> Result<Performance, Error> {
        match self.target {
            Target::At(place) => self.steered(cards, place),
            // The top is within reach whenever any place is, so this finds every other fault.
            Target::Asked => self.steered(cards, Place::Position(0)),
            Target::Anywhere => {
                let request = &self.trick.routine;
                // The rounds that were asked for must be playable, even if fewer turn out to do.
                request.routine(cards)?;
                let longest = request.pattern()?.longest_routine(cards)?;
                self.performance(longest, request.rounds.unwrap_or_default())
            }
        }
    }

    /// A performance that brings the first spectator's card to `place`.
    pub(super) fn steered(&self, cards: u64, place: Place) -> Result<Performance, Error> {
        let request = SteerRequest { rounds: self.trick.routine.rounds, ..(&self.trick).into() };
        let steering = Steering::new(&request)?;
        let position = place.position(cards)?;
        let Some(routine) = steering.to(position)? else {
            let fewest = steering.fewest_rounds(position)?;
            return Err(no_way(position, steering.most_rounds(), fewest));
        };
        self.performance(routine, MAX_ROUNDS)
    }

    fn performance(&self, routine: Routine, fewest_rounds: usize) -> Result<Performance, Error> {
        Ok(Performance::with_spectators(routine, self.spectators)?.lasting(fewest_rounds))
    }
}
