//! The figures that people will quote: step by step, tuned, and by the maths.
//!
//! Within a row, every contender starts from the same input and keeps nothing between calls.

use fair_race::report::{Run, table, time};

use super::functions::function;
use super::speed_up::speed_up;

/// The heap trick step by step, tuned and by the maths: three functions of a deck and a card.
const HEAP: [&str; 3] = ["steps", "run-fresh", "mrun"];

/// The job, its group and case, and its three contenders. Only the heap trick has a tuned one.
const JOBS: &[(&str, &str, &str, [&str; 3])] = &[
    ("Heap trick, 21 cards", "heap", "3x7", HEAP),
    ("Heap trick, a million cards", "heap", "3x333333", HEAP),
    ("Best flip, 12 cards", "advice", "12", ["exhaustive", "", "scan"]),
    ("Gibonacci, n = 1,000,000", "gibonacci", "1000000", ["iterate", "", "cycle"]),
    ("Pairs, 20,000 players, 30 games", "pairs", "20000x30", ["opponents", "", "sides-stored"]),
];

/// A row for each puzzle, with each time beside the function that took it.
pub fn every_puzzle(run: &Run) -> String {
    let mut rows = Vec::new();
    for &(job, group, case, contenders) in JOBS {
        let mut row = vec![job.to_owned()];
        for contender in contenders {
            row.push(match (run.find([group, case, contender]), function(group, contender)) {
                (Some(result), Some(name)) => format!("`{name}` {}", time(result.median_ns)),
                _ => String::new(),
            });
        }
        rows.push(row);
    }
    table(1, &["Job", "Step by step", "Tuned", "By the maths"], &rows)
}

/// A row for each size of deck, if the heap group ran.
pub fn every_deck(run: &Run) -> Option<String> {
    let mut rows = Vec::new();
    for case in run.cases("heap") {
        let results = HEAP.map(|contender| run.find(["heap", case, contender]));
        let [Some(steps), Some(tuned), Some(maths)] = results else { continue };
        let Some(cards) = steps.size else { continue };
        rows.push(vec![
            cards.to_string(),
            time(steps.median_ns),
            time(tuned.median_ns),
            time(maths.median_ns),
            speed_up(tuned, steps).1,
            speed_up(maths, tuned).1,
        ]);
    }
    let header = [
        "Cards",
        "Step by step: `make_heaps`, `collect_heaps`",
        "Tuned: `run`",
        "By the maths: `mrun`",
        "Tuning gains",
        "The maths gains",
    ];
    (!rows.is_empty()).then(|| table(0, &header, &rows))
}
