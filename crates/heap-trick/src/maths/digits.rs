//! Steering in your head, when the deck is the product of its heap counts.
//!
//! Deal 52 cards into 4 heaps and then 13, gathering under a heaps and then under b. The first
//! round sends p to 13a + p / 4, and the second sends that to 4b + a, whatever p was. So a and b
//! are the digits of the final position. For 19, which is 4 × 4 + 3, take a = 3 and b = 4.
//!
//! A face-down deal reverses the deck, so each earlier digit then counts heaps from the other end.

use alloc::vec::Vec;

use crate::routine::{check_deck, check_position};
use crate::{Deal, Error, Round, Routine};

/// A way to steer a card in your head: each digit of the target position gives one round's gather.
///
/// ```
/// use heap_trick::{Deal, DigitRule};
///
/// let rule = DigitRule::new(52, &[4, 13], Deal::FaceUp).unwrap();
/// assert_eq!(rule.digits(19)?, [3, 4]);
/// assert_eq!(rule.routine_to(19)?.final_range(), 19..=19);
/// assert_eq!(DigitRule::handy_heaps(32), Some(vec![4, 4, 2]));
/// # Ok::<(), heap_trick::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DigitRule {
    cards: u64,
    heaps: Vec<u64>,
    deal: Deal,
}

impl DigitRule {
    /// Makes the rule for a deck. The counts in `heaps` are used in turn, again and again. Returns
    /// `None` unless their product comes to exactly `cards`, with no count below 2.
    pub fn new(cards: u64, heaps: &[u64], deal: Deal) -> Option<Self> {
        check_deck(cards, &[]).ok()?;
        let mut used = Vec::new();
        let mut left = cards;
        for &count in heaps.iter().cycle() {
            if count < 2 || !left.is_multiple_of(count) {
                return None;
            }
            used.push(count);
            left /= count;
            if left == 1 {
                return Some(Self { cards, heaps: used, deal });
            }
        }
        None
    }

    /// Suggests heap counts that give this deck a rule and are easy to deal: 2 to 6 rounds, each of at
    /// most 13 heaps.
    pub fn handy_heaps(cards: u64) -> Option<Vec<u64>> {
        const MOST_ROUNDS: usize = 6;
        let mut heaps = Vec::new();
        let mut left = cards;
        for count in [4, 3, 5, 7, 11, 13, 2] {
            while left > 1 && left.is_multiple_of(count) {
                heaps.push(count);
                left /= count;
            }
        }
        (left == 1 && (2..=MOST_ROUNDS).contains(&heaps.len())).then_some(heaps)
    }

    /// The number of heaps in each round.
    pub fn heaps(&self) -> &[u64] {
        &self.heaps
    }

    /// For each round, whether its digit counts the heaps below the chosen one. Otherwise it counts
    /// those above.
    pub fn counts_below(&self) -> Vec<bool> {
        let later_rounds = (0..self.heaps.len()).rev();
        later_rounds.map(|later| self.deal == Deal::FaceDown && later % 2 == 1).collect()
    }

    /// The digit for each round: the remainders of dividing `position` by each heap count in turn.
    ///
    /// # Errors
    /// [`Error::NoSuchPosition`].
    pub fn digits(&self, position: u64) -> Result<Vec<u64>, Error> {
        check_position(position, self.cards)?;
        let mut digits = Vec::new();
        let mut left = position;
        for count in &self.heaps {
            digits.push(left % count);
            left /= count;
        }
        Ok(digits)
    }

    /// Makes the routine that brings every card to `position`, by this rule.
    ///
    /// # Errors
    /// [`Error::NoSuchPosition`].
    pub fn routine_to(&self, position: u64) -> Result<Routine, Error> {
        let digits = self.digits(position)?;
        let counts_below = self.counts_below();
        let mut rounds = Vec::new();
        for (index, &heaps) in self.heaps.iter().enumerate() {
            let digit = digits[index];
            let above = if counts_below[index] { heaps - 1 - digit } else { digit };
            rounds.push(Round { heaps, above, deal: self.deal });
        }
        Routine::new(self.cards, rounds)
    }
}
