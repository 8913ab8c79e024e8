//! The keys of `results.json`. Saved runs hold them, so they never change, while the races and the
//! tables name the function that is called.

use fair_race::report::{Measurement, Run};

/// Each contender whose key is not its name.
const KEYS: [(&str, &str); 17] = [
    ("plain::run", "port"),
    ("make_heaps, collect_heaps", "steps"),
    ("run", "run-fresh"),
    ("Dealer::run", "run"),
    ("Routine::closed_form", "closed-form"),
    ("ClosedForm::position", "mrun-position"),
    ("ClosedForm::fill_table", "table"),
    ("is_valid", "isvalid"),
    ("advise_exhaustively", "exhaustive"),
    ("advise", "scan"),
    ("Terms::nth", "iterate"),
    ("gibonacci", "cycle"),
    ("plain::missing_by_opponents", "plain-opponents"),
    ("plain::missing_by_sides", "plain-sides"),
    ("Meetings::by_opponents", "opponents"),
    ("Meetings::by_sides", "sides-stored"),
    ("Meetings::from_halves", "sides"),
];

/// Renames the results of the races, so that `heap-3`, `21`, `Dealer::run` is `heap`, `3x7`, `run`.
pub fn with_keys(mut run: Run) -> Run {
    for result in run.results.iter_mut().filter(|result| !result.group.starts_with("criterion")) {
        let Measurement { group, case, contender, size, .. } = result;
        let size = size.unwrap_or(0);
        let (name, variant) = group.split_once('-').unwrap_or((group, "3"));
        match (name, variant.parse::<u64>()) {
            ("heap" | "table", Ok(heaps)) => *case = format!("{heaps}x{}", size / heaps),
            ("pairs", _) => *case = format!("{size}x30"),
            _ => {}
        }
        *group = name.to_owned();
        if let Some((_, key)) = KEYS.iter().find(|(name, _)| name == contender) {
            *contender = (*key).to_owned();
        }
    }
    run
}

#[test]
fn a_race_keeps_the_keys_that_saved_runs_have() {
    let results = [("heap-5", "Dealer::run", 1_000_000), ("hand-valid", "is_valid", 100)];
    let results = results.map(|(race, name, size)| Measurement::new(race, name, size));
    let run = with_keys(Run::new(String::new(), results.into()));
    let keys: Vec<_> = run.results.iter().map(Measurement::key).collect();
    assert_eq!(keys, [["heap", "5x200000", "run"], ["hand", "100", "isvalid"]]);
}
