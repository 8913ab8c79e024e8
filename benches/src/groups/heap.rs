//! Three rounds of the heap trick, for the card in the middle of the deck.

use std::hint::black_box;

use heap_trick::{Card, Dealer, MAX_CARDS, Routine, create_deck, mrun, run};
use serde_json::json;

use crate::Bench;

pub fn group(bench: &mut Bench) {
    for per_heap in [4, 7, 33, 333, 3_333, 33_333, 333_333, 3_333_333] {
        case(bench, 3, per_heap);
    }
    case(bench, 5, 200_000);
    case(bench, 27, 37_037);

    let (routine, start) = (Routine::classic(MAX_CARDS, 5).unwrap(), MAX_CARDS / 2);
    let (closed_form, expected) = (routine.closed_form(), routine.trace(start).unwrap().position());
    let mut case = bench.case("5x2e17".into(), None);
    case.contender("mrun-position", &expected, || {
        black_box(&closed_form).position(black_box(start)).unwrap()
    });
}

fn case(bench: &mut Bench, heaps: u64, per_heap: u64) {
    let (deck, cards) = (&create_deck(heaps, per_heap).unwrap(), heaps * per_heap);
    let (routine, start) = (Routine::classic(cards, heaps).unwrap(), cards / 2);
    let (card, expected) = (deck[start as usize], routine.trace(start).unwrap().position());
    let (closed_form, mut dealer) = (routine.closed_form(), Dealer::new());

    let mut case = bench.case(format!("{heaps}x{per_heap}"), (heaps == 3).then_some(cards));
    case.share(
        deck.iter().map(|card| card.index()),
        json!({"heaps": heaps, "start": start, "position": expected}),
    );
    case.contender("run", &expected, || {
        dealer.run(black_box(deck), black_box(card), black_box(heaps)).unwrap()
    });
    case.contender("run-fresh", &expected, || {
        run(black_box(deck), black_box(card), black_box(heaps)).unwrap()
    });
    case.contender("mrun", &expected, || {
        mrun(black_box(deck), black_box(card), black_box(heaps)).unwrap()
    });
    case.contender("mrun-position", &expected, || {
        black_box(&closed_form).position(black_box(start)).unwrap()
    });
    case.contender("port", &expected, || {
        port(black_box(deck), black_box(card), black_box(heaps as usize))
    });

    let mut spare = deck.to_vec();
    case.filler("copy", Card::new(u32::MAX), deck, |buffer| {
        buffer.copy_from_slice(black_box(deck));
        spare.copy_from_slice(black_box(buffer));
        buffer.copy_from_slice(black_box(&spare));
    });
}

/// The exercise put into Rust line by line, with a new `Vec` for each heap in each round.
fn port(deck: &[Card], card: Card, n_heaps: usize) -> u64 {
    let mut deck = deck.to_vec();
    for _ in 0..3 {
        let mut heaps = vec![Vec::new(); n_heaps];
        for (turn, &dealt) in deck.iter().enumerate() {
            heaps[turn % n_heaps].push(dealt);
        }
        let chosen = heaps.remove(heaps.iter().position(|heap| heap.contains(&card)).unwrap());
        heaps.insert(n_heaps / 2, chosen);
        deck = heaps.concat();
    }
    deck.iter().position(|&other| other == card).unwrap() as u64
}
