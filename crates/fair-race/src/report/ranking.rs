//! Who is fastest at each size, how each contender grows, and where one overtakes another.

use std::cmp::Ordering;

use super::growth::growth;
use super::run::{Measurement, Run};
use super::table::{figure, table, time};

/// Writes a group's results as text: a table that ranks the contenders on each case, then the
/// growth of each, and the sizes at which one overtakes another.
pub fn ranking(run: &Run, group: &str) -> String {
    let mut rows = Vec::new();
    for case in run.cases(group) {
        rows.extend(ranked(run.in_group(group).filter(|result| result.case == case).collect()));
    }
    let mut header = vec!["Size", "Contender", "Time", "Against the fastest"];
    if rows.iter().any(|row| row.len() > header.len()) {
        header.push("Note");
    }
    let mut lines = vec![table(2, &header, &rows)];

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
        let faster = &results[..place];
        let ratio = faster.first().and_then(|fastest| result.divided_by(fastest));
        row.push(ratio.map(|ratio| ratio.to_string()).unwrap_or_default());
        let is_alike = |other: &&&Measurement| {
            result.divided_by(other).and_then(|ratio| ratio.verdict()).is_none()
        };
        if let Some(other) = faster.iter().find(is_alike) {
            row.push(format!("cannot tell apart from {}", other.contender));
        }
        rows.push(row);
    }
    rows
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::run_of;

    #[test]
    fn a_line_overtakes_a_square_where_the_two_are_equal() {
        let mut results = Vec::new();
        for size in [10, 100, 1_000] {
            results.push((size, "square", (size * size) as f64));
            results.push((size, "line", (40 * size) as f64));
        }
        let text = ranking(&run_of(&results), "sorting");
        let sentences = "Growth of square: about n^2.0.\nGrowth of line: about n^1.0.\n\
                         line overtakes square between sizes 10 and 100, at about 40.";
        assert!(text.ends_with(sentences), "{text}");
    }

    #[test]
    fn contenders_within_the_interval_are_not_told_apart_and_do_not_overtake() {
        let run = run_of(&[
            (1, "a", 100.0),
            (1, "b", 102.0),
            (1, "quick", 50.0),
            (2, "a", 102.0),
            (2, "b", 100.0),
        ]);
        let text = ranking(&run, "sorting");
        let rows: Vec<&str> = text.lines().skip(2).collect();
        assert!(rows[1].contains("2.00× (1.90–2.10)") && !rows[1].contains("cannot"), "{text}");
        assert!(rows[2].contains("cannot tell apart from a"), "{text}");
        assert!(!text.contains("overtakes"), "{text}");
    }
}
