//! A race is described here, checked in `checks`, timed on a `track`, and run by `program`.

mod checks;
mod function;
mod ladder;
mod program;
mod script;
mod task;
mod track;
mod trial;
mod watch;

use std::fmt;
use std::process::Command;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Error;
use crate::options::Filter;
use function::{Direct, Function, WithSetUp};
use script::Script;
use task::{Entrant, Kind, Rule, Task};

/// A race between functions that take an input of type `I` and give an answer of type `A`.
///
/// [The crate's front page](crate) has a whole example.
#[must_use = "a race does nothing until it is run"]
pub struct Race<'a, I, A> {
    task: Task<'a, I, A>,
    /// The number of the entrant that was entered last.
    newest: usize,
}

impl<'a, I: fmt::Debug, A: PartialEq + fmt::Debug> Race<'a, I, A> {
    /// Starts a race. `make_input(size, seed)` must give the same input whenever it is given the
    /// same two numbers, and should give another for each seed.
    pub fn new(name: &str, make_input: impl Fn(usize, u64) -> I + 'a) -> Self {
        let task = Task {
            name: name.into(),
            kinds: vec![Kind { name: None, make: Box::new(make_input) }],
            edge_cases: Vec::new(),
            entrants: Vec::new(),
            has_plain: false,
            rule: Rule::Agrees(Box::new(|plain, answer| plain == answer)),
            allows_one_answer: false,
            items: None,
            sizes: Vec::new(),
            seeds: 2,
            longest_call: Duration::from_millis(200),
            time_limit: None,
        };
        Self { task, newest: 0 }
    }

    /// Adds another kind of input, such as sorted lists. It is checked and timed at every size, and
    /// gets a table of its own, called `race/kind`.
    pub fn kind(mut self, name: &str, make_input: impl Fn(usize, u64) -> I + 'a) -> Self {
        self.task.kinds.push(Kind { name: Some(name.into()), make: Box::new(make_input) });
        self
    }

    /// Adds sizes at which the contenders are timed.
    pub fn sizes(mut self, sizes: impl IntoIterator<Item = usize>) -> Self {
        self.task.sizes.extend(sizes);
        self.task.sizes.sort_unstable();
        self.task.sizes.dedup();
        self
    }

    /// Says how many items an input holds, which adds the column "Items a second" to the report.
    pub fn items(mut self, count: impl Fn(&I) -> usize + 'a) -> Self {
        self.task.items = Some(Box::new(count));
        self
    }

    /// Enters the plain version, whose answers are taken to be right. It is timed too. If there are
    /// several, the last is believed and the others are contenders.
    pub fn plain(self, name: &str, function: impl FnMut(&I) -> A + 'a) -> Self {
        self.contender(name, function).believe_newest()
    }

    /// Enters a plain version that is given a fresh result of `set_up` for each call. Only
    /// `function` is timed.
    pub fn plain_with_set_up<T>(
        self,
        name: &str,
        set_up: impl FnMut(&I) -> T + 'a,
        function: impl FnMut(T) -> A + 'a,
    ) -> Self {
        self.contender_with_set_up(name, set_up, function).believe_newest()
    }

    /// Enters a contender. Dropping its answer is not timed.
    pub fn contender(self, name: &str, function: impl FnMut(&I) -> A + 'a) -> Self {
        self.enter(name, Direct(function))
    }

    /// Enters a contender that is given a fresh result of `set_up` for each call, as a sort needs a
    /// fresh list. Only `function` is timed. Whatever it returns is dropped outside the timer, but
    /// what it drops itself is part of its work.
    pub fn contender_with_set_up<T>(
        self,
        name: &str,
        set_up: impl FnMut(&I) -> T + 'a,
        function: impl FnMut(T) -> A + 'a,
    ) -> Self {
        self.enter(name, WithSetUp { set_up, function })
    }

    /// Enters a contender in another process, in any language. `describe` turns an input into what
    /// the program is sent, and is not timed. For a list of numbers, `Vec::clone` will do.
    ///
    /// The program reads requests, each a line of JSON. It goes `passes` times through the last
    /// `inputs` that it was sent. Then it prints a line with the `seconds` that this took, and its
    /// last `answer`.
    ///
    /// ```python
    /// import json, sys, time
    ///
    /// for line in sys.stdin:
    ///     request = json.loads(line)
    ///     if "inputs" in request:
    ///         inputs = request["inputs"]
    ///     start = time.perf_counter()
    ///     for numbers in inputs * request["passes"]:
    ///         answer = sum(numbers)
    ///     seconds = time.perf_counter() - start
    ///     print(json.dumps({"seconds": seconds, "answer": answer}), flush=True)
    /// ```
    ///
    /// A program that gives no answer within the [time limit](Self::time_limit) is stopped.
    pub fn script<T: Serialize>(
        self,
        name: &str,
        describe: impl FnMut(&I) -> T + 'a,
        command: Command,
    ) -> Self
    where
        A: DeserializeOwned,
    {
        self.enter(name, Script { describe, command, peer: None })
    }

