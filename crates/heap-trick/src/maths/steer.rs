//! Bring any card to a chosen position, by walking backwards from it.
//!
//! The cards that a round sends into a range form a range, about h times as wide. Start from the
//! target and undo the rounds, last first. The routine works if the range grows to the whole deck:
//!
//! | 27 cards, 3 heaps | target | before round 3 | before round 2 | before round 1 |
//! |-------------------|--------|----------------|----------------|----------------|
//! | range             | 16     | 21–23          | 9–17           | 0–26           |
//! | heaps above       |        | 1              | 2              | 1              |
//!
//! Only a gather that can reach the range is worth trying, and there are at most three. A range
//! that two of them share is cut at an end of the deck, and from there on has one way to go.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::formula::{Span, whole_deck};
use crate::routine::{check_deck, check_position};
use crate::{Deal, Error, Gather, MAX_ROUNDS, Round, Routine};

/// The shortest routine that brings every card to `position`, or `None` if there is none within
/// [`MAX_ROUNDS`]. The counts in `heaps` are used in turn, again and again.
///
/// The cost grows with the rounds, and not with the deck or the number of heaps.
///
/// # Errors
/// [`Error::NoSuchPosition`], [`Error::NoHeaps`], or an error of [`Routine::repeating`].
///
/// ```
/// use heap_trick::{Deal, steer};
///
/// let routine = steer(27, &[3], Deal::FaceUp, 16)?.unwrap();
/// assert!(routine.rounds().iter().map(|round| round.above()).eq([1, 2, 1]));
/// # Ok::<(), heap_trick::Error>(())
/// ```
pub fn steer(
    cards: u64,
    heaps: &[u64],
    deal: Deal,
    position: u64,
) -> Result<Option<Routine>, Error> {
    let pattern = checked_pattern(cards, heaps, deal, position)?;
    let mut rounds = Vec::new();
    let mut answers: u64 = 1;
    for round in pattern.iter().cycle().take(MAX_ROUNDS + 1) {
        // No routine can work until each card can give different answers.
        if answers >= cards
            && let Some(routine) = gather_for(cards, &rounds, position)
        {
            return Ok(Some(routine));
        }
        rounds.push(*round);
        answers = answers.saturating_mul(round.heaps);
    }
    Ok(None)
}

/// As [`steer`], in exactly `rounds` rounds.
///
/// # Errors
/// As [`steer`].
pub fn steer_in(
    cards: u64,
    heaps: &[u64],
    deal: Deal,
    position: u64,
    rounds: usize,
) -> Result<Option<Routine>, Error> {
    let deals = Routine::repeating(cards, &checked_pattern(cards, heaps, deal, position)?, rounds)?;
    Ok(gather_for(cards, &deals.rounds, position))
}

/// Rounds whose gathers are still to be chosen.
fn checked_pattern(
    cards: u64,
    heaps: &[u64],
    deal: Deal,
    position: u64,
) -> Result<Vec<Round>, Error> {
    if heaps.is_empty() {
        return Err(Error::EmptyPattern);
    }
    let pattern = heaps.iter().map(|&heaps| Round::new(heaps, Gather::Top, deal));
    let pattern = pattern.collect::<Result<Vec<_>, _>>()?;
    check_deck(cards, &pattern)?;
    check_position(position, cards)?;
    Ok(pattern)
}

/// These rounds, with gathers that bring every card to `target`.
pub(super) fn gather_for(cards: u64, rounds: &[Round], target: u64) -> Option<Routine> {
    let mut rounds = rounds.to_vec();
    walk_back(cards, &mut rounds, &(target..=target)).then_some(Routine { cards, rounds })
}

/// Sets the gathers so that the whole deck ends within `goal`, if it can.
fn walk_back(cards: u64, rounds: &mut [Round], goal: &Span) -> bool {
    let Some((last, earlier)) = rounds.split_last_mut() else {
        return *goal == whole_deck(cards);
    };
    gathers_near(cards, last.heaps, *goal.start()).any(|above| {
        last.above = above;
        last.sources(cards, goal).is_some_and(|sources| walk_back(cards, earlier, &sources))
    })
}

/// The last gather with K <= position * h, and its neighbours. K is the lower of two lines in a,
/// so that gather is the higher of their two solutions.
fn gathers_near(cards: u64, heaps: u64, position: u64) -> RangeInclusive<u64> {
    let [n, h, r, p] = [cards, heaps, cards % heaps, position].map(i128::from);
    let nearest = (p * h / (n + h - r)).max((p * h - r * (h - 1)) / (n - r)) as u64;
    nearest.saturating_sub(1)..=(nearest + 1).min(heaps - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gathers_tried_surround_the_last_that_starts_at_or_before_the_position() {
        for (cards, heaps) in (1..30).flat_map(|cards| (1..=cards).map(move |heaps| (cards, heaps)))
        {
            let offset = |above| Round { heaps, above, deal: Deal::FaceUp }.offset(cards);
            for position in 0..cards {
                let last =
                    (0..heaps).rfind(|&above| offset(above) <= (position * heaps).into()).unwrap();
                assert_eq!(
                    gathers_near(cards, heaps, position),
                    last.saturating_sub(1)..=(last + 1).min(heaps - 1)
                );
            }
        }
    }
}
