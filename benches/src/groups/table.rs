//! The final position of every card, written into a buffer.

use std::hint::black_box;

use fair_race::suite::{Case, Suite};
use heap_trick::Routine;

use crate::settings::sizes;

pub fn group(suite: &mut Suite) {
    suite.trial(|case| enter(case, 3, 335));
    suite.trial(|case| enter(case, 5, 201));
    for per_heap in sizes(&[333, 33_333, 333_333, 3_333_333], &[333, 333_333]) {
        suite.case(&format!("3x{per_heap}"), Some(3 * per_heap), |case| enter(case, 3, per_heap));
    }
}

fn enter(mut case: Case<'_>, heaps: u64, per_heap: u64) {
    let cards = heaps * per_heap;
    let routine = Routine::classic(cards, heaps).unwrap();
    let expected: Vec<u64> =
        (0..cards).map(|start| routine.trace(start).unwrap().position()).collect();
    let blank = || vec![u64::MAX; expected.len()];

    case.filler("table", blank(), &expected, move |table| {
        black_box(&routine).closed_form().fill_table(table).unwrap();
    });
    case.filler("each", blank(), &expected, move |table| {
        each(table, black_box(heaps), black_box(per_heap));
    });
    case.filler("fill", blank(), &vec![per_heap; expected.len()], move |table| {
        table.fill(black_box(per_heap));
    });
    case.race();
}

/// The formula for a round, three times for each card.
fn each(table: &mut [u64], heaps: u64, per_heap: u64) {
    let round = |position| per_heap * (heaps / 2) + position / heaps;
    for (slot, start) in table.iter_mut().zip(0..) {
        *slot = round(round(round(start)));
    }
}
