//! The part that criterion plays: it reads `cargo bench`'s options, and takes the samples.
//!
//! criterion samples one benchmark after another. So it is given only one contender of each case,
//! and each of that contender's samples is a whole lap, in which all the others take their turns too.

use std::env;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode};
use regex::Regex;

use super::turns::{Runner, run_lap};
use crate::Error;

/// How many laps there are, unless `--sample-size` says otherwise.
const LAPS: usize = 100;

/// criterion's options that are not followed by a value.
const SWITCHES: &str = "--bench --test --list --exact --ignored --include-ignored --quick --quiet \
                        -v --verbose -n --noplot --discard-baseline --nocapture --show-output";

pub struct Timer {
    criterion: Criterion,
    filter: Option<Regex>,
}

impl Timer {
    pub fn from_args() -> Self {
        let criterion = Criterion::default()
            .sample_size(LAPS)
            .nresamples(1_001)
            .configure_from_args()
            .without_plots()
            // criterion would compare with the last run, though the machine has changed speed since.
            .retain_baseline("none".into(), false);
        Self { criterion, filter: filter_in(&env::args().skip(1).collect::<Vec<_>>()) }
    }

    /// Does the filter let this contender in?
    pub fn wants(&self, group: &str, contender: &str, case: &str) -> bool {
        let id = format!("{group}/{contender}/{case}");
        self.filter.as_ref().is_none_or(|filter| filter.is_match(&id))
    }

    /// Runs the laps of one case. With `--test` or `--list` there are none.
    pub fn race(
        &mut self,
        group: &str,
        case: &str,
        runners: &mut [Runner<'_>],
    ) -> Result<(), Error> {
        let mut group = self.criterion.benchmark_group(group);
        // Each turn warms itself up, so criterion need call only once before its samples.
        group.sampling_mode(SamplingMode::Flat).warm_up_time(Duration::from_nanos(1));
        group.measurement_time(Duration::from_millis(3 * (LAPS * runners.len().max(1)) as u64));

        let mut samples = 0;
        let mut outcome = Ok(());
        for shown in 0..runners.len() {
            let id = BenchmarkId::new(&runners[shown].name, case);
            group.bench_function(id, |bencher| {
                bencher.iter_custom(|iterations| {
                    if samples > 0 && outcome.is_ok() {
                        outcome = run_lap(runners, samples - 1);
                    }
                    samples += 1;
                    let call_ns = runners[shown].laps_ns.last().unwrap_or(&1.0);
                    Duration::from_nanos((call_ns * iterations as f64) as u64)
                });
            });
            // With `--list`, criterion only prints the name, and then the next must be offered.
            if samples > 0 {
                break;
            }
        }
        outcome
    }
}

/// The filter among `cargo bench`'s arguments. criterion has it too, but does not tell, and we must
/// know who takes turns before the first lap.
fn filter_in(args: &[String]) -> Option<Regex> {
    let mut is_a_value = false;
    for arg in args {
        if !is_a_value && !arg.starts_with('-') {
            let is_exact = args.iter().any(|arg| arg == "--exact");
            let pattern = if is_exact { format!("^{}$", regex::escape(arg)) } else { arg.clone() };
            return Regex::new(&pattern).ok();
        }
        let is_a_switch = SWITCHES.split_whitespace().any(|switch| switch == arg);
        is_a_value = arg.starts_with('-') && !is_a_switch && !arg.contains('=');
    }
    None
}

#[cfg(test)]
mod tests {
    use super::filter_in;

    #[test]
    fn the_filter_is_told_from_the_value_of_an_option() {
        for (line, expected) in [
            ("merge --bench", Some("merge")),
            ("--test merge --bench", Some("merge")),
            ("--sample-size 10 merge", Some("merge")),
            ("--sample-size=10 merge", Some("merge")),
            ("a/c++/10 --exact", Some(r"^a/c\+\+/10$")),
            ("--sample-size 10 --bench", None),
        ] {
            let args: Vec<String> = line.split(' ').map(String::from).collect();
            assert_eq!(filter_in(&args).as_ref().map(regex::Regex::as_str), expected, "{line}");
        }
    }
}
