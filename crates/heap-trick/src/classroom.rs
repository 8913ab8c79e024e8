//! The trick in the six steps of the classroom exercise: equal heaps, an odd number of them,
//! three rounds.
//!
//! They share one check, so they all refuse the same things. [`mrun`] spells out the exercise's own
//! formula, and the others call the general simulation or closed form.

use alloc::vec::Vec;

use rand::{Rng, RngExt};

use crate::round::{check_enough_cards, check_heap_count};
use crate::simulation::{self, search};
use crate::{
    AnyDeck, Card, Deal, Dealer, Deck, Error, Gather, Heaps, MAX_LAID_OUT, Round, Routine,
};

/// Makes a deck of `n_heaps * cards_per_heap` cards, in order. [`Deck::shuffled`] shuffles it.
/// O(cards).
///
/// # Errors
/// [`Error::NoHeaps`], [`Error::NoCards`] or [`Error::TooManyCards`].
pub fn create_deck(n_heaps: u64, cards_per_heap: u64) -> Result<Deck, Error> {
    check_heap_count(n_heaps)?;
    let cards = u128::from(n_heaps) * u128::from(cards_per_heap);
    let cards = cards.try_into().map_err(|_| Error::TooManyCards { cards, limit: MAX_LAID_OUT })?;
    Ok(Deck::ordered(cards)?)
}

/// Picks the spectator's card at random. Every card of the deck is equally likely. O(1).
pub fn pick_card<R: Rng + ?Sized>(deck: &Deck, rng: &mut R) -> Card {
    deck[rng.random_range(0..deck.len() as u64) as usize]
}

/// Deals the deck one card at a time, face up, into `n_heaps` equal heaps. O(cards).
///
/// # Errors
/// [`Error::NoHeaps`], [`Error::NoMiddle`], [`Error::MoreHeapsThanCards`] or
/// [`Error::UnequalHeaps`].
pub fn make_heaps(deck: &Deck, n_heaps: u64) -> Result<Heaps, Error> {
    check_odd_equal_heaps(deck, n_heaps)?;
    Heaps::deal(deck, n_heaps, Deal::FaceUp)
}

/// Gathers the heaps with `card`'s in the middle, and the others in random order. O(cards).
///
/// # Errors
/// [`Error::NoSuchCard`], [`Error::NoMiddle`] or [`Error::UnequalHeaps`].
pub fn collect_heaps<R: Rng + ?Sized>(
    heaps: &Heaps,
    card: Card,
    rng: &mut R,
) -> Result<Deck, Error> {
    let heap = heaps.find(&card).ok_or(Error::NoSuchCard(card))?;
    Ok(Deck::new(heaps.gather_shuffled(heap, Gather::Middle, rng)?)?)
}

/// Plays three real rounds, and returns the position of `card`, from 0. O(cards).
///
/// This is the tuned version, and [`plain::run`](crate::plain::run) is the one to read first.
/// It allocates two buffers of four bytes a card. [`Dealer::run`] keeps them between calls.
///
/// # Errors
/// As [`make_heaps`], and [`Error::NoSuchCard`] or [`Error::NotChosenOnce`].
pub fn run<T, Via>(
    deck: &(impl AnyDeck<T, Via> + ?Sized),
    card: T,
    n_heaps: u64,
) -> Result<u64, Error> {
    let (deck, card) = deck.numbered(card)?;
    let round = check_odd_equal_heaps(&deck, n_heaps)?;
    simulation::play_once(&[round; 3], &deck, start_of(&deck, card)?)
}

/// Works out where `card` is after three rounds, without dealing. It always agrees with [`run`].
/// O(cards) to find the card, then O(1).
///
/// # Errors
/// Exactly those of [`run`].
#[inline]
pub fn mrun<T, Via>(
    deck: &(impl AnyDeck<T, Via> + ?Sized),
    card: T,
    n_heaps: u64,
) -> Result<u64, Error> {
    let (deck, card) = deck.numbered(card)?;
    check_odd_equal_heaps(&deck, n_heaps)?;
    let cards_per_heap = deck.len() as u64 / n_heaps;
    let round = |p| cards_per_heap * (n_heaps / 2) + p / n_heaps;
    Ok(round(round(round(start_of(&deck, card)? as u64))))
}

/// Lists where each card of the deck is after three rounds, from the top card down. O(cards).
///
/// # Errors
/// As [`make_heaps`].
pub fn table(deck: &Deck, n_heaps: u64) -> Result<Vec<u64>, Error> {
    let round = check_odd_equal_heaps(deck, n_heaps)?;
    Routine::new(deck.len() as u64, [round; 3])?.closed_form().table()
}

impl Dealer {
    /// Plays three rounds as [`run`] does, but reuses this dealer's buffers.
    ///
    /// # Errors
    /// As [`run`].
    pub fn run(&mut self, deck: &Deck, card: Card, n_heaps: u64) -> Result<u64, Error> {
        let round = check_odd_equal_heaps(deck, n_heaps)?;
        self.play_cards(&[round; 3], deck, start_of(deck, card)?)
    }
}

/// Checks that the deck makes an odd number of equal heaps, and returns the round to play on it.
#[inline]
fn check_odd_equal_heaps(deck: &Deck, heaps: u64) -> Result<Round, Error> {
    let cards = deck.len() as u64;
    let round = Round::new(heaps, Gather::Middle, Deal::FaceUp)?;
    check_enough_cards(heaps, cards)?;
    if !cards.is_multiple_of(heaps) {
        return Err(Error::UnequalHeaps { cards, heaps });
    }
    Ok(round)
}

#[inline]
fn start_of(deck: &Deck, card: Card) -> Result<usize, Error> {
    search::find(deck, &card).ok_or(Error::NoSuchCard(card))
}
