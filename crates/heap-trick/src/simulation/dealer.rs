//! The fast simulation: deal and gather in one pass, back and forth between two buffers.
//!
//! The spectator's answer is the only thing that a gather waits for, and it is known as soon as
//! the card has been seen in the deck. So each card can be dealt straight to its gathered place.

use alloc::vec::Vec;
use core::mem;

use rand::Rng;

use super::layout::Layout;
use super::memory::with_room_for;
use super::scatter::scatter;
#[cfg(not(feature = "std"))]
use super::scatter::scatter as scatter_cards;
use super::search::{find, find_only};
#[cfg(feature = "std")]
use super::tiles::scatter as scatter_cards;
use crate::routine::check_length;
use crate::{Card, Deal, Error, Heaps, Round, Routine, Step, Trace};

/// Plays routines with real cards, in two buffers that it keeps. Once they have grown to the
/// deck's size, it allocates nothing.
///
/// ```
/// use heap_trick::{Dealer, Routine};
///
/// let routine = Routine::classic(9, 3)?;
/// let mut decks = Vec::new();
/// let position = Dealer::new().simulate(&routine, b"abcdefghi", &b'a', |_step, deck| {
///     decks.push(String::from_utf8_lossy(deck).into_owned());
/// })?;
/// assert_eq!(decks, ["behadgcfi", "edfbachgi", "ebhdagfci"]);
/// assert_eq!(position, 4);
/// # Ok::<(), heap_trick::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Dealer<T = Card> {
    /// Both buffers in one vector, because an allocator reuses one block more readily than two.
    buffers: Vec<T>,
}

impl<T> Dealer<T> {
    /// A dealer with empty buffers.
    pub const fn new() -> Self {
        Self { buffers: Vec::new() }
    }
}

impl<T> Default for Dealer<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Clone + PartialEq> Dealer<T> {
    /// Plays `routine` and returns the final position of `card`. After each round, `watch` is
    /// shown what happened and the gathered deck. O(cards × rounds).
    ///
    /// # Errors
    /// [`Error::WrongLength`] or [`Error::NotChosenOnce`]. Other cards may repeat.
    pub fn simulate(
        &mut self,
        routine: &Routine,
        cards: &[T],
        card: &T,
        watch: impl FnMut(Step, &[T]),
    ) -> Result<u64, Error> {
        let start = check_and_find(routine, cards, card)?;
        play(&routine.rounds, cards, start, self.room_for(cards), scatter, watch)
    }

    /// Resizes the buffers to hold two copies of `cards`, which must not be empty.
    #[inline]
    fn room_for(&mut self, cards: &[T]) -> &mut [T] {
        self.buffers.resize(2 * cards.len(), cards[0].clone());
        &mut self.buffers
    }
}

impl Dealer {
    /// Plays `rounds`, which must fit the deck, and returns where the card at `start` ends.
    #[inline]
    pub(crate) fn play_cards(
        &mut self,
        rounds: &[Round],
        cards: &[Card],
        start: usize,
    ) -> Result<u64, Error> {
        play(rounds, cards, start, self.room_for(cards), scatter_cards, |_, _| {})
    }
}

/// Plays `rounds` in temporary buffers, and returns where the card at `start` ends.
#[inline]
pub(crate) fn play_once(rounds: &[Round], cards: &[Card], start: usize) -> Result<u64, Error> {
    with_room_for(2 * cards.len(), |room| {
        play(rounds, cards, start, room, scatter_cards, |_, _| {})
    })
}

impl Routine {
    /// Plays the routine with real cards, of any type, and follows `card`. O(cards × rounds).
    ///
    /// # Errors
    /// As [`Dealer::simulate`].
    pub fn simulate<T: Clone + PartialEq>(&self, cards: &[T], card: &T) -> Result<Trace, Error> {
        let start = check_and_find(self, cards, card)?;
        let mut steps = Vec::with_capacity(self.rounds.len());
        Dealer::new().simulate(self, cards, card, |step, _| steps.push(step))?;
        Ok(Trace { start: start as u64, steps })
    }

    /// Plays the routine with the other heaps gathered in random order, and returns the final position
    /// of `card`. After each round, `watch` is shown what happened and the gathered deck.
    ///
    /// # Errors
    /// As [`Dealer::simulate`], and [`Error::UnequalHeaps`].
    pub fn simulate_shuffled<T: Clone + PartialEq, R: Rng + ?Sized>(
        &self,
        cards: &[T],
        card: &T,
        rng: &mut R,
        mut watch: impl FnMut(Step, &[T]),
    ) -> Result<u64, Error> {
        let mut position = check_and_find(self, cards, card)?;
        let mut deck = cards.to_vec();
        for round in &self.rounds {
            let heaps = Heaps::deal(&deck, round.heaps, round.deal)?;
            let heap = heaps.find(card).ok_or(Error::NotChosenOnce(0))?;
            deck = heaps.gather_shuffled(heap, round.gather(), rng)?;
            position = check_and_find(self, &deck, card)?;
            watch(Step { heap, position: position as u64 }, &deck);
        }
        Ok(position as u64)
    }
}

/// Plays the rounds, and returns where the card at `start` ends. `room` is working space for two
/// decks, and `scatter` is the dealing loop that suits this type of card.
#[inline]
fn play<T: PartialEq>(
    rounds: &[Round],
    cards: &[T],
    start: usize,
    room: &mut [T],
    scatter: impl Fn(&[T], &mut [T], Layout),
    mut watch: impl FnMut(Step, &[T]),
) -> Result<u64, Error> {
    let card = &cards[start];
    let mut position = start;
    let (mut in_hand, mut on_table) = room.split_at_mut(cards.len());
    for (played, round) in rounds.iter().enumerate() {
        let heaps = round.heaps as usize;
        let chosen = position % heaps;
        let layout =
            Layout::left_to_right(cards.len(), heaps).gathered(chosen, round.above as usize);

        scatter(if played == 0 { cards } else { in_hand }, on_table, layout);
        if round.deal == Deal::FaceDown {
            for heap in 0..heaps {
                on_table[layout.place(heap)].reverse();
            }
        }
        mem::swap(&mut in_hand, &mut on_table);

        let heap = layout.place(chosen);
        position = heap.start + find(&in_hand[heap], card).ok_or(Error::NotChosenOnce(0))?;
        watch(Step { heap: chosen as u64 + 1, position: position as u64 }, in_hand);
    }
    Ok(position as u64)
}

fn check_and_find<T: PartialEq>(routine: &Routine, cards: &[T], card: &T) -> Result<usize, Error> {
    check_length(cards, routine.cards)?;
    find_only(cards, card)
}
