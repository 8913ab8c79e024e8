//! Timing in turn. In each *lap* every contender takes a *turn*, in which it is timed for one
//! *slice* of a few milliseconds. A slice is a whole number of *passes* through the same inputs.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::stopwatch::Times;

const SLICE: Duration = Duration::from_millis(2);
/// A longer pass gains next to nothing from a warm cache, and gets no warm-up.
const LONG_PASS: Duration = Duration::from_millis(20);
/// A contender whose slices are longer than this runs in fewer laps, to take no more time in all.
const LONG_SLICE: Duration = Duration::from_millis(10);
/// How long a batch of calls should last, with its set-up. That is a hundred times the cost of the
/// clock, and too short to touch more memory than the nearest caches hold.
const BATCH: Duration = Duration::from_micros(4);

/// How much a contender is to do.
#[derive(Clone, Copy)]
pub struct Slice {
    /// Is this its first slice on these inputs?
    pub is_first: bool,
    pub passes: usize,
    /// How many calls are set up at a time, and then timed together.
    pub batch: usize,
}

/// What a turn measured.
#[derive(Serialize, Deserialize)]
pub struct Turn {
    /// The mean time of a call.
    pub call_ns: f64,
    /// The length of the slice, with its set-up.
    pub length: Duration,
}

/// How long a contender needs for one pass through so many inputs, as far as is known.
pub struct Pace {
    pub inputs: usize,
    pub pass: Option<Duration>,
}

impl Pace {
    /// Takes a turn, in which `run` is called to warm up and then for the slice that counts.
    pub fn take_turn<E>(
        &mut self,
        mut run: impl FnMut(Slice) -> Result<Times, E>,
    ) -> Result<Turn, E> {
        if self.pass.is_none() {
            self.run_for(Duration::ZERO, &mut run)?;
        }
        if self.pass < Some(LONG_PASS) {
            self.run_for(SLICE / 4, &mut run)?;
        }
        self.run_for(SLICE, &mut run)
    }

    /// Runs as many passes as fill `length`, and at least one.
    fn run_for<E>(
        &mut self,
        length: Duration,
        run: &mut impl FnMut(Slice) -> Result<Times, E>,
    ) -> Result<Turn, E> {
        // Until its pace is known, a contender is taken to be slow.
        let pass_ns = (self.pass.unwrap_or(LONG_PASS).as_nanos() as usize).max(self.inputs);
        let passes = (length.as_nanos() as usize).div_ceil(pass_ns).max(1);
        let batch = (BATCH.as_nanos() as usize * self.inputs / pass_ns).max(1);
        let times = run(Slice { is_first: self.pass.is_none(), passes, batch })?;
        self.pass = Some(times.in_all / passes as u32);
        // A coarse clock may say 0, which no ratio could be divided by.
        let call_ns = times.calls.as_nanos().max(1) as f64 / (passes * self.inputs) as f64;
        Ok(Turn { call_ns, length: times.in_all })
    }
}

/// Runs `count` laps, in which `take_turn` is given each runner's number, and returns each runner's
/// times. A slow runner may stop after `fewest` laps. The order of the turns is shuffled, so that
/// nobody always follows the same rival.
pub fn run_laps<E>(
    runners: usize,
    (fewest, count): (usize, usize),
    mut take_turn: impl FnMut(usize) -> Result<Turn, E>,
) -> Result<Vec<Vec<f64>>, E> {
    let mut rng = ChaCha8Rng::seed_from_u64(random_seed().into());
    let mut order: Vec<usize> = (0..runners).collect();
    let mut laps_ns = vec![Vec::new(); runners];
    let mut shortest_slices = vec![Duration::MAX; runners];
    for lap in 1..=count {
        order.shuffle(&mut rng);
        for &runner in &order {
            let turn = take_turn(runner)?;
            laps_ns[runner].push(turn.call_ns);
            shortest_slices[runner] = shortest_slices[runner].min(turn.length);
        }
        let longest = LONG_SLICE.mul_f64(count as f64 / lap as f64);
        order.retain(|&runner| lap < fewest || shortest_slices[runner] < longest);
    }
    Ok(laps_ns)
}

/// A new number from 1 up on every call, so that bad luck does not repeat from run to run.
pub fn random_seed() -> u32 {
    1 + (RandomState::new().hash_one(()) % 1_000_000_000) as u32
}
