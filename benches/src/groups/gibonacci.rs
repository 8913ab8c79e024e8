//! The nth Gibonacci term, from 3 and 8.

use std::hint::black_box;

use fair_race::suite::{Case, Suite};
use puzzles::gibonacci::{Terms, gibonacci};

pub fn group(suite: &mut Suite) {
    // Every timed n leaves 4 on division by 6, so the trials take the whole cycle.
    for n in 12..18 {
        suite.trial(|case| enter(case, n));
    }
    for n in [10, 1_000, 1_000_000] {
        suite.case(&n.to_string(), Some(n as u64), |case| enter(case, n));
    }
}

fn enter(mut case: Case<'_>, n: usize) {
    let expected = (0..n).fold((3i64, 8), |(earlier, later), _| (later, later - earlier)).0;
    case.contender("cycle", &expected, move || {
        gibonacci(black_box(n), black_box(3), black_box(8)).unwrap()
    });
    case.contender("iterate", &expected, move || {
        Terms::new(black_box(3), black_box(8)).nth(black_box(n)).unwrap().unwrap()
    });
    case.race();
}
