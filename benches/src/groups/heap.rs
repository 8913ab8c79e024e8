//! Three rounds of the heap trick, for the card in the middle of the deck.

use std::hint::black_box;

use deck_types::SeededRng;
use fair_race::suite::{Case, Suite};
use heap_trick::{
    Card, Dealer, Deck, MAX_CARDS, Routine, collect_heaps, create_deck, make_heaps, mrun, plain,
    run,
};
use serde_json::json;

use crate::peers::{as_bytes, race_with_python};
use crate::settings::sizes;

pub fn group(suite: &mut Suite) {
    // The middle card ends in the middle. The others need not, and the trials follow those.
    for heaps in [3, 5, 11] {
        let deck = Deck::ordered(3_465).unwrap().shuffled(&mut SeededRng::new(heaps));
        for start in [0, 1_000, 3_464] {
            suite.trial(|case| enter(case, &deck, heaps, start));
        }
    }

    let series =
        sizes(&[4, 7, 33, 333, 3_333, 33_333, 333_333, 3_333_333], &[7, 3_333, 333_333, 3_333_333]);
    let three_heaps = series.iter().map(|&per_heap| (3, per_heap));
    for (heaps, per_heap) in three_heaps.chain([(5, 200_000), (27, 37_037), (999, 999)]) {
        let cards = heaps * per_heap;
        suite.case(&format!("{heaps}x{per_heap}"), (heaps == 3).then_some(cards), |case| {
            enter(case, &create_deck(heaps, per_heap).unwrap(), heaps, cards / 2);
        });
    }
    suite.case("5x2e17", None, |mut case| {
        enter_without_cards(&mut case, MAX_CARDS, 5, MAX_CARDS / 2);
        case.race();
    });
}

fn enter<'a>(mut case: Case<'a>, deck: &'a Deck, heaps: u64, start: u64) {
    let card = deck[start as usize];
    let expected = final_position(deck.len() as u64, heaps, start);

    let mut rng = SeededRng::new(1);
    case.contender("steps", &expected, move || {
        step_by_step(black_box(deck), black_box(card), black_box(heaps), &mut rng)
    });
    case.contender("run-fresh", &expected, move || {
        run(black_box(deck), black_box(card), black_box(heaps)).unwrap()
    });
    let mut dealer = Dealer::new();
    case.contender("run", &expected, move || {
        dealer.run(black_box(deck), black_box(card), black_box(heaps)).unwrap()
    });
    enter_copy(&mut case, deck);
    case.contender("mrun", &expected, move || {
        mrun(black_box(deck), black_box(card), black_box(heaps)).unwrap()
    });
    enter_without_cards(&mut case, deck.len() as u64, heaps, start);
    case.contender("port", &expected, move || {
        plain::run(black_box(deck), black_box(card), black_box(heaps as usize)).unwrap() as u64
    });

    let facts = json!({"heaps": heaps, "start": start, "position": expected});
    race_with_python(case, "heap", &as_bytes(deck.iter().map(|card| card.index())), &facts);
}

/// The contenders that are told the card's position, and so need no deck.
fn enter_without_cards(case: &mut Case<'_>, cards: u64, heaps: u64, start: u64) {
    let expected = final_position(cards, heaps, start);
    case.contender("closed-form", &expected, move || {
        let routine = Routine::classic(black_box(cards), black_box(heaps)).unwrap();
        routine.closed_form().position(black_box(start)).unwrap()
    });
    let prepared = Routine::classic(cards, heaps).unwrap().closed_form();
    case.contender("mrun-position", &expected, move || {
        black_box(&prepared).position(black_box(start)).unwrap()
    });
}

/// Three copies of the deck: the least that three rounds could cost.
fn enter_copy<'a>(case: &mut Case<'a>, deck: &'a [Card]) {
    let mut spare = InStep::with(deck);
    case.filler("copy", InStep::with(deck), deck, move |buffer| {
        let spare = spare.as_mut();
        buffer.copy_from_slice(black_box(deck));
        spare.copy_from_slice(black_box(buffer));
        buffer.copy_from_slice(black_box(spare));
    });
}

/// Room for a copy of a deck, starting at the same place in a cache line as the deck does.
///
/// From 2 KiB on, glibc copies with the instruction `rep movsb`. On some AMD processors that is
/// twenty times slower if the target starts a few bytes further into its page than the source, and
/// an allocator puts neighbouring decks of about 4 KiB just so.
struct InStep {
    block: Vec<Card>,
    start: usize,
}

impl InStep {
    fn with(deck: &[Card]) -> Self {
        const CACHE_LINE: usize = 64;
        let mut block = vec![Card::new(u32::MAX); deck.len() + CACHE_LINE];
        let bytes_behind = deck.as_ptr().addr().wrapping_sub(block.as_ptr().addr()) % CACHE_LINE;
        let start = bytes_behind / size_of::<Card>();
        block.truncate(start + deck.len());
        Self { block, start }
    }
}

impl AsMut<[Card]> for InStep {
    fn as_mut(&mut self) -> &mut [Card] {
        &mut self.block[self.start..]
    }
}

/// The right answer, by counting the cards above the chosen one after each round.
fn final_position(cards: u64, heaps: u64, start: u64) -> u64 {
    let mut position = start;
    for _ in 0..3 {
        position = heaps / 2 * (cards / heaps) + position / heaps;
    }
    position
}

/// The checked steps that the library offers: deal the heaps, then collect them, three times.
fn step_by_step(deck: &Deck, card: Card, n_heaps: u64, rng: &mut SeededRng) -> u64 {
    let mut round = |deck: &Deck| {
        let heaps = make_heaps(deck, n_heaps).unwrap();
        collect_heaps(&heaps, card, rng).unwrap()
    };
    let mut deck = round(deck);
    deck = round(&deck);
    deck = round(&deck);
    deck.iter().position(|&other| other == card).unwrap() as u64
}
