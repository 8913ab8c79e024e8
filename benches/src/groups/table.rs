//! The final position of every card, written into a buffer.

use std::hint::black_box;

use heap_trick::Routine;

use crate::Bench;

const HEAPS: u64 = 3;

pub fn group(bench: &mut Bench) {
    for per_heap in [333, 33_333, 333_333, 3_333_333] {
        let cards = HEAPS * per_heap;
        let routine = Routine::classic(cards, HEAPS).unwrap();
        let expected =
            Vec::from_iter((0..cards).map(|start| routine.trace(start).unwrap().position()));

        let mut case = bench.case(format!("{HEAPS}x{per_heap}"), Some(cards));
        case.filler("table", u64::MAX, &expected, |table| {
            black_box(&routine).closed_form().fill_table(table).unwrap();
        });
        case.filler("each", u64::MAX, &expected, |table| {
            each(table, black_box(HEAPS), black_box(per_heap));
        });
        case.filler("fill", u64::MAX, &vec![cards; expected.len()], |table| {
            table.fill(black_box(cards));
        });
    }
}

/// The formula for a round, three times for each card.
fn each(table: &mut [u64], heaps: u64, per_heap: u64) {
    let round = |position| per_heap * (heaps / 2) + position / heaps;
    for (slot, start) in table.iter_mut().zip(0..) {
        *slot = round(round(round(start)));
    }
}
