//! One input, on which contenders are entered, checked and then raced.

use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::hint::black_box;
use std::process::{self, Command};
use std::time::Instant;

use serde::Serialize;
use serde_json::Value;

use super::memory::weigh;
use super::record::Record;
use super::rival::{Checked, Rival, serve};
use super::timer::Timer;
use super::turns::{Runner, time_calls};
use crate::Error;
use crate::report::Measurement;

/// How many seeds a planner is run with. An odd number, so that one run is the median.
const SEEDS: u64 = 5;

/// What becomes of a case's contenders.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Trial,
    Time,
    Weigh,
    /// They are timed for another process. They were checked when this build last ran by itself.
    Serve,
}

/// One input of a [`Suite`](super::Suite). Enter its contenders, and then call [`race`](Self::race).
///
/// Each contender is checked as it is entered. One that fails is left out of the rest of its group,
/// and [`Suite::finish`](super::Suite::finish) reports it.
pub struct Case<'a> {
    timer: &'a mut Timer,
    record: &'a mut Record,
    purpose: Purpose,
    name: String,
    size: Option<u64>,
    runners: Vec<Runner<'a>>,
}

impl<'a> Case<'a> {
    pub(super) fn new(
        timer: &'a mut Timer,
        record: &'a mut Record,
        purpose: Purpose,
        name: &str,
        size: Option<u64>,
    ) -> Self {
        Self { timer, record, purpose, name: name.into(), size, runners: Vec::new() }
    }

    /// Enters a contender that must return `expected`. It should pass its input through
    /// [`black_box`], so that the compiler cannot work out the answer beforehand.
    pub fn contender<A: PartialEq + Hash>(
        &mut self,
        name: &str,
        expected: &A,
        mut job: impl FnMut() -> A + 'a,
    ) {
        let mut peak_bytes = None;
        if self.must_check(name) {
            let answer;
            (answer, peak_bytes) = weigh(&mut job);
            self.judge(name, answer == *expected, &answer);
        }
        self.enter(Runner::new(name, move |calls| Ok(time_calls(calls, &mut job))), peak_bytes);
    }

    /// Enters a contender that must leave `expected` in `buffer`, which holds something else at first.
    pub fn filler<T: PartialEq + Hash>(
        &mut self,
        name: &str,
        mut buffer: impl AsMut<[T]> + 'a,
        expected: &[T],
        mut job: impl FnMut(&mut [T]) + 'a,
    ) {
        let mut peak_bytes = None;
        if buffer.as_mut() == expected {
            self.record.fail(name, &self.name, "is given a buffer that is already filled");
        }
        if self.must_check(name) {
            ((), peak_bytes) = weigh(|| job(buffer.as_mut()));
            self.judge(name, buffer.as_mut() == expected, buffer.as_mut());
        }
        let clock = move |calls| {
            let buffer = buffer.as_mut();
            Ok(time_calls(calls, || job(black_box(buffer))))
        };
        self.enter(Runner::new(name, clock), peak_bytes);
    }

    /// Runs a search that has no one right answer, with five seeds, and keeps the median time and
    /// the median quality. `judge` should panic on an answer that breaks the rules. A search's time
    /// depends on its luck, so it takes no turns and gets no ratio.
    pub fn planner<A, Q: Ord + Serialize>(
        &mut self,
        name: &str,
        job: impl Fn(u64) -> A,
        judge: impl Fn(&A) -> Q,
    ) {
        if !self.must_check(name) {
            return;
        }
        let mut result = self.result_of(name);
        let mut samples_ns = Vec::new();
        let mut qualities = Vec::new();
        for seed in 0..SEEDS {
            let start = Instant::now();
            let (answer, peak_bytes) = weigh(|| black_box(job(seed)));
            samples_ns.push(start.elapsed().as_nanos() as f64);
            qualities.push(judge(&answer));
            result.peak_bytes = result.peak_bytes.max(peak_bytes);
        }
        qualities.sort();
        result.quality = serde_json::to_value(&qualities[qualities.len() / 2]).ok();
        self.keep(result.with_samples(&samples_ns));
    }

    /// Starts another program, and enters its contenders. On Linux, it and the calling thread are
    /// kept on one core from then on.
    ///
    /// The program first prints its contenders' names, and then answers each line of its input
    /// with a line, until the input ends:
    ///
    /// ```text
    /// prints  ["numpy", "solver"]
    /// reads   {"contender": "numpy", "calls": null}      check it once
    /// prints  {"is_right": true, "answer": 10, "peak_bytes": 168}
    /// reads   {"contender": "numpy", "calls": 256}       make so many calls
    /// prints  0.0028                                     the seconds that they took
    /// reads   {"contender": "solver", "calls": null}
    /// prints  {"seconds": 10.0, "quality": 3}            a planner, which is asked no more
    /// ```
    pub fn rivals(&mut self, program: &mut Command) {
        if self.purpose != Purpose::Weigh
            && let Err(error) = self.enter_rivals(program)
        {
            self.record.failures.push(error.to_string());
        }
    }