    /// Keeps the contender that was entered last, or the plain version if that was, from any input
    /// that is larger than `size`.
    pub fn up_to(mut self, size: usize) -> Self {
        if let Some(entrant) = self.task.entrants.get_mut(self.newest) {
            entrant.largest_size = size;
        }
        self
    }

    fn enter(mut self, name: &str, function: impl Function<I, A> + 'a) -> Self {
        self.newest = self.task.entrants.len();
        let function = Box::new(function);
        self.task.entrants.push(Entrant { name: name.into(), function, largest_size: usize::MAX });
        self
    }

    /// Makes the entrant that was entered last the plain version.
    fn believe_newest(mut self) -> Self {
        self.task.entrants.rotate_right(1);
        self.task.has_plain = true;
        self.newest = task::PLAIN;
        self
    }

    /// Sets how an answer is compared with the plain version's, in place of `==`. For floats, use
    /// something like `|plain, answer| (plain - answer).abs() < 1e-9`. It replaces any judge.
    pub fn compare(mut self, agree: impl Fn(&A, &A) -> bool + 'a) -> Self {
        self.task.rule = Rule::Agrees(Box::new(agree));
        self
    }

    /// Sets the check for a task that has many right answers, or whose plain version is too slow.
    /// `is_right(input, answer)` then takes the place of comparing answers.
    pub fn judge(mut self, is_right: impl Fn(&I, &A) -> bool + 'a) -> Self {
        self.task.rule = Rule::Judged(Box::new(is_right));
        self
    }

    /// Adds inputs of your own, on which every contender is checked but not timed.
    pub fn edge_cases(mut self, inputs: impl IntoIterator<Item = I>) -> Self {
        self.task.edge_cases.extend(inputs);
        self
    }

    /// Sets how many inputs are checked at each size. The default is 2, and the least is 1. Sizes
    /// up to 32 get ten times as many.
    pub fn seeds(mut self, seeds: u64) -> Self {
        self.task.seeds = seeds.max(1);
        self
    }

    /// Allows every input to have the same answer, as in a search that always fails. Otherwise that
    /// is an error, since a contender that returns a constant would pass.
    pub fn allow_one_answer(mut self) -> Self {
        self.task.allows_one_answer = true;
        self
    }

    /// Sets how long a call may take before its contender drops out. The default is 0.2 seconds.
    pub fn longest_call(mut self, limit: Duration) -> Self {
        self.task.longest_call = limit;
        self
    }

    /// Sets how long a call may take before it counts as a hang, which fails the benchmark. The
    /// default is 10 seconds, or 50 times the [longest call](Self::longest_call) if that is more.
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.task.time_limit = Some(limit);
        self
    }

    /// Checks the contenders and times nothing, which suits a `#[test]`. A contender that hangs
    /// cannot be stopped, so it is named and the whole program ends.
    ///
    /// # Errors
    ///
    /// Fails if a contender gives a wrong answer or panics, or if the race is not complete.
    pub fn check(mut self) -> Result<(), Error> {
        self.task.check_is_complete()?;
        let plan = checks::check(&mut self.task, &Filter::default())?;
        for note in plan.notes {
            eprintln!("{note}");
        }
        if plan.failures.is_empty() { Ok(()) } else { Err(Error::Failed(plan.failures)) }
    }

    /// Checks the contenders, times those that pass, and prints a report. It writes a plot and JSON
    /// in `target/fair-race`, and follows the filter and the options given to `cargo bench`.
    ///
    /// # Errors
    ///
    /// Fails at once if the race is not complete, or an option is not known. If a contender gives a
    /// wrong answer or panics, it times the others first.
    pub fn run(mut self) -> Result<(), Error> {
        program::run(&mut self.task)
    }
}

impl<I, A> fmt::Debug for Race<'_, I, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Race").field("name", &self.task.name).finish_non_exhaustive()
    }
}
