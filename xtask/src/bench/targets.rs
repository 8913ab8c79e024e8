//! The ratios that we aim for. Each compares two contenders that took turns.

use fair_race::report::{Run, table};

use super::functions::label;
use super::quality;
use super::speed_up::speed_up;
use Aim::{Faster, Within};

#[derive(Clone, Copy)]
enum Aim {
    /// Ours is at least so many times as fast.
    Faster(f64),
    /// Ours takes at most so many times as long.
    Within(f64),
}

/// The group, the case, our contender, the other one, and the aim.
const TARGETS: &[(&str, &str, &str, &str, Aim)] = &[
    ("heap", "3x3333", "run", "copy", Within(1.6)),
    ("heap", "3x333333", "run", "copy", Within(1.5)),
    ("heap", "5x200000", "run", "copy", Within(1.5)),
    ("heap", "27x37037", "run", "copy", Within(2.0)),
    ("heap", "999x999", "run", "copy", Within(2.0)),
    ("heap", "3x7", "closed-form", "run", Faster(1.5)),
    ("heap", "3x333333", "run", "numpy", Faster(3.0)),
    ("heap", "3x333333", "run-fresh", "numpy-fresh", Faster(4.0)),
    ("heap", "3x3333333", "run-fresh", "numpy-fresh", Faster(2.0)),
    ("heap", "3x7", "run", "python-run", Faster(150.0)),
    // Python keeps no buffers, so this is the fair one of the two.
    ("heap", "3x7", "run-fresh", "python-run", Faster(150.0)),
    ("heap", "3x7", "mrun", "python-mrun", Faster(500.0)),
    ("heap", "3x333333", "mrun", "run", Faster(10.0)),
    ("table", "3x333333", "table", "fill", Within(1.3)),
    ("hand", "1000000", "visible", "numpy-visible", Faster(2.0)),
    ("hand", "1000000", "maximum", "numpy-maximum", Faster(4.0)),
    ("hand", "1000000", "isvalid", "sort", Faster(15.0)),
    ("gibonacci", "1000000", "cycle", "iterate", Faster(10_000.0)),
    ("pairs", "20000x30", "sides", "numpy", Faster(2.0)),
    ("pairs", "1000000x30", "sides", "numpy", Faster(2.0)),
    ("nights", "11x2x8", "rounds", "cp-sat", Faster(10.0)),
    ("nights", "13x3x7", "rounds", "cp-sat", Faster(10.0)),
    ("nights", "20x5x10", "rounds", "cp-sat", Faster(10.0)),
    ("nights", "20x5x19", "rounds", "cp-sat", Faster(10.0)),
    ("nights", "30x7x15", "rounds", "cp-sat", Faster(10.0)),
    ("nights", "40x10x12", "rounds", "cp-sat", Faster(10.0)),
    ("reading", "1000000", "check-csv", "bare-csv", Within(4.0)),
    ("reading", "1000000", "check-csv", "pandas", Faster(1.5)),
    ("cardlab", "3x7", "run-list", "python-run", Faster(10.0)),
    ("cardlab", "3x33", "run-list", "python-run", Faster(10.0)),
    ("cardlab", "3x225", "run-list", "python-run", Faster(10.0)),
    ("cardlab", "3x7", "run-array", "python-run", Faster(10.0)),
    ("cardlab", "3x33", "run-array", "python-run", Faster(10.0)),
    ("cardlab", "3x225", "run-array", "python-run", Faster(10.0)),
    ("cardlab", "3x7", "mrun-array", "python-mrun", Faster(2.0)),
    ("cardlab", "3x33", "mrun-array", "python-mrun", Faster(2.0)),
    ("cardlab", "3x225", "mrun-array", "python-mrun", Faster(2.0)),
];

/// A row for each target whose two contenders both ran.
fn rows(run: &Run) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    for &(group, case, ours, other, aim) in TARGETS {
        let Some(our_time) = run.find([group, case, ours]) else { continue };
        let Some(other_time) = run.find([group, case, other]) else { continue };
        let (aim, measured, met) = match aim {
            Faster(times) => {
                let (measured, in_words) = speed_up(our_time, other_time);
                (format!("{times}× faster"), format!("{in_words} faster"), measured >= times)
            }
            Within(times) => {
                let (measured, in_words) = speed_up(other_time, our_time);
                (format!("within {times}×"), format!("{in_words} as long"), measured <= times)
            }
        };
        let result = if met { "met" } else { "SHORT" };
        rows.push(vec![
            format!("{group} {case}"),
            label(group, ours),
            label(group, other),
            aim,
            measured,
            result.into(),
        ]);
    }
    rows
}

/// `None` if no target is about what ran.
pub fn verdicts(run: &Run) -> Option<String> {
    let header = ["Case", "Contender", "Against", "Aim", "Measured", "Result"];
    let mut rows = rows(run);
    rows.extend(quality::verdicts(run));
    (!rows.is_empty()).then(|| table(3, &header, &rows))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bench::speed_up::tests::run_of;

    #[test]
    fn a_ratio_below_its_aim_is_called_short() {
        for (python_ns, verdict) in
            [(14_900.0, "149× (142–156) faster,SHORT"), (15_000.0, "150× (143–158) faster,met")]
        {
            let rows = rows(&run_of(&[("run", 100.0), ("python-run", python_ns)]));
            assert_eq!(rows.len(), 1);
            assert_eq!(rows[0][4..].join(","), verdict);
        }
    }
}
