//! How good each planner's night is. Speed counts for little if the night is worse.

use fair_race::report::{Measurement, Run, table};

use super::functions::label;

const GROUP: &str = "nights";
const OURS: &str = "rounds";

/// A row for each case, and a column for each planner, if this is their group.
pub fn of_planners(run: &Run, group: &str) -> Option<String> {
    if group != GROUP {
        return None;
    }
    let contenders = run.contenders(GROUP);
    let mut rows = Vec::new();
    for case in run.cases(GROUP) {
        let least = run.find([GROUP, case, OURS]).and_then(|ours| count(ours, "least_unmet"));
        let mut row = vec![case.to_owned(), least.map(|n| n.to_string()).unwrap_or_default()];
        for contender in &contenders {
            row.push(run.find([GROUP, case, contender]).map(cell).unwrap_or_default());
        }
        rows.push(row);
    }
    let labels: Vec<String> = contenders.iter().map(|contender| label(GROUP, contender)).collect();
    let mut header = vec!["Case", "Least by counting"];
    header.extend(labels.iter().map(String::as_str));
    let caption = "The pairs who never meet, and any repeated partners. Fewer is better.";
    Some(format!("{caption}\n\n{}", table(1, &header, &rows)))
}

/// For the table of aims, a row for each peer on each case: is our night no worse?
pub fn verdicts(run: &Run) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    for peer in run.in_group(GROUP).filter(|result| result.contender != OURS) {
        let Some(ours) = run.find([GROUP, &peer.case, OURS]) else { continue };
        let is_met = faults(ours) <= faults(peer);
        rows.push(vec![
            format!("{GROUP} {}", peer.case),
            label(GROUP, OURS),
            label(GROUP, &peer.contender),
            "no worse".into(),
            format!("{} against {}", cell(ours), cell(peer)),
            if is_met { "met" } else { "SHORT" }.into(),
        ]);
    }
    rows
}

/// One figure of a planner's quality, if it found a night.
fn count(result: &Measurement, figure: &str) -> Option<u64> {
    result.quality.as_ref()?[figure].as_u64()
}

/// The faults of a night, the graver first. No night at all is the worst.
fn faults(result: &Measurement) -> [u64; 2] {
    ["repeated_partners", "unmet"].map(|figure| count(result, figure).unwrap_or(u64::MAX))
}

fn cell(result: &Measurement) -> String {
    match faults(result) {
        [u64::MAX, _] => "no night".into(),
        [0, unmet] => unmet.to_string(),
        [repeated, unmet] => format!("{unmet} ({repeated} repeated)"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bench::speed_up::tests::run_of;

    /// One case, with each planner's repeated partners and unmet pairs.
    fn nights(planners: &[(&str, Option<(u64, u64)>)]) -> Run {
        let times: Vec<(&str, f64)> = planners.iter().map(|&(name, _)| (name, 1.0)).collect();
        let mut run = run_of(&times);
        for (result, (_, faults)) in run.results.iter_mut().zip(planners) {
            result.group = GROUP.into();
            result.quality = faults.map(|(repeated, unmet)| {
                serde_json::json!({"repeated_partners": repeated, "unmet": unmet, "least_unmet": 1})
            });
        }
        run
    }

    #[test]
    fn partners_count_before_opponents_and_no_night_is_the_worst() {
        let run = nights(&[
            (OURS, Some((0, 3))),
            ("better", Some((0, 2))),
            ("equal", Some((0, 3))),
            ("repeats", Some((1, 0))),
            ("fails", None),
        ]);
        let results: Vec<String> = verdicts(&run).iter().map(|row| row[4..].join(",")).collect();
        assert_eq!(
            results,
            [
                "3 against 2,SHORT",
                "3 against 3,met",
                "3 against 0 (1 repeated),met",
                "3 against no night,met"
            ]
        );
    }

    #[test]
    fn the_table_gives_the_bound_first() {
        let text = of_planners(&nights(&[(OURS, Some((0, 3)))]), GROUP).unwrap();
        assert_eq!(text.lines().last().unwrap().replace(' ', ""), "|3x7|1|3|");
    }
}