    fn enter_rivals(&mut self, program: &mut Command) -> Result<(), Error> {
        let (rival, names) = Rival::start(program)?;
        for name in &names {
            if !self.must_check(name) {
                self.enter(rival.runner(name), None);
                continue;
            }
            match rival.check(name)? {
                Checked::Answered { is_right, answer, peak_bytes } => {
                    self.judge(name, is_right, &Value::to_string(&answer));
                    self.enter(rival.runner(name), peak_bytes);
                }
                Checked::Planned { seconds, quality } => {
                    let result = Measurement { quality, ..self.result_of(name) };
                    self.keep(result.with_samples(&[seconds * 1e9]));
                }
            }
        }
        Ok(())
    }

    /// Times the contenders in turn. On a trial it does nothing.
    pub fn race(mut self) {
        match self.purpose {
            Purpose::Trial => {}
            Purpose::Time => self.time(),
            Purpose::Weigh => {
                for runner in &self.runners {
                    let result = self.result_of(&runner.name);
                    let peak_bytes = runner.peak_bytes;
                    self.record.run.results.push(Measurement { peak_bytes, ..result });
                }
            }
            Purpose::Serve => {
                if let Err(error) = serve(&mut self.runners) {
                    eprintln!("error: {error}");
                    process::exit(1);
                }
            }
        }
    }

    fn time(&mut self) {
        if let Err(error) = self.timer.race(&self.record.group, &self.name, &mut self.runners) {
            self.record.failures.push(error.to_string());
        }
        let mut results = Vec::new();
        for runner in self.runners.iter().filter(|runner| !runner.laps_ns.is_empty()) {
            let mut result = self.result_of(&runner.name).with_samples(&runner.laps_ns);
            result.peak_bytes = runner.peak_bytes;
            result.laps_ns.clone_from(&runner.laps_ns);
            results.push(result);
        }
        let fastest = results.iter().min_by(|one, other| one.median_ns.total_cmp(&other.median_ns));
        let Some(fastest) = fastest.cloned() else { return };
        for result in results.iter_mut().filter(|result| result.key() != fastest.key()) {
            result.against_fastest = result.divided_by(&fastest);
        }
        self.record.run.results.extend(results);
    }

    /// Enters a contender that has been checked, unless it failed or the filter leaves it out.
    pub(crate) fn enter(&mut self, mut runner: Runner<'a>, peak_bytes: Option<u64>) {
        let name = &runner.name;
        if self.runners.iter().any(|other| other.name == *name) {
            self.record.fail(name, &self.name, "is entered twice; give each its own name");
        } else if self.is_wanted(name) {
            runner.peak_bytes = peak_bytes;
            self.runners.push(runner);
        }
    }

    fn is_wanted(&self, name: &str) -> bool {
        let passes_filter = self.timer.wants(&self.record.group, name, &self.name);
        !self.record.is_out(name) && (passes_filter || self.purpose == Purpose::Trial)
    }

    fn must_check(&self, name: &str) -> bool {
        self.is_wanted(name) && self.purpose != Purpose::Serve
    }

    fn judge(&mut self, name: &str, is_right: bool, answer: &(impl Hash + ?Sized)) {
        if !is_right {
            self.record.fail(name, &self.name, "gives a wrong answer");
        } else if self.purpose == Purpose::Trial {
            let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(answer);
            self.record.pass_a_trial(name, hash);
        } else if !self.record.has_passed_trials(name) {
            self.record.fail(name, &self.name, "has not had two trials with different answers");
        }
    }

    fn result_of(&self, contender: &str) -> Measurement {
        Measurement {
            group: self.record.group.clone(),
            case: self.name.clone(),
            contender: contender.into(),
            size: self.size,
            ..Measurement::default()
        }
    }

    /// Keeps a planner's result.
    fn keep(&mut self, result: Measurement) {
        eprintln!("Planned {}/{}/{}", result.group, result.contender, result.case);
        if self.purpose != Purpose::Trial {
            self.record.run.results.push(result);
        }
    }
}

impl fmt::Debug for Case<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Case").field("name", &self.name).finish_non_exhaustive()
    }
}
