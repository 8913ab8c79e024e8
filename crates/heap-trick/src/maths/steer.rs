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
//! Only a gather that can reach the range is worth trying, and there are at most three. If two do,
//! the ranges before them each touch an end of the deck, and the walk does not branch again.
//!
//! The same walk can finish a trick that has already begun. The card is then known to lie in a
//! smaller range, so the walk need only grow to cover that range.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::formula::Span;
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
    steer_after(&Routine::new(cards, [])?, heaps, deal, position)
}

/// Finds a routine of exactly `rounds` rounds that brings every card to `position`, or `None` if
/// there is none. It is [`steer`] with the number of rounds fixed.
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
    steer_after_in(&Routine::new(cards, [])?, heaps, deal, position, rounds)
}

/// The fewest further rounds that bring every card to `position`, after the rounds `played`, or
/// `None` if there is no way. The answer is an empty routine if every card is there already.
///
/// `heaps` gives the counts from the first round on, including the rounds played.
///
/// # Errors
/// As [`steer`].
///
/// ```
/// use heap_trick::{Deal, Gather, Round, Routine, steer_after};
///
/// let played = Routine::new(27, [Round::new(3, Gather::Middle, Deal::FaceUp)?])?;
/// let rest = steer_after(&played, &[3], Deal::FaceUp, 16)?.unwrap();
/// assert!(rest.rounds().iter().map(|round| round.above()).eq([2, 1]));
/// # Ok::<(), heap_trick::Error>(())
/// ```
pub fn steer_after(
    played: &Routine,
    heaps: &[u64],
    deal: Deal,
    position: u64,
) -> Result<Option<Routine>, Error> {
    let pattern = checked_pattern(played.cards, heaps, deal, position)?;
    let from = played.final_range();
    let mut rounds = Vec::new();
    let mut answers: u64 = 1;
    for round in pattern.iter().cycle().take(MAX_ROUNDS + 1).skip(played.rounds.len()) {
        // Skip the search while there are fewer lists of answers than places the card may be in.
        if answers > from.end() - from.start()
            && let Some(routine) = gather_for(played.cards, &rounds, &from, position)
        {
            return Ok(Some(routine));
        }
        rounds.push(*round);
        answers = answers.saturating_mul(round.heaps);
    }
    Ok(None)
}

/// Finds exactly `more_rounds` further rounds that bring every card to `position`, or `None` if
/// there are none. It is [`steer_after`] with the number of rounds fixed.
///
/// # Errors
/// As [`steer`].
pub fn steer_after_in(
    played: &Routine,
    heaps: &[u64],
    deal: Deal,
    position: u64,
    more_rounds: usize,
) -> Result<Option<Routine>, Error> {
    let pattern = checked_pattern(played.cards, heaps, deal, position)?;
    let all_rounds = played.rounds.len().saturating_add(more_rounds);
    let deals = Routine::repeating(played.cards, &pattern, all_rounds)?;
    let still_to_play = &deals.rounds[played.rounds.len()..];
    Ok(gather_for(played.cards, still_to_play, &played.final_range(), position))
}

/// Checks the arguments of [`steer`], and makes a round for each heap count, with any gather.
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

/// Chooses gathers for `rounds` that bring every card in `from` to `target`, if there are any.
pub(super) fn gather_for(
    cards: u64,
    rounds: &[Round],
    from: &Span,
    target: u64,
) -> Option<Routine> {
    let mut rounds = rounds.to_vec();
    walk_back(cards, &mut rounds, from, &(target..=target)).then_some(Routine { cards, rounds })
}

/// Chooses gathers, last round first, that bring all of `from` into `goal`. Says whether it could.
fn walk_back(cards: u64, rounds: &mut [Round], from: &Span, goal: &Span) -> bool {
    let Some((last, earlier)) = rounds.split_last_mut() else {
        return goal.contains(from.start()) && goal.contains(from.end());
    };
    gathers_near(cards, last.heaps, *goal.start()).any(|above| {
        last.above = above;
        last.sources(cards, goal).is_some_and(|sources| walk_back(cards, earlier, from, &sources))
    })
}

/// The gathers that might send a card to `position`, as numbers of heaps above the chosen one. They
/// are the last gather whose K is at most `position * h`, and its two neighbours.
fn gathers_near(cards: u64, heaps: u64, position: u64) -> RangeInclusive<u64> {
    let [n, h, r, p] = [cards, heaps, cards % heaps, position].map(i128::from);
    // K is the smaller of a*(N+h-r) and a*(N-r) + r*(h-1). Solve both for a, and take the larger.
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
