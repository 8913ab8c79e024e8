//! Checks a race on inputs that grow from nothing to the largest size, and plans what to time.
//!
//! Only inputs that were checked are timed, so this is also where their number is chosen.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;
use std::ops::Range;
use std::time::{Duration, Instant};

use super::ladder::{ladder, seeds_at};
use super::task::{PLAIN, Rule, Task};
use super::trial::{Trial, hold_trial, shown};
use super::watch::{Watch, catch};
use crate::Error;
use crate::options::Filter;
use crate::plan::{Case, Plan, row_name};
use crate::report::{Measurement, time};
use crate::timing::memory::Weight;
use crate::timing::stopwatch::timed;

/// The inputs of a size should have this many items between them. That is more branches than a
/// processor can learn, and as 64-bit numbers they still fit its second cache.
const ENOUGH_ITEMS: usize = 1 << 16;
const FEWEST_INPUTS: u64 = 2;
const MOST_INPUTS: u64 = 4_096;
/// Inputs that take longer than this to make probably take much memory too, so no more are made.
const LONGEST_MAKING: Duration = Duration::from_millis(50);

/// Checks the rows that the filter takes. It fails only if the race itself is at fault.
pub fn check<I: Debug, A: Debug>(
    task: &mut Task<'_, I, A>,
    filter: &Filter,
) -> Result<Plan, Error> {
    let is_filtered = !task.rows().iter().all(|row| filter.takes(row));
    let plan = Plan { race: task.name.clone(), is_filtered, ..Plan::default() };
    let mut checker = Checker {
        task,
        filter,
        watch: Watch::start(),
        plan,
        kind: 0,
        running: Vec::new(),
        checked: BTreeSet::new(),
        failures: BTreeMap::new(),
        first_answer: None,
        answers_differ: None,
    };
    for kind in 0..checker.task.kinds.len() {
        checker.kind = kind;
        checker.climb()?;
    }
    checker.check_edge_cases()?;
    checker.finish()
}

/// Entrants are known by their numbers.
struct Checker<'t, 'a, I, A> {
    task: &'t mut Task<'a, I, A>,
    filter: &'t Filter,
    watch: Watch,
    plan: Plan,
    /// The number of the kind of input that is being checked.
    kind: usize,
    /// Who is still checked on that kind, in ascending order.
    running: Vec<usize>,
    /// Who has been checked on any kind.
    checked: BTreeSet<usize>,
    failures: BTreeMap<usize, String>,
    first_answer: Option<A>,
    /// Was the first answer wrong for any later input? It is `None` until there is a later one.
    answers_differ: Option<bool>,
}

/// The inputs of one size that have been checked so far.
#[derive(Default)]
struct Tally {
    inputs: u64,
    items: usize,
    making: Duration,
    /// The sum of each input's slowest call.
    calling: Duration,
    /// Each entrant's heaviest call.
    weights: BTreeMap<usize, Option<Weight>>,
}

impl<I: Debug, A: Debug> Checker<'_, '_, I, A> {
    fn group(&self) -> String {
        self.task.group(&self.task.kinds[self.kind])
    }

    /// The sizes at which an entrant is asked to be timed on the present kind of input.
    fn sizes_for(&self, number: usize) -> Vec<usize> {
        let entrant = &self.task.entrants[number];
        let is_wanted = |&size: &usize| {
            let row = row_name(&self.group(), &entrant.name, size);
            size <= entrant.largest_size && self.filter.takes(&row)
        };
        self.task.sizes.iter().copied().filter(is_wanted).collect()
    }

