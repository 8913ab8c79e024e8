//! Does the trick work? Follow the first and the last card, and all others lie between them.
//!
//! | 3 heaps, middle | start | round 1 | round 2 | round 3 | round 4 |
//! |-----------------|-------|---------|---------|---------|---------|
//! | 21 cards        | 0–20  | 7–13    | 9–11    | 10      | 10      |
//! | 36 cards        | 0–35  | 12–23   | 16–19   | 17–18   | 17–18   |
//!
//! With 36 cards a round leaves 17–18 as it was. So will every later one, which proves "never".

use core::ops::RangeInclusive;

use super::formula::{Span, whole_deck};
use super::steer::gather_for;
use crate::routine::check_deck;
use crate::{Error, Round, Routine};

/// The answer of [`fewest_rounds`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Fewest {
    /// After this many rounds, and no fewer, every card ends in the same place.
    Rounds(usize),
    /// No number of rounds works. The cards get stuck on this range of two or more positions,
    /// which playing the pattern again does not narrow.
    Never(RangeInclusive<u64>),
}

/// How many rounds bring every card to one place, if `pattern` is played again and again.
/// O(pattern × log cards).
///
/// # Errors
/// As [`Routine::repeating`], but the pattern may have any length.
///
/// ```
/// use heap_trick::{Deal, Fewest, Gather, Round, fewest_rounds};
///
/// let usual = [Round::new(3, Gather::Middle, Deal::FaceUp)?];
/// assert_eq!(fewest_rounds(21, &usual)?, Fewest::Rounds(3));
/// assert_eq!(fewest_rounds(51, &usual)?, Fewest::Rounds(4));
/// assert_eq!(fewest_rounds(36, &usual)?, Fewest::Never(17..=18));
/// # Ok::<(), heap_trick::Error>(())
/// ```
pub fn fewest_rounds(cards: u64, pattern: &[Round]) -> Result<Fewest, Error> {
    if pattern.is_empty() {
        return Err(Error::EmptyPattern);
    }
    check_deck(cards, pattern)?;
    let mut span = whole_deck(cards);
    let mut played = 0;
    // A pass through the pattern never widens the span, so it either shrinks or is stuck.
    while !is_single(&span) {
        let before = span.clone();
        for round in pattern {
            span = round.send_span(cards, &span);
            played += 1;
            if is_single(&span) {
                break;
            }
        }
        if span == before {
            return Ok(Fewest::Never(span));
        }
    }
    Ok(Fewest::Rounds(played))
}

fn is_single(span: &Span) -> bool {
    span.start() == span.end()
}

impl Routine {
    /// The positions where the chosen card can be after each round. O(1) a round.
    pub fn ranges(&self) -> impl Iterator<Item = RangeInclusive<u64>> + Clone {
        self.rounds.iter().scan(whole_deck(self.cards), |span, round| {
            *span = round.send_span(self.cards, span);
            Some(span.clone())
        })
    }

    /// The positions where the chosen card can end. The top and the bottom card of the deck reach
    /// the two ends of this range. O(rounds).
    pub fn final_range(&self) -> RangeInclusive<u64> {
        self.ranges().last().unwrap_or(whole_deck(self.cards))
    }

    /// Does every card end in the same place? O(rounds).
    pub fn works(&self) -> bool {
        is_single(&self.final_range())
    }

    /// Finds gathers that make the trick work, keeping each round's heaps and deal. Returns the new
    /// routine, or `None` if no gathers work.
    pub fn regathered(&self) -> Option<Self> {
        let (first, last) = self.final_range().into_inner();
        // Aim first at where the cards end now, then at the top, which is the easiest to reach.
        let from = whole_deck(self.cards);
        [first, last, 0]
            .into_iter()
            .find_map(|target| gather_for(self.cards, &self.rounds, &from, target))
    }

    /// The nearest smaller and the nearest larger deck on which these rounds work, looking up to
    /// `within` cards each way. It tries each size, so keep that small: O(within × rounds).
    pub fn nearest_working_decks(&self, within: u16) -> (Option<u64>, Option<u64>) {
        let works = |&cards: &u64| Self::new(cards, self.rounds()).is_ok_and(|other| other.works());
        let distances = 1..=u64::from(within);
        let smaller = distances.clone().map(|less| self.cards.saturating_sub(less)).find(works);
        let larger = distances.map(|more| self.cards + more).find(works);
        (smaller, larger)
    }
}
