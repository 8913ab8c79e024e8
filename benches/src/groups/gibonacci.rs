//! The nth Gibonacci term, from 3 and 8.

use std::hint::black_box;

use puzzles::gibonacci::{Terms, gibonacci};

use crate::Bench;

pub fn group(bench: &mut Bench) {
    for n in [10, 1_000, 1_000_000] {
        let expected = (0..n).fold((3i64, 8), |(earlier, later), _| (later, later - earlier)).0;
        let mut case = bench.case(n.to_string(), Some(n as u64));
        case.contender("cycle", &expected, || {
            gibonacci(black_box(n), black_box(3), black_box(8)).unwrap()
        });
        case.contender("iterate", &expected, || {
            Terms::new(black_box(3), black_box(8)).nth(black_box(n)).unwrap().unwrap()
        });
    }
}