    /// Checks one kind of input, from the smallest size up.
    fn climb(&mut self) -> Result<(), Error> {
        let everyone = 0..self.task.entrants.len();
        let wanted: Vec<Vec<usize>> = everyone.clone().map(|n| self.sizes_for(n)).collect();
        self.running = everyone.filter(|number| !self.failures.contains_key(number)).collect();
        let mut last_size = 0;
        for size in ladder(&wanted.concat()) {
            let largest_for_plain = self.task.entrants[PLAIN].largest_size;
            // The plain version is needed for its answers, even where it is not timed.
            self.running.retain(|&number| match number {
                PLAIN => size <= largest_for_plain,
                _ => wanted[number].last() >= Some(&size),
            });
            self.drop_lone_contender(size);
            if self.running.iter().all(|&number| wanted[number].last() < Some(&size)) {
                break;
            }
            self.checked.extend(&self.running);

            let mut tally = Tally::default();
            if self.running.iter().any(|&number| wanted[number].contains(&size)) {
                while !self.running.is_empty() && self.needs_more(&tally, size) {
                    self.try_next(last_size..size, &mut tally)?;
                }
                self.plan_case(size, &tally, |number| wanted[number].contains(&size));
            }
            while !self.running.is_empty() && tally.inputs < seeds_at(size, self.task.seeds) {
                self.try_next(last_size..size, &mut tally)?;
            }
            last_size = size;
        }
        Ok(())
    }

    /// Should another input of this size be timed?
    fn needs_more(&self, tally: &Tally, size: usize) -> bool {
        let is_affordable = tally.making < LONGEST_MAKING && tally.calling < self.task.longest_call;
        let items = tally.items.max(size.saturating_mul(tally.inputs as usize));
        let is_enough = items >= ENOUGH_ITEMS || tally.inputs >= MOST_INPUTS;
        tally.inputs < FEWEST_INPUTS || (is_affordable && !is_enough)
    }

    /// Checks the next seed at the size where `step` ends.
    fn try_next(&mut self, step: Range<usize>, tally: &mut Tally) -> Result<(), Error> {
        let size = step.end;
        tally.inputs += 1;
        let seed = tally.inputs;
        let start = Instant::now();
        let (input, making, mut trial) = match self.try_seed(size, seed) {
            Ok(outcome) => outcome,
            Err(cause) if self.task.sizes.contains(&size) => {
                return Err(Error::BadInput(format!("{}, {cause}", self.place(size, seed))));
            }
            // A task need not make sense at every size. An empty list has no maximum.
            Err(_) => return Ok(()),
        };
        // A script that has hung would make us wait as long again at each smaller size.
        if start.elapsed() < self.task.time_limit() {
            for (number, report) in &mut trial.failures {
                self.shrink(*number, step.clone(), seed, report);
            }
        }

        tally.items += self.task.items.as_ref().map_or(0, |count| count(&input));
        tally.making += making;
        tally.calling += trial.calls.iter().map(|call| call.1).max().unwrap_or_default();
        for &(number, time, weight) in &trial.calls {
            let most = tally.weights.entry(number).or_default();
            *most = weight.max(*most);
            if time > self.task.longest_call {
                self.drop_slow_entrant(number, size);
            }
        }
        self.record(&input, trial);
        self.drop_lone_contender(size);
        Ok(())
    }

    /// Makes an input and holds a trial on it. Also returns how long the making took.
    fn try_seed(&mut self, size: usize, seed: u64) -> Result<(I, Duration, Trial<A>), String> {
        let (input, making) = catch(|| timed(|| (self.task.kinds[self.kind].make)(size, seed)))
            .map_err(|panic| format!("the function that makes inputs {panic}"))?;
        let place = self.place(size, seed);
        let trial = hold_trial(self.task, &self.watch, &self.running, &input, &place)?;
        Ok((input, making, trial))
    }

    fn place(&self, size: usize, seed: u64) -> String {
        match &self.task.kinds[self.kind].name {
            Some(kind) => format!("at size {size}, seed {seed} of the kind {kind:?}"),
            None => format!("at size {size}, seed {seed}"),
        }
    }

    /// Halves the gap between a size at which an entrant passed and one at which it failed, and
    /// leaves the smallest failure in `report`.
    fn shrink(&mut self, number: usize, mut gap: Range<usize>, seed: u64, report: &mut String) {
        while gap.len() > 1 {
            let middle = gap.start.midpoint(gap.end);
            let failures = self.try_seed(middle, seed).map(|(_, _, trial)| trial.failures);
            match failures.unwrap_or_default().into_iter().find(|failure| failure.0 == number) {
                Some((_, smaller)) => {
                    *report = smaller;
                    gap.end = middle;
                }
                None => gap.start = middle,
            }
        }
    }

