//! Timing in turn. In each *lap*, every contender is timed for one *slice* of a few milliseconds.

use std::hint::black_box;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::Error;

/// A slice lasts at least this long, and usually less than twice as long.
const SLICE: Duration = Duration::from_millis(2);
/// A contender whose calls last longer than this is slow.
const SLOW: Duration = Duration::from_millis(25);
/// A slow contender runs only in so many laps. They are the fewest whose interval can leave out a
/// stray time at each end.
const LAPS_IF_SLOW: usize = 11;

/// Makes so many calls, and says how long they took.
type Clock<'a> = Box<dyn FnMut(u64) -> Result<Duration, Error> + 'a>;

/// A contender that is ready to be timed on one input.
pub struct Runner<'a> {
    pub name: String,
    pub peak_bytes: Option<u64>,
    pub clock: Clock<'a>,
    /// The time of a call in each lap so far.
    pub laps_ns: Vec<f64>,
    calls_in_a_slice: u64,
    /// The least that a call has lasted, with its set-up.
    shortest_call: Option<Duration>,
}

impl<'a> Runner<'a> {
    pub fn new(name: &str, clock: impl FnMut(u64) -> Result<Duration, Error> + 'a) -> Self {
        Self {
            name: name.into(),
            peak_bytes: None,
            clock: Box::new(clock),
            laps_ns: Vec::new(),
            calls_in_a_slice: 1,
            shortest_call: None,
        }
    }

    pub fn is_slow(&self) -> bool {
        self.shortest_call.is_some_and(|call| call > SLOW)
    }

    /// Takes one turn. A slice that turns out too short is taken again with twice the calls.
    fn take_turn(&mut self) -> Result<(), Error> {
        if !self.is_slow() {
            // This call is not counted. It gives the contender its cache back.
            self.call(1)?;
        }
        loop {
            let (timed, lasted) = self.call(self.calls_in_a_slice)?;
            if lasted >= SLICE {
                // A coarse clock may say 0, which no ratio could be divided by.
                let ns = timed.as_nanos().max(1) as f64;
                self.laps_ns.push(ns / self.calls_in_a_slice as f64);
                return Ok(());
            }
            self.calls_in_a_slice *= 2;
        }
    }

    /// Returns the time of the calls alone, and how long they lasted with their set-up.
    fn call(&mut self, calls: u64) -> Result<(Duration, Duration), Error> {
        let start = Instant::now();
        let timed = (self.clock)(calls)?;
        let lasted = start.elapsed();
        let each = lasted.div_f64(calls as f64);
        self.shortest_call = Some(self.shortest_call.map_or(each, |shortest| shortest.min(each)));
        Ok((timed, lasted))
    }
}

/// Gives everyone a turn. The order is shuffled, so that nobody always follows the same rival.
pub fn run_lap(runners: &mut [Runner<'_>], lap: u64) -> Result<(), Error> {
    let mut order: Vec<&mut Runner<'_>> = runners.iter_mut().collect();
    order.shuffle(&mut ChaCha8Rng::seed_from_u64(lap));
    for runner in order {
        if runner.laps_ns.len() < LAPS_IF_SLOW || !runner.is_slow() {
            runner.take_turn()?;
        }
    }
    Ok(())
}

/// Calls a job so many times, and says how long that took.
pub fn time_calls<A>(calls: u64, mut job: impl FnMut() -> A) -> Duration {
    let start = Instant::now();
    for _ in 0..calls {
        black_box(job());
    }
    start.elapsed()
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    #[test]
    fn everyone_has_one_turn_in_each_lap_and_the_order_changes() {
        let turns = RefCell::new(String::new());
        let runner = |name: &'static str, ns: u64| {
            let turns = &turns;
            Runner::new(name, move |calls| {
                std::thread::sleep(SLICE);
                turns.borrow_mut().push_str(name);
                Ok(Duration::from_nanos(ns * calls))
            })
        };
        let mut runners = [runner("a", 100), runner("b", 300)];
        let mut first_in_a_lap = String::new();
        for lap in 0..8 {
            run_lap(&mut runners, lap).unwrap();
            first_in_a_lap.push_str(&turns.take()[..1]);
        }
        assert_eq!(runners.map(|runner| runner.laps_ns), [[100.0; 8], [300.0; 8]]);
        assert!(first_in_a_lap.contains("ab") && first_in_a_lap.contains("ba"));
    }
}
