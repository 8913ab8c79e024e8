//! A stopwatch that does not count the time for which other programs had the processor.
//!
//! On a busy machine a thread is put aside for milliseconds at a time. Its processor time then
//! falls behind the clock, and we take the difference off. That would be wrong for a contender that
//! sleeps, reads a file or waits for its own threads. So if the thread has waited of its own accord,
//! we go by the clock alone.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use super::system::{Usage, usage};

/// Asking for the processor time is slow, so we ask only after a stretch of at least this length.
const LONG_STRETCH: Duration = Duration::from_micros(50);

/// What it costs to read the clock, which every stretch includes once.
static COST_OF_CLOCK: LazyLock<Duration> = LazyLock::new(|| {
    let mut costs: Vec<Duration> = (0..1001).map(|_| Instant::now().elapsed()).collect();
    costs.sort();
    costs[costs.len() / 2]
});

/// How long some calls took.
#[derive(Clone, Copy, Default)]
pub struct Times {
    /// The calls alone.
    pub calls: Duration,
    /// The calls, with their set-up and the dropping of their answers.
    pub in_all: Duration,
}

/// It starts paused. Call `resume` just before the calls, and `pause` just after them.
pub struct Stopwatch {
    usage_at_start: Option<Usage>,
    start: Instant,
    start_of_stretch: Instant,
    by_the_clock: Times,
    /// How much of `by_the_clock` the thread spent off the processor.
    away: Times,
}

impl Stopwatch {
    pub fn new() -> Self {
        LazyLock::force(&COST_OF_CLOCK);
        Self {
            usage_at_start: usage(),
            start: Instant::now(),
            start_of_stretch: Instant::now(),
            by_the_clock: Times::default(),
            away: Times::default(),
        }
    }

    pub fn resume(&mut self) {
        self.end_stretch();
        self.start_of_stretch = Instant::now();
    }

    pub fn pause(&mut self) {
        let (length, away) = self.end_stretch();
        self.by_the_clock.calls += length.saturating_sub(*COST_OF_CLOCK);
        self.away.calls += away;
    }

    pub fn stop(mut self) -> Times {
        self.end_stretch();
        if usage().map(|now| now.waits) != self.usage_at_start.map(|start| start.waits) {
            return self.by_the_clock;
        }
        Times {
            calls: self.by_the_clock.calls.saturating_sub(self.away.calls),
            in_all: self.by_the_clock.in_all.saturating_sub(self.away.in_all),
        }
    }

    /// Returns the time since the last `resume` or `pause`, and how much of it the thread was away.
    fn end_stretch(&mut self) -> (Duration, Duration) {
        let now = Instant::now();
        let length = now - self.start_of_stretch;
        self.start_of_stretch = now;
        self.by_the_clock.in_all = now - self.start;
        let usage_now = (length >= LONG_STRETCH).then(usage).flatten();
        let Some((start, now)) = self.usage_at_start.zip(usage_now) else {
            return (length, Duration::ZERO);
        };
        let present = now.processor_time.saturating_sub(start.processor_time);
        let away_in_all = self.by_the_clock.in_all.saturating_sub(present);
        let away = away_in_all.saturating_sub(self.away.in_all).min(length);
        self.away.in_all = away_in_all;
        (length, away)
    }
}

/// Does a job, and says how long it took.
pub fn timed<T>(job: impl FnOnce() -> T) -> (T, Duration) {
    let stopwatch = Stopwatch::new();
    let result = job();
    (result, stopwatch.stop().in_all)
}
