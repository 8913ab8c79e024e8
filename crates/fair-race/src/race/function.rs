//! A contender's function, with or without set-up, behind one interface.

use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::suite::{time_calls, weigh};

/// How many calls are set up at a time. Few enough to stay in the cache, and enough to make the
/// clock's own cost small.
const BATCH: u64 = 32;

pub trait Function<I, A> {
    /// Makes one call. Returns its answer and, in a build that weighs, its peak memory.
    fn answer(&mut self, input: &I) -> (A, Option<u64>);

    /// Makes so many calls, and says how long they took without their set-up.
    fn time(&mut self, input: &I, calls: u64) -> Duration;
}

pub struct Direct<F>(pub F);

impl<I, A, F: FnMut(&I) -> A> Function<I, A> for Direct<F> {
    fn answer(&mut self, input: &I) -> (A, Option<u64>) {
        weigh(|| self.0(input))
    }

    fn time(&mut self, input: &I, calls: u64) -> Duration {
        time_calls(calls, || self.0(black_box(input)))
    }
}

pub struct WithSetUp<S, F> {
    pub set_up: S,
    pub function: F,
}

impl<I, A, T, S: FnMut(&I) -> T, F: FnMut(T) -> A> Function<I, A> for WithSetUp<S, F> {
    fn answer(&mut self, input: &I) -> (A, Option<u64>) {
        let prepared = (self.set_up)(input);
        weigh(|| (self.function)(prepared))
    }

    fn time(&mut self, input: &I, calls: u64) -> Duration {
        let mut total = Duration::ZERO;
        let mut batch = Vec::new();
        let mut left = calls;
        while left > 0 {
            for _ in 0..left.min(BATCH) {
                batch.push((self.set_up)(input));
                left -= 1;
            }
            let start = Instant::now();
            for prepared in batch.drain(..) {
                black_box((self.function)(black_box(prepared)));
            }
            total += start.elapsed();
        }
        total
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_call_gets_a_fresh_set_up() {
        let mut seen = Vec::new();
        let function = |mut list: Vec<u32>| seen.push(list.pop());
        WithSetUp { set_up: Vec::clone, function }.time(&vec![7], 70);
        assert_eq!(seen, [Some(7); 70]);
    }
}
