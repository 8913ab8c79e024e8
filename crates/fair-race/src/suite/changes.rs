//! What changed between two builds of a benchmark.
//!
//! Each start of a program lays out its memory anew, and that alone can make a contender a tenth
//! slower until the program ends. So both builds are started again and again. Each start gives one
//! ratio, and the interval is worked out from those.

use std::cmp::Ordering;
use std::process::Command;

use super::rival::Rival;
use super::turns::{Runner, run_lap};
use crate::Error;
use crate::report::{Measurement, Ratio, Run, distinct, median, table, time};

/// The environment variable that asks a benchmark program to serve one case, named `group/case`.
pub const SERVE: &str = "FAIR_RACE_SERVE";

const LAPS_IN_A_START: usize = 7;
/// A contender that is still in doubt after so many starts gets no more.
const MOST_STARTS: usize = 25;
/// The smallest change that we try not to miss.
const A_TENTH: f64 = 1.1;

const HEADER: [&str; 7] = ["Group", "Case", "Contender", "Before", "Now", "Change", "Verdict"];

/// Writes a table of how the times in `now` differ from those in `before`. It gives no verdicts,
/// because the two runs were not timed in turn.
pub fn changes(before: &Run, now: &Run) -> String {
    let rows: Vec<_> = now.results.iter().map(|result| row_from_runs(before, result)).collect();
    table(3, &HEADER, &rows)
}

/// Times two builds of one suite in turn, on the cases in `now`, and writes a table of the changes
/// with a verdict on each. `old_build` and `new_build` each give a command that starts that build.
///
/// # Errors
///
/// Fails if either build cannot be started, or stops answering.
pub fn changes_in_turn(
    before: &Run,
    now: &Run,
    old_build: impl Fn() -> Command,
    new_build: impl Fn() -> Command,
) -> Result<String, Error> {
    let mut duels: Vec<Duel<'_>> = now.results.iter().map(Duel::new).collect();
    let cases = distinct(now.results.iter().map(|result| (&result.group, &result.case)));
    for (group, case) in cases {
        eprintln!("Timing the two builds in turn on {group}/{case}");
        let start = |mut build: Command| Rival::start(build.env(SERVE, format!("{group}/{case}")));
        let mut open: Vec<&mut Duel<'_>> = duels.iter_mut().collect();
        open.retain(|duel| (&duel.result.group, &duel.result.case) == (group, case));
        open.retain(|duel| !duel.result.laps_ns.is_empty());

        let mut old_starts_first = true;
        while !open.is_empty() {
            // Whichever starts second may be given faster memory, so they take turns at that too.
            let ((old, old_names), (new, _)) = if old_starts_first {
                (start(old_build())?, start(new_build())?)
            } else {
                let new = start(new_build())?;
                (start(old_build())?, new)
            };
            old_starts_first = !old_starts_first;
            open.retain(|duel| old_names.contains(&duel.result.contender));
            for duel in &mut open {
                let name = &duel.result.contender;
                duel.add_a_start([old.runner(name), new.runner(name)])?;
            }
            open.retain(|duel| !duel.is_settled());
        }
    }
    let row = |duel: &Duel<'_>| duel.row().unwrap_or_else(|| row_from_runs(before, duel.result));
    Ok(table(3, &HEADER, &duels.iter().map(row).collect::<Vec<_>>()))
}

fn row_from_runs(before: &Run, now: &Measurement) -> Vec<String> {
    let mut row = now.key().map(String::from).to_vec();
    row.extend(match before.find(now.key()) {
        Some(then) => {
            let change = percent(now.median_ns / then.median_ns);
            [time(then.median_ns), time(now.median_ns), change, "not timed in turn".into()]
        }
        None => [String::new(), time(now.median_ns), String::new(), "new".into()],
    });
    row
}

fn percent(ratio: f64) -> String {
    format!("{:+}%", ((ratio - 1.0) * 100.0).round() as i64)
}

