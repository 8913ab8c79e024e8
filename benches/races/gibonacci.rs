//! A Gibonacci term from 3 and 8. Each seed takes n to another place in the cycle of six.

use std::hint::black_box;

use fair_race::{Error, Race, numbers};
use puzzles::gibonacci::{Terms, gibonacci};

pub fn race() -> Result<(), Error> {
    Race::new("gibonacci", |size, seed| size + numbers(seed).next().unwrap() as usize % 6)
        .plain("Terms::nth", |&n| Terms::new(black_box(3i64), 8).nth(n).unwrap().unwrap())
        .contender("gibonacci", |&n| gibonacci(n, black_box(3), black_box(8)).unwrap())
        .sizes([10, 1_000, 1_000_000])
        .run()
}
