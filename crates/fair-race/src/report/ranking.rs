//! Who is fastest at each size, how each contender grows, and where one overtakes another.

use std::cmp::Ordering;

use super::growth::growth;
use super::measurement::Measurement;
use super::ratio::Ratio;
use super::run::Run;
use super::table::{figure, table, time, with_prefix};

/// Writes a group's results as text: a table that ranks the contenders on each case, then the
/// growth of each, and the sizes at which one overtakes another.
pub fn ranking(run: &Run, group: &str) -> String {
    let mut rows = Vec::new();
    for case in run.cases(group) {
        rows.extend(ranked(run.in_group(group).filter(|result| result.case == case).collect()));
    }
    let mut header = vec!["Size", "Contender", "Time", "Against the fastest"];
    if run.in_group(group).any(|result| result.items.is_some()) {
        header.insert(3, "Items a second");
    }
    let has_ties = rows.iter().any(|row| row.len() > header.len());
    header.extend(has_ties.then_some("Note"));
    let mut lines = vec![table(2, &header, &rows)];
    if has_ties && run.in_group(group).all(|result| result.orders_ns.is_empty()) {
        lines.push(
            "One link order cannot tell times apart within 25%. `cargo race` can, with many."
                .into(),
        );
    }

    let contenders = run.contenders(group);
    for contender in &contenders {
        if let Some(growth) = growth(&run.series(group, contender)) {
            lines.push(format!("Growth of {contender}: {growth}."));
        }
    }
    for (place, one) in contenders.iter().enumerate() {
        for other in &contenders[..place] {
            lines.extend(overtakings(run, group, one, other));
        }
    }
    lines.join("\n")
}

/// The rows of one case, the fastest first.
fn ranked(mut results: Vec<&Measurement>) -> Vec<Vec<String>> {
    results.sort_by(|one, other| one.median_ns.total_cmp(&other.median_ns));
    let mut rows = Vec::new();
    for (place, result) in results.iter().enumerate() {
        let mut row = vec![result.case.clone(), result.contender.clone(), time(result.median_ns)];
        row.extend(result.items.map(|items| with_prefix(items * 1e9 / result.median_ns)));
        let faster = &results[..place];
        let ratio = faster.first().and_then(|fastest| shown_ratio(result, fastest));
        row.push(ratio.map(|ratio| ratio.to_string()).unwrap_or_default());
        let is_alike = |other: &&&Measurement| {
            shown_ratio(result, other).and_then(|ratio| ratio.verdict()).is_none()
        };
        if let Some(other) = faster.iter().find(is_alike) {
            row.push(format!("cannot tell apart from {}", other.contender));
        }
        rows.push(row);
    }
    rows
}

/// The ratio of two times as the table shows them, so that nobody is faster than the fastest.
fn shown_ratio(result: &Measurement, faster: &Measurement) -> Option<Ratio> {
    Some(result.divided_by(faster)?.with_estimate(result.median_ns / faster.median_ns))
}

/// A sentence for each place where a clear lead passes from one of two contenders to the other.
fn overtakings(run: &Run, group: &str, one: &str, other: &str) -> Vec<String> {
    let mut clear_leads = Vec::new();
    for result in run.in_group(group).filter(|result| result.contender == one) {
        let ratio = run.find([group, &result.case, other]).and_then(|it| result.divided_by(it));
        if let (Some(size), Some(ratio)) = (result.size, ratio)
            && let Some(verdict) = ratio.verdict()
        {
            clear_leads.push((size, ratio.median, verdict));
        }
    }

    let mut sentences = Vec::new();
    for pair in clear_leads.windows(2) {
        let (small, ratio_before, lead_before) = pair[0];
        let (large, ratio_after, lead_after) = pair[1];
        if lead_before == lead_after {
            continue;
        }
        let (winner, loser) =
            if lead_after == Ordering::Less { (one, other) } else { (other, one) };
        // On the plot's logarithmic axes, this is how far along the two straight lines cross.
        let along = ratio_before.ln() / (ratio_before.ln() - ratio_after.ln());
        let crossing = small as f64 * (large as f64 / small as f64).powf(along);
        let crossing = if crossing < 100.0 { format!("{crossing:.0}") } else { figure(crossing) };
        sentences.push(format!(
            "{winner} overtakes {loser} between sizes {small} and {large}, at about {crossing}."
        ));
    }
    sentences
}
