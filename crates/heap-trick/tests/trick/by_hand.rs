//! Any routine, played with the plain deal and gather; and routines to try it on.

use heap_trick::{Deal, Gather, MAX_CARDS, Round, Routine, Step, plain};
use proptest::prelude::*;

/// Plays one round, and returns the heap pointed to and the gathered deck.
pub fn play(deck: &[u64], round: Round, card: u64) -> (u64, Vec<u64>) {
    let mut heaps = plain::deal(deck, round.heaps() as usize).unwrap();
    if round.deal() == Deal::FaceDown {
        for heap in &mut heaps {
            heap.reverse();
        }
    }
    let pointed_to = heaps.iter().position(|heap| heap.contains(&card)).unwrap();
    (pointed_to as u64 + 1, plain::gather(heaps, card, round.above() as usize).unwrap())
}

pub fn steps(routine: &Routine, card: u64) -> Vec<Step> {
    let mut deck: Vec<u64> = (0..routine.cards()).collect();
    let step = |&round| {
        let heap;
        (heap, deck) = play(&deck, round, card);
        Step { heap, position: deck.iter().position(|&other| other == card).unwrap() as u64 }
    };
    routine.rounds().iter().map(step).collect()
}

/// Where each card ends.
pub fn finals(routine: &Routine) -> Vec<u64> {
    let end = |card| steps(routine, card).last().map_or(card, |step| step.position);
    (0..routine.cards()).map(end).collect()
}

/// Where a card ends, by counting the cards above it: for decks too large to deal.
pub fn by_counting(routine: &Routine, start: u64) -> u64 {
    routine.rounds().iter().fold(start, |position, round| {
        let (short, long_heaps) =
            (routine.cards() / round.heaps(), routine.cards() % round.heaps());
        let (row, is_long) =
            (position / round.heaps(), u64::from(position % round.heaps() < long_heaps));
        let in_heaps_above = round.above() * short + round.above().min(long_heaps - is_long);
        match round.deal() {
            Deal::FaceUp => in_heaps_above + row,
            Deal::FaceDown => in_heaps_above + (short + is_long - 1 - row),
        }
    })
}

pub fn round(heaps: u64, above: u64, deal: Deal) -> Round {
    Round::new(heaps, Gather::Above(above), deal).unwrap()
}

pub fn any_deal() -> impl Strategy<Value = Deal> {
    prop_oneof![Just(Deal::FaceUp), Just(Deal::FaceDown)]
}

fn routines(
    cards: impl Strategy<Value = u64>,
    most_rounds: usize,
) -> impl Strategy<Value = Routine> {
    cards.prop_flat_map(move |cards| {
        let heaps = prop_oneof![5 => 1..=cards.min(7), 1 => 1..=cards];
        let any_round = (heaps, any::<u64>(), any_deal())
            .prop_map(|(heaps, above, deal)| round(heaps, above % heaps, deal));
        prop::collection::vec(any_round, 0..=most_rounds)
            .prop_map(move |rounds| Routine::new(cards, rounds).unwrap())
    })
}

pub fn small_routines() -> impl Strategy<Value = Routine> {
    routines(1..60u64, 5)
}

/// Large enough for the vector loops.
pub fn medium_routines() -> impl Strategy<Value = Routine> {
    routines(1..3000u64, 4)
}

/// A routine, and where in its deck the chosen card starts.
pub fn with_start(
    routines: impl Strategy<Value = Routine>,
) -> impl Strategy<Value = (Routine, u64)> {
    routines.prop_flat_map(|routine| {
        let starts = 0..routine.cards();
        (Just(routine), starts)
    })
}

pub fn huge_routines() -> impl Strategy<Value = Routine> {
    routines(prop_oneof![1..=MAX_CARDS, Just(MAX_CARDS)], 50)
}
