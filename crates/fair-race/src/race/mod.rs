//! A race on inputs that grow: it is described here, checked in `checks`, and timed by a `Suite`.

mod checks;
mod function;
mod panics;
mod task;

use std::path::PathBuf;
use std::time::Duration;
use std::{env, fmt};

use crate::Error;
use crate::report::{Run, plot, time};
use crate::suite::{Runner, Suite};
use function::{Direct, Function, WithSetUp};
use task::{Entrant, Task};

/// A race between functions that take an input of type `I` and give an answer of type `A`.
///
/// [The crate's front page](crate) has a whole example.
#[must_use = "a race does nothing until it is run"]
pub struct Race<'a, I, A> {
    name: String,
    task: Task<'a, I, A>,
    has_plain: bool,
}

impl<'a, I: fmt::Debug, A: PartialEq + fmt::Debug> Race<'a, I, A> {
    /// Starts a race. `make_input(size, seed)` must give the same input whenever it is given the
    /// same two numbers.
    pub fn new(name: &str, make_input: impl Fn(usize, u64) -> I + 'a) -> Self {
        let task = Task {
            make_input: Box::new(make_input),
            entrants: Vec::new(),
            judge: None,
            sizes: Vec::new(),
            longest_call: Duration::from_millis(200),
        };
        Self { name: name.into(), task, has_plain: false }
    }

    /// Enters the plain version, whose answers are taken to be right. It is timed too. If there are
    /// several, the last is believed and the others are contenders.
    pub fn plain(self, name: &str, function: impl FnMut(&I) -> A + 'a) -> Self {
        let mut race = self.contender(name, function);
        race.task.entrants.rotate_right(1);
        race.has_plain = true;
        race
    }

    /// Enters a contender.
    pub fn contender(self, name: &str, function: impl FnMut(&I) -> A + 'a) -> Self {
        self.enter(name, Direct(function))
    }

    /// Enters a contender that is given a fresh result of `set_up` for each call, as a sort needs a
    /// fresh list. Only `function` is timed.
    pub fn contender_with_set_up<T>(
        self,
        name: &str,
        set_up: impl FnMut(&I) -> T + 'a,
        function: impl FnMut(T) -> A + 'a,
    ) -> Self {
        self.enter(name, WithSetUp { set_up, function })
    }

    fn enter(mut self, name: &str, function: impl Function<I, A> + 'a) -> Self {
        let function = Box::new(function);
        let entrant = Entrant { name: name.into(), function, too_slow_at: None, failure: None };
        self.task.entrants.push(entrant);
        self
    }

    /// Sets the check for a task that has many right answers. `is_right(input, answer)` then takes
    /// the place of comparing each answer with the plain version's.
    pub fn judge(mut self, is_right: impl Fn(&I, &A) -> bool + 'a) -> Self {
        self.task.judge = Some(Box::new(is_right));
        self
    }

    /// Adds sizes at which the contenders are timed.
    pub fn sizes(mut self, sizes: impl IntoIterator<Item = usize>) -> Self {
        self.task.sizes.extend(sizes);
        self.task.sizes.sort_unstable();
        self.task.sizes.dedup();
        self
    }

    /// Sets how long a call may take before its contender drops out. The default is 0.2 seconds.
    pub fn longest_call(mut self, limit: Duration) -> Self {
        self.task.longest_call = limit;
        self
    }

    /// Checks the contenders and times nothing, which suits a `#[test]`.
    ///
    /// # Errors
    ///
    /// Fails if a contender gives a wrong answer or panics, or if the race is not complete.
    pub fn check(mut self) -> Result<(), Error> {
        self.run_checks()?;
        self.outcome()
    }

