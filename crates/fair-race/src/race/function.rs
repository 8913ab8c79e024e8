//! A contender's function behind one interface, and the loop that times a Rust closure.

use std::hint::black_box;
use std::time::Duration;

use super::watch::Job;
use crate::timing::laps::Slice;
use crate::timing::memory::{Weight, weigh};
use crate::timing::stopwatch::{Stopwatch, Times, timed};

/// What one call gave.
pub struct Call<A> {
    pub answer: A,
    pub time: Duration,
    pub weight: Option<Weight>,
}

/// Each error finishes a sentence that starts with the contender's name.
pub trait Function<I, A> {
    /// Makes one call, so that its answer can be checked.
    fn call(&mut self, input: &I, job: &Job<'_>) -> Result<Call<A>, String>;

    /// Times a slice of calls.
    fn time(&mut self, inputs: &[I], slice: Slice, job: &Job<'_>) -> Result<Times, String>;
}

/// A closure that takes the input itself.
pub struct Direct<F>(pub F);

impl<I, A, F: FnMut(&I) -> A> Function<I, A> for Direct<F> {
    fn call(&mut self, input: &I, job: &Job<'_>) -> Result<Call<A>, String> {
        call_once(input, |input| input, &mut self.0, job)
    }

    fn time(&mut self, inputs: &[I], slice: Slice, job: &Job<'_>) -> Result<Times, String> {
        job.run(|| time_calls(inputs, slice, |input| input, &mut self.0))
    }
}

/// A closure that takes what another has made of the input.
pub struct WithSetUp<S, F> {
    pub set_up: S,
    pub function: F,
}

impl<I, A, T, S: FnMut(&I) -> T, F: FnMut(T) -> A> Function<I, A> for WithSetUp<S, F> {
    fn call(&mut self, input: &I, job: &Job<'_>) -> Result<Call<A>, String> {
        call_once(input, &mut self.set_up, &mut self.function, job)
    }

    fn time(&mut self, inputs: &[I], slice: Slice, job: &Job<'_>) -> Result<Times, String> {
        job.run(|| time_calls(inputs, slice, &mut self.set_up, &mut self.function))
    }
}

fn call_once<'i, I, T, A>(
    input: &'i I,
    set_up: impl FnOnce(&'i I) -> T,
    function: impl FnOnce(T) -> A,
    job: &Job<'_>,
) -> Result<Call<A>, String> {
    let call = || {
        let prepared = black_box(set_up(input));
        weigh(|| black_box(function(prepared)))
    };
    let ((answer, weight), time) = job.run(|| timed(call))?;
    Ok(Call { answer, time, weight })
}

/// Times calls in batches. A batch is set up before the stopwatch runs, and its answers are dropped
/// afterwards. Every closure goes through this one loop, so that all pay the same for it.
fn time_calls<'i, I, T, A>(
    inputs: &'i [I],
    slice: Slice,
    mut set_up: impl FnMut(&'i I) -> T,
    mut function: impl FnMut(T) -> A,
) -> Times {
    let mut waiting = inputs.iter().cycle().take(slice.passes * inputs.len());
    let mut batch = Vec::with_capacity(slice.batch);
    let mut answers = Vec::with_capacity(slice.batch);
    let mut stopwatch = Stopwatch::new();
    loop {
        batch.extend(waiting.by_ref().take(slice.batch).map(&mut set_up));
        if batch.is_empty() {
            return stopwatch.stop();
        }
        stopwatch.resume();
        answers.extend(batch.drain(..).map(|prepared| function(black_box(prepared))));
        black_box(&mut answers);
        stopwatch.pause();
        answers.clear();
    }
}
