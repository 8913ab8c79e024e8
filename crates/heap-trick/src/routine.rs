//! A routine is a deck size and a list of rounds. It is checked here, once; `simulation` and
//! `maths` then give two independent accounts of what it does.

use alloc::vec::Vec;
use core::fmt;

use crate::round::check_enough_cards;
use crate::{Deal, Error, Gather, MAX_CARDS, MAX_ROUNDS, Round};

/// A whole trick: any deck size, with any heaps, gather and deal in each round.
///
/// ```
/// use heap_trick::{Deal, Gather, Round, Routine};
///
/// let middle = Round::new(3, Gather::Middle, Deal::FaceDown)?;
/// let bottom = Round::new(3, Gather::Bottom, Deal::FaceDown)?;
/// let routine = Routine::new(27, [middle, bottom, middle])?;
///
/// let cards: Vec<char> = "abcdefghijklmnopqrstuvwxyz&".chars().collect();
/// assert_eq!(routine.simulate(&cards, &'q')?.position(), 10);
/// assert_eq!(routine.closed_form().position(16)?, 10);
/// # Ok::<(), heap_trick::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Routine {
    pub(crate) cards: u64,
    pub(crate) rounds: Vec<Round>,
}

impl Routine {
    /// Makes a routine that plays `rounds` on a deck of `cards` cards. The list may be empty.
    ///
    /// # Errors
    /// [`Error::NoCards`], [`Error::TooManyCards`], [`Error::TooManyRounds`] or
    /// [`Error::MoreHeapsThanCards`].
    #[inline]
    pub fn new(cards: u64, rounds: impl Into<Vec<Round>>) -> Result<Self, Error> {
        let rounds = rounds.into();
        check_rounds(rounds.len())?;
        check_deck(cards, &rounds)?;
        Ok(Self { cards, rounds })
    }

    /// A routine of `rounds` rounds that goes through `pattern` again and again.
    ///
    /// # Errors
    /// As [`Routine::new`], and [`Error::EmptyPattern`].
    pub fn repeating(cards: u64, pattern: &[Round], rounds: usize) -> Result<Self, Error> {
        if pattern.is_empty() {
            return Err(Error::EmptyPattern);
        }
        check_rounds(rounds)?;
        Self::new(cards, pattern.iter().copied().cycle().take(rounds).collect::<Vec<_>>())
    }

    /// The usual trick: three rounds, dealt face up and gathered in the middle.
    ///
    /// # Errors
    /// As [`Round::new`] and [`Routine::new`].
    #[inline]
    pub fn classic(cards: u64, heaps: u64) -> Result<Self, Error> {
        Self::new(cards, [Round::new(heaps, Gather::Middle, Deal::FaceUp)?; 3])
    }

    /// The number of cards.
    pub fn cards(&self) -> u64 {
        self.cards
    }

    /// The rounds, in order.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }
}

/// Writes the routine for people to read:
/// `27 cards; 3 heaps face-up, gather middle (2 rounds); 3 heaps face-up, gather top`.
impl fmt::Display for Routine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = |count| if count == 1 { "" } else { "s" };
        write!(f, "{} card{}", self.cards, plural(self.cards))?;
        for alike in self.rounds.chunk_by(|round, next| round == next) {
            let Round { heaps, deal, .. } = alike[0];
            write!(f, "; {heaps} heap{} {deal}, gather {}", plural(heaps), alike[0].gather())?;
            if alike.len() > 1 {
                write!(f, " ({} rounds)", alike.len())?;
            }
        }
        Ok(())
    }
}

/// Checks a deck size, and that it can fill the heaps of these rounds.
#[inline]
pub(crate) fn check_deck(cards: u64, rounds: &[Round]) -> Result<(), Error> {
    match cards {
        0 => Err(Error::NoCards),
        1..=MAX_CARDS => rounds.iter().try_for_each(|round| check_enough_cards(round.heaps, cards)),
        _ => Err(Error::TooManyCards { cards: cards.into(), limit: MAX_CARDS }),
    }
}

#[inline]
pub(crate) fn check_rounds(rounds: usize) -> Result<(), Error> {
    if rounds > MAX_ROUNDS {
        return Err(Error::TooManyRounds(rounds));
    }
    Ok(())
}

#[inline]
pub(crate) fn check_position(position: u64, cards: u64) -> Result<(), Error> {
    if position >= cards {
        return Err(Error::NoSuchPosition { position, cards });
    }
    Ok(())
}

pub(crate) fn check_length<T>(slice: &[T], cards: u64) -> Result<(), Error> {
    if slice.len() as u64 != cards {
        return Err(Error::WrongLength { expected: cards, found: slice.len() as u64 });
    }
    Ok(())
}
