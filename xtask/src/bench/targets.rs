//! The ratios that we aim for. Each compares two medians of one run.

use super::run::Run;
use super::table::{figure, table};
use Aim::{Faster, Within};

#[derive(Clone, Copy)]
enum Aim {
    /// Ours is at least so many times as fast.
    Faster(f64),
    /// Ours takes at most so many times as long.
    Within(f64),
}

/// The group, the case, our contender, the other one (on another case after `@`), and the aim.
const TARGETS: &[(&str, &str, &str, &str, Aim)] = &[
    ("heap", "3x333333", "run", "port", Faster(25.0)),
    ("heap", "3x333333", "run", "numpy", Faster(2.0)),
    ("heap", "3x333333", "run", "copy", Within(2.2)),
    ("heap", "5x200000", "run", "copy", Within(5.0)),
    ("heap", "27x37037", "run", "copy", Within(5.0)),
    ("heap", "3x7", "run", "python-run", Faster(80.0)),
    ("heap", "3x7", "mrun", "python-mrun", Faster(300.0)),
    ("heap", "3x333333", "mrun", "run", Faster(10.0)),
    ("heap", "3x333333", "mrun-position", "run", Faster(100_000.0)),
    ("heap", "5x2e17", "mrun-position", "mrun-position@3x7", Within(2.0)),
    ("table", "3x333333", "table", "fill", Within(2.0)),
    ("hand", "1000000", "visible", "numpy-visible", Faster(2.5)),
    ("hand", "1000000", "maximum", "numpy-maximum", Faster(3.0)),
    ("hand", "1000000", "isvalid", "sort", Faster(8.0)),
    ("advice", "12", "scan", "exhaustive", Faster(1_000.0)),
    ("advice", "1000000", "scan", "sort", Within(1.5)),
    ("gibonacci", "1000000", "cycle", "iterate", Faster(10_000.0)),
    ("pairs", "20000x30", "sides", "opponents", Faster(150.0)),
    ("pairs", "20000x30", "sides", "numpy", Faster(2.0)),
    ("reading", "200000x30", "solve", "byte-loop", Within(1.0)),
];

/// A row for each target whose two contenders both ran.
fn rows(run: &Run) -> impl Iterator<Item = Vec<String>> {
    TARGETS.iter().filter_map(|&(group, case, ours, against, aim)| {
        let (other, other_case) = against.split_once('@').unwrap_or((against, case));
        let speed_up = run.find([group, other_case, other])?.median_ns
            / run.find([group, case, ours])?.median_ns;
        let (aim, measured, met) = match aim {
            Faster(times) => (
                format!("{}× faster", figure(times)),
                format!("{}× faster", figure(speed_up)),
                speed_up >= times,
            ),
            Within(times) => (
                format!("within {}×", figure(times)),
                format!("{}× as long", figure(1.0 / speed_up)),
                speed_up * times >= 1.0,
            ),
        };
        Some(
            [group, case, ours, against, &aim, &measured, if met { "met" } else { "SHORT" }]
                .map(String::from)
                .into(),
        )
    })
}

pub fn all_measured(run: &Run) -> bool {
    rows(run).count() == TARGETS.len()
}

/// `None` if no target is about what ran.
pub fn verdicts(run: &Run) -> Option<String> {
    let header = ["Group", "Case", "Contender", "Against", "Aim", "Measured", "Result"];
    rows(run).next().map(|_| table(4, &header, rows(run)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bench::run::tests::run_of;

    #[test]
    fn a_ratio_below_its_aim_is_called_short() {
        for (python_ns, verdict) in [(7_900.0, "79.0× faster,SHORT"), (8_000.0, "80.0× faster,met")]
        {
            let run = run_of(&[("run", &[100.0]), ("python-run", &[python_ns])]);
            assert_eq!(Vec::from_iter(rows(&run).map(|row| row[5..].join(","))), [verdict]);
            assert!(!all_measured(&run));
        }
    }
}