/// One contender on one case, in the old build and in the new. Each list has an entry for each start.
struct Duel<'a> {
    result: &'a Measurement,
    old_ns: Vec<f64>,
    new_ns: Vec<f64>,
    ratios: Vec<f64>,
}

impl<'a> Duel<'a> {
    fn new(result: &'a Measurement) -> Self {
        Self { result, old_ns: Vec::new(), new_ns: Vec::new(), ratios: Vec::new() }
    }

    fn add_a_start(&mut self, mut runners: [Runner<'_>; 2]) -> Result<(), Error> {
        let first_lap = self.ratios.len() * LAPS_IN_A_START;
        for lap in first_lap..first_lap + LAPS_IN_A_START {
            run_lap(&mut runners, lap as u64)?;
            if runners.iter().any(Runner::is_slow) {
                break;
            }
        }
        let [old, new] = runners.map(|runner| runner.laps_ns);
        let ratios: Vec<f64> = new.iter().zip(&old).map(|(new, old)| new / old).collect();
        self.ratios.push(median(&ratios));
        self.old_ns.push(median(&old));
        self.new_ns.push(median(&new));
        Ok(())
    }

    /// Could more starts hardly change the verdict?
    fn is_settled(&self) -> bool {
        let Some(ratio) = Ratio::of(self.ratios.clone()) else { return false };
        let is_far_from_one = ratio.low > A_TENTH || ratio.high < 1.0 / A_TENTH;
        let is_near_to_one = ratio.low > 1.0 / A_TENTH && ratio.high < A_TENTH;
        is_far_from_one || is_near_to_one || self.ratios.len() >= MOST_STARTS
    }

    fn row(&self) -> Option<Vec<String>> {
        let ratio = Ratio::of(self.ratios.clone())?;
        let [change, low, high] = [ratio.median, ratio.low, ratio.high].map(percent);
        let verdict = match ratio.verdict() {
            Some(Ordering::Less) => "FASTER",
            Some(_) => "SLOWER",
            None => "cannot tell apart",
        };
        let mut row = self.result.key().map(String::from).to_vec();
        row.extend([time(median(&self.old_ns)), time(median(&self.new_ns))]);
        row.extend([format!("{change} ({low} to {high})"), verdict.into()]);
        Some(row)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::run_of;

    /// The verdict on made-up starts, each of which is out by a factor of up to `1 + layout`.
    fn verdict(true_ratio: f64, layout: f64, seed: u64) -> String {
        let result = Measurement::default();
        let mut duel = Duel::new(&result);
        let mut luck = crate::numbers(seed).map(|n| 1.0 + layout * n as f64 / u64::MAX as f64);
        while !duel.is_settled() {
            let old = luck.next().unwrap();
            let new = luck.next().unwrap() * true_ratio;
            duel.old_ns.push(old);
            duel.new_ns.push(new);
            duel.ratios.push(new / old);
        }
        duel.row().unwrap().pop().unwrap()
    }

    #[test]
    fn starts_that_differ_by_luck_get_a_verdict_at_most_once_in_fifty() {
        for layout in [0.02, 0.1, 0.3] {
            let has_verdict = |&seed: &u64| verdict(1.0, layout, seed) != "cannot tell apart";
            assert!((0..1000).filter(has_verdict).count() <= 20, "with {layout}");
        }
    }

    #[test]
    fn a_change_of_a_tenth_is_found_nine_times_in_ten() {
        for (ratio, expected) in [(1.1, "SLOWER"), (1.0 / 1.1, "FASTER")] {
            assert!(
                (0..1000).filter(|&seed| verdict(ratio, 0.15, seed) == expected).count() >= 900
            );
        }
    }

    #[test]
    fn runs_that_were_not_timed_in_turn_show_their_changes_with_no_verdict() {
        let text = changes(&run_of(&[(1, "a", 100.0)]), &run_of(&[(1, "a", 300.0), (1, "b", 5.0)]));
        let rows: Vec<&str> = text.lines().skip(2).collect();
        assert!(rows[0].ends_with("+200% | not timed in turn |"), "{text}");
        assert!(rows[1].ends_with(" new |"), "{text}");
    }
}
