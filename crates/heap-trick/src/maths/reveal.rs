//! Which cards fit the spectator's answers?
//!
//! The cards that fit so far were evenly spaced at the start, and now lie next to each other. A
//! deal into h heaps puts every h-th of them in the heap named, so that stays true:
//!
//! | 21 cards, 3 heaps | The cards that fit started at | and now lie at |
//! |-------------------|-------------------------------|----------------|
//! | answer 1          | 0, 3, 6, 9, 12, 15, 18        | 7 to 13        |
//! | then 2            | 0, 9, 18                      | 9 to 11        |
//! | then 3            | 18                            | 10             |
//!
//! It stays true wherever their heap is put. So any number of spectators can play at once, with the
//! heaps gathered around the card of just one.

use crate::round::heap_index;
use crate::{Deal, Error, Round, Routine};

/// The cards that fit a list of answers, from [`Routine::reveal`].
#[derive(Clone, Copy, Debug)]
pub struct Candidates {
    count: u64,
    first_start: u64,
    spacing: u64,
    /// Where the first candidate lies now. The others lie just below it, or above it if `reversed`.
    first_position: u64,
    reversed: bool,
}

/// Two sets of candidates are equal if their cards started at the same positions.
impl PartialEq for Candidates {
    fn eq(&self, other: &Self) -> bool {
        // The starting positions are evenly spaced, so it is enough to compare the first two.
        self.count == other.count && self.starts().take(2).eq(other.starts().take(2))
    }
}

impl Eq for Candidates {}

impl Routine {
    /// The cards that would give these answers, in the routine's first rounds. Heaps are numbered
    /// from 1. O(answers).
    ///
    /// # Errors
    /// [`Error::NoSuchHeap`] or [`Error::TooManyAnswers`].
    ///
    /// ```
    /// let routine = heap_trick::Routine::classic(21, 3)?;
    /// assert!(routine.reveal(&[1, 2])?.starts().eq([0, 9, 18]));
    /// assert_eq!(routine.reveal(&[1, 2, 3])?.only(), Some(18));
    /// assert_eq!(routine.reveal(&[1, 1, 1])?.count(), 0);
    /// # Ok::<(), heap_trick::Error>(())
    /// ```
    pub fn reveal(&self, answers: &[u64]) -> Result<Candidates, Error> {
        self.reveal_other(answers, answers)
    }

    /// The cards that fit a second spectator's `answers`. The heaps were gathered around the card of
    /// the first spectator, whose answers are `gathered`. O(answers).
    ///
    /// # Errors
    /// As [`Routine::reveal`], and [`Error::UnequalAnswers`].
    pub fn reveal_other(&self, gathered: &[u64], answers: &[u64]) -> Result<Candidates, Error> {
        if answers.len() != gathered.len() {
            return Err(Error::UnequalAnswers { first: gathered.len(), other: answers.len() });
        }
        if answers.len() > self.rounds.len() {
            return Err(Error::TooManyAnswers {
                answers: answers.len(),
                rounds: self.rounds.len(),
            });
        }
        let mut candidates = Candidates {
            count: self.cards,
            first_start: 0,
            spacing: 1,
            first_position: 0,
            reversed: false,
        };
        for (index, &round) in self.rounds[..answers.len()].iter().enumerate() {
            let heap = heap_index(answers[index], round.heaps)?;
            let chosen = heap_index(gathered[index], round.heaps)?;
            candidates = candidates.dealt_to(heap, chosen, round, self.cards);
        }
        Ok(candidates)
    }
}

impl Candidates {
    /// How many cards fit the answers. If it is 0, an answer was wrong.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The starting positions of the cards that fit, in ascending order.
    pub fn starts(&self) -> impl DoubleEndedIterator<Item = u64> + Clone + use<> {
        let Self { first_start, spacing, .. } = *self;
        (0..self.count).map(move |index| first_start + index * spacing)
    }

    /// The starting position of the spectator's card, or `None` unless exactly one card fits.
    pub fn only(&self) -> Option<u64> {
        (self.count == 1).then_some(self.first_start)
    }

    /// Plays `round`, and keeps the candidates that it deals to `heap`. `chosen` is the heap that
    /// the first spectator named. Both count from 0.
    fn dealt_to(self, heap: u64, chosen: u64, round: Round, cards: u64) -> Self {
        let heaps = round.heaps;
        let to_the_right = (heap + heaps - self.first_position % heaps) % heaps;
        let skipped = if self.reversed { (heaps - to_the_right) % heaps } else { to_the_right };
        if skipped >= self.count {
            return Self { count: 0, ..self };
        }
        let position = if self.reversed {
            self.first_position - skipped
        } else {
            self.first_position + skipped
        };
        Self {
            count: (self.count - skipped).div_ceil(heaps),
            first_start: self.first_start + skipped * self.spacing,
            // This overflows only when one candidate is left, and then the spacing is not used.
            spacing: self.spacing.saturating_mul(heaps),
            first_position: round.send_around(cards, position, chosen),
            reversed: self.reversed != (round.deal == Deal::FaceDown),
        }
    }
}
