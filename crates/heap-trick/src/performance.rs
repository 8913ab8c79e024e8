//! A performance in progress, as a value. It asks nothing and prints nothing, so a terminal, a page
//! or a test can each drive it.
//!
//! The list of answers is all the state there is. The deck and the candidates are worked out from
//! it, so an undo only has to drop the last answer.

use alloc::{vec, vec::Vec};

use crate::routine::check_length;
use crate::{Candidates, Error, Heaps, MAX_SPECTATORS, Round, Routine};

/// The trick, part of the way through. In each round the spectators answer in turn, and the heaps
/// are gathered around the card of the first. Spectators and heaps are numbered from 1.
///
/// ```
/// use heap_trick::{Performance, Routine};
///
/// let mut performance = Performance::new(Routine::classic(9, 3)?);
/// let heaps = performance.heaps(b"abcdefghi")?;
/// assert_eq!(heaps.find(&b'f'), Some(3));
///
/// performance.answer(3)?;
/// assert!(performance.candidates(1)?.starts().eq([2, 5, 8]));
/// performance.answer(2)?;
/// assert!(performance.is_over());
/// assert_eq!(performance.candidates(1)?.only(), Some(5));
/// # Ok::<(), heap_trick::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Performance {
    routine: Routine,
    fewest_rounds: usize,
    answers: Vec<Vec<u64>>,
}

impl Performance {
    /// Starts a performance for one spectator. It ends as soon as their card is known, or when the
    /// routine runs out of rounds.
    pub fn new(routine: Routine) -> Self {
        Self { routine, fewest_rounds: 0, answers: vec![Vec::new()] }
    }

    /// Starts a performance for several spectators. It ends when all their cards are known, or when
    /// the routine runs out of rounds.
    ///
    /// # Errors
    /// [`Error::SpectatorCount`] unless there are 1 to [`MAX_SPECTATORS`].
    pub fn with_spectators(routine: Routine, spectators: usize) -> Result<Self, Error> {
        if !(1..=MAX_SPECTATORS).contains(&spectators) {
            return Err(Error::SpectatorCount(spectators));
        }
        Ok(Self { answers: vec![Vec::new(); spectators], ..Self::new(routine) })
    }

    /// Makes the performance last at least `rounds` rounds, even if the cards are known sooner. It
    /// still ends when the routine does.
    #[must_use]
    pub fn lasting(self, rounds: usize) -> Self {
        Self { fewest_rounds: rounds, ..self }
    }

    /// The rounds that may be played.
    pub fn routine(&self) -> &Routine {
        &self.routine
    }

    /// Each spectator's answers so far.
    pub fn answers(&self) -> &[Vec<u64>] {
        &self.answers
    }

    /// How many rounds every spectator has answered.
    pub fn rounds_played(&self) -> usize {
        self.answers.last().map_or(0, Vec::len)
    }

    /// The spectator who is to answer next.
    pub fn whose_turn(&self) -> usize {
        self.have_answered() + 1
    }

    /// The round to play now, or `None` if the performance is over.
    pub fn round(&self) -> Option<Round> {
        let is_known = |spectator| self.candidates(spectator).is_ok_and(|cards| cards.count() == 1);
        let may_stop = self.have_answered() == 0 && self.rounds_played() >= self.fewest_rounds;
        if may_stop && (1..=self.answers.len()).all(is_known) {
            return None;
        }
        self.routine.rounds().get(self.rounds_played()).copied()
    }

    /// Is there nothing more to ask?
    pub fn is_over(&self) -> bool {
        self.round().is_none()
    }

    /// Takes the next answer: the heap that holds that spectator's card.
    ///
    /// # Errors
    /// [`Error::NoSuchHeap`], [`Error::ImpossibleAnswer`] or [`Error::Finished`]. Nothing is changed.
    pub fn answer(&mut self, heap: u64) -> Result<(), Error> {
        if self.is_over() {
            return Err(Error::Finished);
        }
        let spectator = self.whose_turn();
        self.answers[spectator - 1].push(heap);
        let refusal = match self.candidates(spectator) {
            Ok(candidates) if candidates.count() > 0 => return Ok(()),
            Ok(_) => Error::ImpossibleAnswer { spectator, heap },
            Err(error) => error,
        };
        self.answers[spectator - 1].pop();
        Err(refusal)
    }

    /// Takes back the last answer, and returns it.
    pub fn undo(&mut self) -> Option<u64> {
        let last_to_answer = match self.have_answered() {
            0 => self.answers.len(),
            spectator => spectator,
        };
        self.answers[last_to_answer - 1].pop()
    }

    /// The cards that fit this spectator's answers so far.
    ///
    /// # Errors
    /// [`Error::NoSuchSpectator`].
    pub fn candidates(&self, spectator: usize) -> Result<Candidates, Error> {
        let own = spectator.checked_sub(1).and_then(|index| self.answers.get(index));
        let own =
            own.ok_or(Error::NoSuchSpectator { spectator, spectators: self.answers.len() })?;
        self.routine.reveal_other(&self.answers[0][..own.len()], own)
    }

    /// The order of the deck now. `cards` is its order at the start.
    ///
    /// # Errors
    /// [`Error::WrongLength`].
    pub fn deck<T: Clone>(&self, cards: &[T]) -> Result<Vec<T>, Error> {
        check_length(cards, self.routine.cards())?;
        // Deal the cards' indices instead of the cards, which may be slow to copy.
        let mut deck: Vec<usize> = (0..cards.len()).collect();
        let answers = &self.answers[0][..self.rounds_played()];
        for (round, &heap) in self.routine.rounds().iter().zip(answers) {
            deck = Heaps::deal(&deck, round.heaps(), round.deal())?.gather(heap, round.gather())?;
        }
        Ok(deck.into_iter().map(|start| cards[start].clone()).collect())
    }

    /// The heaps on the table now. `cards` is the order of the deck at the start.
    ///
    /// # Errors
    /// [`Error::WrongLength`] or [`Error::Finished`].
    pub fn heaps<T: Clone>(&self, cards: &[T]) -> Result<Heaps<T>, Error> {
        let round = self.round().ok_or(Error::Finished)?;
        Heaps::deal(&self.deck(cards)?, round.heaps(), round.deal())
    }

    /// How many spectators have answered in this round.
    fn have_answered(&self) -> usize {
        self.answers.iter().filter(|own| own.len() > self.rounds_played()).count()
    }
}
