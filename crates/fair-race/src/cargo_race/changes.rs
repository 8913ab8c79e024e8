//! What changed in one race between an old build and a new one, row by row.

use std::cmp::Ordering;

use crate::plan::{Plan, row_name};
use crate::report::{Measurement, Ratio, Run, table, time};

const HEADER: [&str; 6] = ["Size", "Contender", "Before", "Now", "Change", "Verdict"];

/// Writes a table for each kind of input. A row that no longer finishes, or whose ratio is over
/// `allowed_ratio`, is added to the plan's failures.
pub fn report(before: &Run, plan: &mut Plan, allowed_ratio: f64) -> String {
    let now = plan.run();
    let mut lines = Vec::new();
    for group in now.groups() {
        let mut rows = Vec::new();
        for result in now.in_group(group) {
            let ratio = before.find(result.key()).and_then(|old| result.divided_by(old));
            let verdict = match ratio.map(|ratio| (ratio.verdict(), ratio.median)) {
                None => "not timed before",
                Some((None, _)) => "cannot tell apart",
                Some((Some(Ordering::Less), _)) => "FASTER",
                Some((_, median)) if median <= allowed_ratio => "SLOWER, but allowed",
                Some(_) => "SLOWER",
            };
            let change = ratio.map(change).unwrap_or_default();
            if verdict == "SLOWER" {
                plan.failures.push(format!("{} is slower: {change}.", name(result)));
            }
            let then = ratio.map(|ratio| time(result.median_ns / ratio.median)).unwrap_or_default();
            let [_, size, contender] = result.key().map(String::from);
            rows.push(vec![size, contender, then, time(result.median_ns), change, verdict.into()]);
        }
        lines.push(format!("\n### {group}\n\n{}", table(2, &HEADER, &rows)));
    }
    for row in before.results.iter().map(name).filter(|row| plan.too_slow.contains(row)) {
        plan.failures.push(format!("{row} no longer finishes in time."));
    }
    lines.extend(plan.notes.iter().cloned());
    lines.join("\n")
}

/// For example, `+5% (+3% to +7%)`.
fn change(ratio: Ratio) -> String {
    let percent = |ratio: f64| format!("{:+}%", ((ratio - 1.0) * 100.0).round() as i64);
    format!("{} ({} to {})", percent(ratio.median), percent(ratio.low), percent(ratio.high))
}

fn name(result: &Measurement) -> String {
    row_name(&result.group, &result.contender, &result.case)
}
