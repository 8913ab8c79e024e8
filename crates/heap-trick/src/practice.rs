use alloc::vec::Vec;

use crate::{Deal, Error, Gather, MAX_ROUNDS, Round, Routine, steer_after};

/// A performer's attempt to bring the card to a target position, one gather at a time. A gather is
/// *right* if it is the first step of a shortest way to the target.
///
/// ```
/// use heap_trick::{Deal, Gather, Practice};
///
/// let mut practice = Practice::new(27, &[3], Deal::FaceUp, 16)?.unwrap();
/// assert_eq!(practice.right_gathers(), [Gather::Middle]);
/// assert!(practice.gather(Gather::Middle)?);
/// assert!(!practice.gather(Gather::Top)?);
/// assert_eq!(practice.way_on().rounds().len(), 3); // one would have been enough
/// # Ok::<(), heap_trick::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Practice {
    heaps: Vec<u64>,
    deal: Deal,
    target: u64,
    played: Routine,
    way_on: Routine,
}

impl Practice {
    /// Starts a practice at bringing any card to `target`. Returns `None` if that cannot be done.
    /// The counts in `heaps` are used in turn, again and again.
    ///
    /// # Errors
    /// As [`steer`](crate::steer).
    pub fn new(cards: u64, heaps: &[u64], deal: Deal, target: u64) -> Result<Option<Self>, Error> {
        let played = Routine::new(cards, [])?;
        let way_on = steer_after(&played, heaps, deal, target)?;
        Ok(way_on.map(|way_on| Self { heaps: heaps.to_vec(), deal, target, played, way_on }))
    }

    /// The position to reach.
    pub fn target(&self) -> u64 {
        self.target
    }

    /// The rounds played so far.
    pub fn played(&self) -> &Routine {
        &self.played
    }

    /// A shortest routine from here to the target. It has no rounds once the target is reached.
    pub fn way_on(&self) -> &Routine {
        &self.way_on
    }

    /// Lists every right gather for this round. It tries them all, so it is slow with many heaps.
    pub fn right_gathers(&self) -> Vec<Gather> {
        let Some(next) = self.way_on.rounds().first() else { return Vec::new() };
        let mut right = Vec::new();
        for above in 0..next.heaps() {
            if self.clone().gather(Gather::Above(above)) == Ok(true) {
                right.push(Round { above, ..*next }.gather());
            }
        }
        right
    }

    /// Plays the next round with this gather, right or wrong, and says whether it was right.
    ///
    /// # Errors
    /// As [`Round::new`]; [`Error::Finished`]; or [`Error::TooManyRounds`] if the target would be out
    /// of reach. Nothing is changed.
    pub fn gather(&mut self, gather: Gather) -> Result<bool, Error> {
        let next = self.way_on.rounds().first().ok_or(Error::Finished)?;
        let mut rounds = self.played.rounds().to_vec();
        rounds.push(Round::new(next.heaps(), gather, self.deal)?);
        let needed_before = self.way_on.rounds().len();
        self.go_on_from(rounds)?;
        Ok(self.way_on.rounds().len() < needed_before)
    }

    /// Takes back the last gather, and returns its round.
    pub fn undo(&mut self) -> Option<Round> {
        let mut rounds = self.played.rounds().to_vec();
        let last = rounds.pop()?;
        self.go_on_from(rounds).ok()?;
        Some(last)
    }

    fn go_on_from(&mut self, rounds: Vec<Round>) -> Result<(), Error> {
        let played = Routine::new(self.played.cards(), rounds)?;
        let way_on = steer_after(&played, &self.heaps, self.deal, self.target)?;
        self.way_on = way_on.ok_or(Error::TooManyRounds(MAX_ROUNDS + 1))?;
        self.played = played;
        Ok(())
    }
}
