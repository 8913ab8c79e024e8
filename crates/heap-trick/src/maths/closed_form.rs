//! A whole routine is one division.
//!
//! Dividing by D and then by h is dividing by D*h, and what is added in between can be added
//! first if it is scaled by D. So rounds compose into `base + (x + rest) / D`, where x is the
//! starting position, counted from the bottom after an odd number of face-down rounds.
//!
//! | 21 cards in 3 heaps | base | rest | D  | The card ends at     |
//! |---------------------|------|------|----|----------------------|
//! | no rounds           | 0    | 0    | 1  | p                    |
//! | one                 | 7    | 0    | 3  | 7 + p / 3            |
//! | two                 | 9    | 3    | 9  | 9 + (p + 3) / 9      |
//! | three               | 10   | 3    | 27 | 10 + (p + 3) / 27    |
//!
//! As p is at most 20, the last quotient is 0, and every card ends at 10.

use alloc::{vec, vec::Vec};

use crate::routine::{check_length, check_position};
use crate::{Deal, Error, MAX_CARDS, MAX_LAID_OUT, Round, Routine};

/// A [`Routine`] reduced to a single division, exact for every deck size.
///
/// ```
/// use heap_trick::Routine;
///
/// let closed_form = Routine::classic(12, 3)?.closed_form();
/// assert_eq!(closed_form.position(8)?, 6);
/// assert_eq!(closed_form.table()?, [5, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6]);
/// # Ok::<(), heap_trick::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct ClosedForm {
    cards: u64,
    base: u64,
    /// Less than `divisor`.
    rest: u64,
    /// At most [`MAX_CARDS`].
    divisor: u64,
    from_bottom: bool,
}

impl Routine {
    /// Composes the rounds into one division. O(rounds).
    pub fn closed_form(&self) -> ClosedForm {
        let unmoved =
            ClosedForm { cards: self.cards, base: 0, rest: 0, divisor: 1, from_bottom: false };
        self.rounds.iter().fold(unmoved, |so_far, &round| so_far.then(round))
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
        let x = if self.from_bottom { self.cards - 1 - start } else { start };
        Ok(self.base + (x + self.rest) / self.divisor)
    }

    /// The three numbers in `base + (x + rest) / divisor`, in that order. The divisor is the product
    /// of the heap counts, or a smaller number with the same effect if that is past [`MAX_CARDS`].
    pub fn numbers(&self) -> [u64; 3] {
        [self.base, self.rest, self.divisor]
    }

    /// Whether x, in `base + (x + rest) / divisor`, counts the card's starting position from the
    /// bottom of the deck. Otherwise it counts from the top.
    pub fn counts_from_bottom(&self) -> bool {
        self.from_bottom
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
        let first_run = (self.divisor - self.rest).min(self.cards) as usize;
        let run = self.divisor.min(self.cards) as usize;
        let fill = |(run, position): (&mut [u64], u64)| run.fill(position);
        if self.from_bottom {
            let (others, first) = table.split_at_mut(table.len() - first_run);
            first.fill(self.base);
            others.rchunks_mut(run).zip(self.base + 1..).for_each(fill);
        } else {
            let (first, others) = table.split_at_mut(first_run);
            first.fill(self.base);
            others.chunks_mut(run).zip(self.base + 1..).for_each(fill);
        }
        Ok(())
    }

    /// This map followed by one more round.
    fn then(self, round: Round) -> Self {
        let [n, h, d] = [self.cards, round.heaps, self.divisor].map(i128::from);
        let (mut base, mut rest) = (i128::from(self.base), i128::from(self.rest));
        let face_down = round.deal == Deal::FaceDown;
        if face_down {
            // N-1 - (base + (x + rest) / D), rewritten in terms of N-1-x.
            let shift = d - n - rest;
            (base, rest) = (n - 1 - base + shift.div_euclid(d), shift.rem_euclid(d));
        }

        base += round.offset(self.cards);
        let (base, rest, divisor) = (base / h, rest + base % h * d, d * h);

        // Once D passes N the quotient steps up at most once, at x = D - rest. Keeping only that
        // step holds D within 64 bits, however many rounds follow.
        let (rest, divisor) = if divisor > MAX_CARDS.into() {
            (n - (divisor - rest).min(n), n)
        } else {
            (rest, divisor)
        };
        Self {
            cards: self.cards,
            base: base as u64,
            rest: rest as u64,
            divisor: divisor as u64,
            from_bottom: self.from_bottom != face_down,
        }
    }
}