    /// Checks the contenders, times those that pass, and prints a report. It writes a plot and JSON
    /// in `target/fair-race`, and follows the filter and the options given to `cargo bench`.
    ///
    /// # Errors
    ///
    /// Fails at once if the race is not complete. If a contender gives a wrong answer or panics,
    /// it times the others first.
    pub fn run(mut self) -> Result<(), Error> {
        let mut suite = Suite::from_args();
        eprintln!("Checking {}", self.name);
        self.run_checks()?;
        suite.group(&self.name);
        for size in self.task.sizes.clone() {
            self.time_at(size, &mut suite);
        }

        let json = self.file("json");
        let report = suite.finish(&json)?;
        if !report.is_empty() {
            println!("\n### {}\n\n{report}", self.name);
            self.say_who_dropped_out();
            if json.exists() {
                self.draw(&Run::load(&json)?)?;
                println!("\nWrote {} and its .json.", self.file("svg").display());
            }
        } else if self.task.entrants.iter().all(|entrant| !entrant.runs_at(self.task.sizes[0])) {
            self.say_who_dropped_out();
        }
        self.outcome()
    }

    fn run_checks(&mut self) -> Result<(), Error> {
        let names: Vec<&String> = self.task.entrants.iter().map(|entrant| &entrant.name).collect();
        if names.len() == usize::from(self.has_plain) {
            return Err(Error::NoContenders);
        }
        if !self.has_plain {
            return Err(Error::NoPlainVersion);
        }
        if self.name.is_empty() || names.iter().any(|name| name.is_empty()) {
            return Err(Error::EmptyName);
        }
        for (place, &name) in names.iter().enumerate() {
            if names[..place].contains(&name) {
                return Err(Error::SameName(name.clone()));
            }
        }
        match self.task.sizes.first() {
            None => Err(Error::NoSizes),
            Some(0) => Err(Error::SizeZero),
            Some(_) => checks::check(&mut self.task),
        }
    }

    fn outcome(self) -> Result<(), Error> {
        let failures: Vec<String> =
            self.task.entrants.into_iter().filter_map(|entrant| entrant.failure).collect();
        if failures.is_empty() { Ok(()) } else { Err(Error::Failed(failures)) }
    }

    fn time_at(&mut self, size: usize, suite: &mut Suite) {
        let name = size.to_string();
        let mut entrants: Vec<&mut Entrant<'a, I, A>> = self.task.entrants.iter_mut().collect();
        entrants.retain(|entrant| entrant.runs_at(size) && suite.wants(&entrant.name, &name));
        if entrants.is_empty() {
            return;
        }
        let input = &(self.task.make_input)(size, checks::TIMED_SEED);
        suite.case(&name, Some(size as u64), |mut case| {
            for Entrant { name, function, .. } in entrants {
                let (_, peak_bytes) = function.answer(input);
                case.enter(Runner::new(name, |calls| Ok(function.time(input, calls))), peak_bytes);
            }
            case.race();
        });
    }

    fn say_who_dropped_out(&self) {
        let limit = time(self.task.longest_call.as_nanos() as f64);
        for entrant in &self.task.entrants {
            if let Some(size) = entrant.too_slow_at {
                println!("{} dropped out at size {size}: a call took over {limit}.", entrant.name);
            }
        }
    }

    fn draw(&self, run: &Run) -> Result<(), Error> {
        let mut lines = Vec::new();
        for contender in run.contenders(&self.name) {
            lines.push((contender.to_owned(), run.series(&self.name, contender)));
        }
        plot(&self.file("svg"), &self.name, "size", &lines)
    }

    /// Where this race's file of that kind goes. Cargo runs a benchmark from `target/release/deps`.
    fn file(&self, extension: &str) -> PathBuf {
        let program = env::current_exe().unwrap_or_default();
        let target = program.ancestors().nth(3).unwrap_or("target".as_ref());
        let name = self.name.replace(|c: char| !c.is_alphanumeric() && c != '_', "-");
        target.join("fair-race").join(format!("{name}.{extension}"))
    }
}

impl<I, A> fmt::Debug for Race<'_, I, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Race").field("name", &self.name).finish_non_exhaustive()
    }
}
