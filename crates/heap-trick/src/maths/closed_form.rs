//! A whole routine is one division.
//!
//! Dividing by D and then by h is dividing by D*h, and the K that is added in between can be added
//! first if it is scaled by D. So rounds compose into `(x + offset) / D`, where x is the starting
//! position, counted from the bottom after an odd number of face-down rounds. Taking the whole
//! part out of the offset leaves `base + (x + rest) / D`, whose numbers fit in 64 bits.
//!
//! | 21 cards in 3 heaps, K = 21 | offset | D  | The card ends at     |
//! |-----------------------------|--------|----|----------------------|
//! | no rounds                   | 0      | 1  | p                    |
//! | one                         | 21     | 3  | 7 + p / 3            |
//! | two                         | 84     | 9  | 9 + (p + 3) / 9      |
//! | three                       | 273    | 27 | 10 + (p + 3) / 27    |
//!
//! As p is at most 20, the last quotient is 0, and every card ends at 10.

use alloc::{vec, vec::Vec};

use crate::routine::{check_length, check_position};
use crate::{Deal, Error, MAX_CARDS, MAX_LAID_OUT, Round, Routine};

/// A [`Routine`] reduced to a single division, exact for every deck size. Two closed forms are equal
/// if they have the same deck size and the same [`Numbers`].
///
/// ```
/// use heap_trick::Routine;
///
/// let closed_form = Routine::classic(12, 3)?.closed_form();
/// assert_eq!(closed_form.position(8)?, 6);
/// assert_eq!(closed_form.table()?, [5, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6]);
/// # Ok::<(), heap_trick::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClosedForm {
    cards: u64,
    numbers: Numbers,
}

/// The numbers of a [`ClosedForm`]. A card that starts at `x` ends at `base + (x + rest) / divisor`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Numbers {
    /// Whether `x` counts from the bottom of the deck. Otherwise it counts from the top.
    pub from_bottom: bool,
    /// The number that is added after dividing.
    pub base: u64,
    /// The number that is added before dividing. It is less than `divisor`.
    pub rest: u64,
    /// The number to divide by: the product of the heap counts. If that product is past
    /// [`MAX_CARDS`], it is a smaller number that gives the same positions.
    pub divisor: u64,
}

impl Routine {
    /// Composes the rounds into one division. O(rounds).
    #[inline]
    pub fn closed_form(&self) -> ClosedForm {
        let cards = self.cards;
        let mut so_far = Division { offset: 0, divisor: 1 };
        let mut from_bottom = false;
        for &round in &self.rounds {
            if round.deal == Deal::FaceDown {
                so_far = so_far.turned_over(cards);
                from_bottom = !from_bottom;
            }
            so_far = so_far.then(round, cards);
        }
        let (base, rest) = so_far.base_and_rest();
        ClosedForm { cards, numbers: Numbers { from_bottom, base, rest, divisor: so_far.divisor } }
    }
}

impl ClosedForm {
    /// Where the card at `start` ends. O(1).
    ///
    /// # Errors
    /// [`Error::NoSuchPosition`].
    #[inline]
    pub fn position(&self, start: u64) -> Result<u64, Error> {
        check_position(start, self.cards)?;
        let Numbers { from_bottom, base, rest, divisor } = self.numbers;
        let x = if from_bottom { self.cards - 1 - start } else { start };
        Ok(base + (x + rest) / divisor)
    }

    /// The numbers in the formula, so that you can show it or work it by hand.
    pub fn numbers(&self) -> Numbers {
        self.numbers
    }

    /// Where every card ends, by its starting position. O(cards).
    ///
    /// # Errors
    /// [`Error::TooManyCards`] past [`MAX_LAID_OUT`].
    pub fn table(&self) -> Result<Vec<u64>, Error> {
        if self.cards > MAX_LAID_OUT {
            return Err(Error::TooManyCards { cards: self.cards.into(), limit: MAX_LAID_OUT });
        }
        let mut table = vec![0; self.cards as usize];
        self.fill_table(&mut table)?;
        Ok(table)
    }

    /// Writes where every card ends into your buffer, by starting position. It fills runs of equal
    /// values, and never divides.
    ///
    /// # Errors
    /// [`Error::WrongLength`] unless there is one slot for each card.
    pub fn fill_table(&self, table: &mut [u64]) -> Result<(), Error> {
        check_length(table, self.cards)?;
        let Numbers { from_bottom, base, rest, divisor } = self.numbers;
        let first_run = (divisor - rest).min(self.cards) as usize;
        let run = divisor.min(self.cards) as usize;
        let fill = |(run, position): (&mut [u64], u64)| run.fill(position);
        if from_bottom {
            let (others, first) = table.split_at_mut(table.len() - first_run);
            first.fill(base);
            others.rchunks_mut(run).zip(base + 1..).for_each(fill);
        } else {
            let (first, others) = table.split_at_mut(first_run);
            first.fill(base);
            others.chunks_mut(run).zip(base + 1..).for_each(fill);
        }
        Ok(())
    }
}

/// Some rounds, written as the one division `(x + offset) / divisor`. The divisor is at most
/// [`MAX_CARDS`], and the offset is less than the divisor times the number of cards.
#[derive(Clone, Copy)]
struct Division {
    offset: u128,
    divisor: u64,
}

impl Division {
    /// Turns the deck over after these rounds. In the result, x counts from the other end.
    #[inline]
    fn turned_over(self, cards: u64) -> Self {
        let offset = u128::from(cards) * u128::from(self.divisor - 1) - self.offset;
        Self { offset, ..self }
    }

    /// Adds one more round to the end of this division.
    #[inline]
    fn then(self, round: Round, cards: u64) -> Self {
        match self.divisor.checked_mul(round.heaps) {
            Some(divisor) if divisor <= MAX_CARDS => {
                let scaled = round.offset(cards) as u128 * u128::from(self.divisor);
                Self { offset: self.offset + scaled, divisor }
            }
            _ => self.then_as_one_step(round, cards),
        }
    }

    /// Adds a round when the divisor would grow too large. By then the cards end in at most two
    /// places, and the number of cards can serve as the divisor that splits them in the same way.
    /// That keeps the numbers small, however many rounds follow.
    fn then_as_one_step(self, round: Round, cards: u64) -> Self {
        let [n, h, d] = [cards, round.heaps, self.divisor].map(u128::from);
        let (base, rest) = self.base_and_rest();
        let dividend = u128::from(base) + round.offset(cards) as u128;
        let first_position = dividend / h;
        let cards_before_the_step = ((h - dividend % h) * d - u128::from(rest)).min(n);
        Self { offset: (first_position + 1) * n - cards_before_the_step, divisor: cards }
    }

    #[inline]
    fn base_and_rest(self) -> (u64, u64) {
        let divisor = u128::from(self.divisor);
        ((self.offset / divisor) as u64, (self.offset % divisor) as u64)
    }
}
