//! Races whose inputs you write out one by one, with contenders in any language.
//!
//! A [`Race`](crate::Race) is enough for most benchmarks, and is built on this module. Use a suite
//! when the inputs are not one series, when contenders keep buffers or answer different questions,
//! or when some run in another process.
//!
//! ```no_run
//! use std::hint::black_box;
//! use fair_race::suite::{Case, Suite};
//!
//! fn enter(mut case: Case<'_>, n: u64) {
//!     let expected = n * (n + 1) / 2;
//!     case.contender("loop", &expected, move || (1..=n).map(black_box).sum());
//!     case.contender("formula", &expected, move || black_box(n) * (n + 1) / 2);
//!     case.race();
//! }
//!
//! let mut suite = Suite::from_args();
//! suite.group("sums");
//! suite.trial(|case| enter(case, 3));
//! suite.trial(|case| enter(case, 4));
//! suite.case("a million", None, |case| enter(case, 1_000_000));
//! println!("{}", suite.finish("target/sums.json".as_ref())?);
//! # Ok::<(), fair_race::Error>(())
//! ```

mod case;
mod changes;
mod machine;
mod memory;
mod record;
mod rival;
mod timer;
mod turns;

use std::path::Path;
use std::{env, fmt, process};

pub use case::Case;
pub use changes::{changes, changes_in_turn};
pub(crate) use memory::weigh;
pub(crate) use turns::{Runner, time_calls};

use crate::Error;
use case::Purpose;
use changes::SERVE;
use record::Record;
use timer::Timer;

/// A whole benchmark program: groups of cases, on which contenders are checked and then timed.
pub struct Suite {
    timer: Timer,
    record: Record,
    /// The group and the case that another process has started this one to serve.
    to_serve: Option<String>,
}

impl Suite {
    /// Starts a suite with the filter and the options that were given to `cargo bench`.
    pub fn from_args() -> Self {
        Self { timer: Timer::from_args(), record: Record::new(), to_serve: env::var(SERVE).ok() }
    }

    /// Starts a group. The trials and the cases that follow belong to it.
    pub fn group(&mut self, name: &str) {
        self.record.start_group(name);
    }

    /// Adds an input on which contenders are only checked. Before its first case, each contender
    /// must pass two trials with different answers, so that one that returns a constant is caught.
    pub fn trial<'a>(&'a mut self, enter: impl FnOnce(Case<'a>)) {
        if self.to_serve.is_none() {
            let name = self.record.name_a_trial();
            enter(Case::new(&mut self.timer, &mut self.record, Purpose::Trial, &name, None));
        }
    }

    /// Adds an input on which contenders are checked and timed. Cases that have a `size` form a
    /// series, from small to large. Make the input inside `enter`, which is not always called.
    pub fn case<'a>(&'a mut self, name: &str, size: Option<u64>, enter: impl FnOnce(Case<'a>)) {
        let purpose = match &self.to_serve {
            None if memory::WEIGHS => Purpose::Weigh,
            None => Purpose::Time,
            Some(wanted) if *wanted == format!("{}/{name}", self.record.group) => Purpose::Serve,
            Some(_) => return,
        };
        enter(Case::new(&mut self.timer, &mut self.record, purpose, name, size));
    }

    /// Saves the results as JSON, and returns a report of them. With the feature `memory`, it adds
    /// the weights to the results that are in that file already.
    ///
    /// # Errors
    ///
    /// Fails if any contender failed a check, or if the file cannot be written.
    pub fn finish(self, json: &Path) -> Result<String, Error> {
        if self.to_serve.is_some() {
            // This build does not have the case that was asked for, so it offers no contenders.
            println!("[]");
            process::exit(0);
        }
        self.record.finish(json)
    }

    pub(crate) fn wants(&self, contender: &str, case: &str) -> bool {
        self.timer.wants(&self.record.group, contender, case)
    }
}

impl fmt::Debug for Suite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Suite").field("group", &self.record.group).finish_non_exhaustive()
    }
}