    /// Takes out those who failed a trial, and notes whether its answer was a new one.
    fn record(&mut self, input: &I, trial: Trial<A>) {
        self.failures.extend(trial.failures);
        self.running.retain(|number| !self.failures.contains_key(number));
        match (&self.first_answer, trial.right) {
            (None, right) => self.first_answer = right,
            (Some(first), Some(right)) if self.answers_differ != Some(true) => {
                self.answers_differ = Some(!self.task.rule.accepts(input, &right, first));
            }
            _ => {}
        }
    }

    fn drop_slow_entrant(&mut self, number: usize, size: usize) {
        let limit = time(self.task.longest_call.as_nanos() as f64);
        self.drop_out(number, size, &format!("a call took over {limit}"));
        for missed in self.sizes_for(number).into_iter().filter(|&missed| missed >= size) {
            let name = &self.task.entrants[number].name;
            self.plan.too_slow.push(row_name(&self.group(), name, missed));
        }
    }

    /// Takes out a contender whose answers nothing is left to check.
    fn drop_lone_contender(&mut self, size: usize) {
        if let (&[lone], Rule::Agrees(_)) = (&self.running[..], &self.task.rule)
            && lone != PLAIN
        {
            self.drop_out(lone, size, "nothing is left to check its answers; add a `.judge(…)`");
        }
    }

    fn drop_out(&mut self, number: usize, size: usize, why: &str) {
        self.running.retain(|&other| other != number);
        let name = &self.task.entrants[number].name;
        self.note(&format!("{name} dropped out at size {size}: {why}."));
    }

    fn note(&mut self, sentence: &str) {
        let kind = self.task.kinds[self.kind].name.as_ref();
        let start = kind.map(|kind| format!("On the kind {kind:?}: ")).unwrap_or_default();
        self.plan.notes.push(start + sentence);
    }

    /// Adds a case to the plan, for those who are wanted and have passed all its inputs.
    fn plan_case(&mut self, size: usize, tally: &Tally, is_wanted: impl Fn(usize) -> bool) {
        let mut results = Vec::new();
        for number in self.running.iter().copied().filter(|&number| is_wanted(number)) {
            let weight = tally.weights[&number];
            let name = &self.task.entrants[number].name;
            results.push(Measurement {
                items: self.task.items.as_ref().map(|_| tally.items as f64 / tally.inputs as f64),
                peak_bytes: weight.map(|weight| weight.peak_bytes),
                allocations: weight.map(|weight| weight.allocations),
                ..Measurement::new(&self.group(), name, size as u64)
            });
        }
        if results.is_empty() {
            return;
        }
        if !self.running.contains(&PLAIN) && matches!(self.task.rule, Rule::Agrees(_)) {
            self.note(&format!("At size {size}, answers were checked only against each other."));
        }
        self.plan.cases.push(Case { group: self.group(), size, inputs: tally.inputs, results });
    }

    fn check_edge_cases(&mut self) -> Result<(), Error> {
        self.running = self.checked.iter().copied().collect();
        self.running.retain(|number| !self.failures.contains_key(number));
        for (input, count) in std::mem::take(&mut self.task.edge_cases).into_iter().zip(1..) {
            let place = format!("on edge case {count}");
            let trial = hold_trial(self.task, &self.watch, &self.running, &input, &place)
                .map_err(|cause| Error::BadInput(format!("{place}, {cause}")))?;
            self.record(&input, trial);
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Plan, Error> {
        // A filter may leave out the very sizes whose answers differ.
        let may_be_constant = self.task.allows_one_answer || self.plan.is_filtered;
        if let (Some(answer), Some(false)) = (&self.first_answer, self.answers_differ)
            && !may_be_constant
        {
            return Err(Error::OneAnswer(shown(answer)));
        }
        for (number, report) in self.failures {
            for case in &mut self.plan.cases {
                case.results.retain(|result| result.contender != self.task.entrants[number].name);
            }
            self.plan.failures.push(report);
        }
        self.plan.cases.retain(|case| !case.results.is_empty());
        Ok(self.plan)
    }
}
