//! Checks a contender's answer, then measures it.
//!
//! `cargo xtask bench` steers this through the environment:
//!
//! | Variable        | Meaning                                                        |
//! |-----------------|----------------------------------------------------------------|
//! | `BENCH_GROUP`   | Run only this group                                            |
//! | `BENCH_FOLDER`  | Where to list what ran, and to leave inputs for the peers      |
//! | `BENCH_COMMAND` | The `cards` binary, for the group that times it                |
//! | `BENCH_QUICK`   | If set, leave out the cases that take seconds for each sample  |

use std::fs::{self, OpenOptions};
use std::hint::black_box;
use std::io::Write;
use std::path::PathBuf;
use std::{env, process};

use criterion::{BenchmarkId, Criterion};
use peak_alloc::PeakAlloc;
use serde_json::{Value, json};

use crate::groups::GROUPS;

/// What to measure.
#[expect(missing_debug_implementations, reason = "`Criterion` has none")]
pub enum Meter {
    /// How long a call takes.
    Time(Box<Criterion>),
    /// The most memory that a first call allocates. It needs `PeakAlloc` as the global allocator.
    Memory,
}

/// A run of the benchmarks.
#[expect(missing_debug_implementations, reason = "`Criterion` has none")]
pub struct Bench {
    meter: Meter,
    group: &'static str,
    folder: Option<PathBuf>,
    pub(crate) command: Option<PathBuf>,
    pub(crate) quick: bool,
}

impl Bench {
    /// A run with the settings in the environment.
    pub fn from_env(meter: Meter) -> Self {
        let path = |variable| env::var_os(variable).map(PathBuf::from);
        let quick = env::var_os("BENCH_QUICK").is_some();
        Self {
            meter,
            group: "",
            folder: path("BENCH_FOLDER"),
            command: path("BENCH_COMMAND"),
            quick,
        }
    }

    /// Runs the chosen groups. It fails if a contender gives a wrong answer.
    pub fn run(mut self) {
        let chosen = env::var("BENCH_GROUP").ok();
        let names: Vec<&str> = GROUPS.iter().map(|&(name, _)| name).collect();
        if let Some(unknown) = chosen.as_deref().filter(|chosen| !names.contains(chosen)) {
            eprintln!("error: there is no group {unknown:?}; the groups are {}", names.join(", "));
            process::exit(2);
        }
        for &(name, group) in GROUPS {
            if chosen.as_deref().is_none_or(|chosen| chosen == name) {
                self.group = name;
                group(&mut self);
            }
        }
    }

    /// One input. Cases with a `size` form a series, and are plotted against it.
    pub(crate) fn case(&mut self, name: String, size: Option<u64>) -> Case<'_> {
        Case { bench: self, name, size }
    }
}

pub(crate) struct Case<'a> {
    bench: &'a mut Bench,
    name: String,
    size: Option<u64>,
}

impl Case<'_> {
    /// A contender that must return `expected`.
    pub fn contender<A: PartialEq>(
        &mut self,
        name: &str,
        expected: &A,
        mut job: impl FnMut() -> A,
    ) {
        self.measure(name, &mut (), |()| job(), |answer, ()| answer == expected);
    }

    /// A contender that must leave `expected` in the buffer that it is given.
    pub fn filler<T: Clone + PartialEq>(
        &mut self,
        name: &str,
        blank: T,
        expected: &[T],
        job: impl FnMut(&mut [T]),
    ) {
        let buffer = &mut vec![blank; expected.len()][..];
        self.measure(name, buffer, job, |(), buffer| buffer == expected);
    }

    /// Leaves the input, and `facts` such as the right answer, for the Python peers.
    pub fn share(&self, numbers: impl IntoIterator<Item = u32>, facts: Value) {
        if let (Some(folder), Meter::Time(_)) = (&self.bench.folder, &self.bench.meter) {
            let file = format!("{}-{}.u32", self.bench.group, self.name);
            let bytes: Vec<u8> = numbers.into_iter().flat_map(u32::to_le_bytes).collect();
            fs::write(folder.join(&file), bytes).expect("the folder is writable");
            self.log("inputs.jsonl", [("file", file.into()), ("facts", facts)]);
        }
    }

    fn measure<S: ?Sized, A>(
        &mut self,
        name: &str,
        state: &mut S,
        mut job: impl FnMut(&mut S) -> A,
        is_right: impl FnOnce(&A, &S) -> bool,
    ) {
        let (group, case) = (self.bench.group, &self.name);
        let before = PeakAlloc.current_usage();
        PeakAlloc.reset_peak_usage();
        let answer = job(black_box(state));
        let peak = PeakAlloc.peak_usage().saturating_sub(before);
        assert!(is_right(&answer, state), "{group}/{name}/{case} gives a wrong answer");

        match &mut self.bench.meter {
            Meter::Time(criterion) => {
                criterion.benchmark_group(group).bench_function(
                    BenchmarkId::new(name, case),
                    |timer| {
                        timer.iter(|| job(black_box(state)));
                    },
                );
                self.log("timed.jsonl", [("contender", name.into())]);
            }
            Meter::Memory => {
                self.log(
                    "weighed.jsonl",
                    [("contender", name.into()), ("peak_bytes", peak.into())],
                );
            }
        }
    }

    fn log(&self, file: &str, fields: impl IntoIterator<Item = (&'static str, Value)>) {
        let Some(folder) = &self.bench.folder else { return };
        let mut line = json!({"group": self.bench.group, "case": self.name, "size": self.size});
        fields.into_iter().for_each(|(key, value)| line[key] = value);
        let log = OpenOptions::new().create(true).append(true).open(folder.join(file));
        log.and_then(|mut log| writeln!(log, "{line}")).expect("the folder is writable");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic(expected = "/sum/two gives a wrong answer")]
    fn a_wrong_answer_is_not_measured() {
        Bench::from_env(Meter::Memory).case("two".into(), None).contender("sum", &5, || 2 + 2);
    }

    #[test]
    #[should_panic(expected = "/idle/two gives a wrong answer")]
    fn a_buffer_left_unfilled_is_not_measured() {
        Bench::from_env(Meter::Memory).case("two".into(), None).filler("idle", 0, &[1, 2], |_| {});
    }
}
