//! A run as text. The same text goes to the terminal and into the READMEs.

use super::run::{Measurement, Run, distinct};
use super::table::{bytes, figure, table, time};
use super::{plot, targets};

const CONTENDERS_PER_TABLE: usize = 5;

/// Every time, the memory, the headline and the targets.
pub fn whole(run: &Run, with_plots: bool) -> String {
    let mut sections = vec![format!(
        "Measured on {}.\nA time is a median, ± half the distance between the quartiles.\n",
        run.machine
    )];
    let mut summary = Vec::from_iter(
        headline(run).map(|table| format!("### Simulation against closed form\n\n{table}")),
    );
    summary.extend(targets::verdicts(run).map(|table| format!("### Aims\n\n{table}")));

    let mut details = Vec::new();
    for group in run.groups() {
        details.push(format!("### {group}\n"));
        if with_plots && plot::has_series(run, group) {
            details
                .push(format!("![Time against size for the {group} group](figures/{group}.svg)\n"));
        }
        details.extend(times(run, group));
        details.extend(memory(run, group));
    }
    // A page is read from its top, and a terminal from its bottom.
    sections.extend(if with_plots { [summary, details] } else { [details, summary] }.concat());
    sections.join("\n")
}

/// The few figures that the front page repeats.
pub fn brief(run: &Run) -> String {
    let picks = [
        ("Heap trick, 21 cards", "heap", "3x7", "run", "mrun"),
        ("Heap trick, a million cards", "heap", "3x333333", "run", "mrun"),
        ("The same, from a position", "heap", "3x333333", "run", "mrun-position"),
        ("Best flip, 12 cards", "advice", "12", "exhaustive", "scan"),
        ("Gibonacci, n = 1,000,000", "gibonacci", "1000000", "iterate", "cycle"),
        ("Pairs, 20,000 players, 30 games", "pairs", "20000x30", "opponents", "sides"),
    ];
    let rows = picks.into_iter().filter_map(|(job, group, case, plain, shortcut)| {
        let (plain, shortcut) =
            (run.find([group, case, plain])?, run.find([group, case, shortcut])?);
        Some(vec![
            job.into(),
            time(plain.median_ns),
            time(shortcut.median_ns),
            speed_up(plain, shortcut),
        ])
    });
    format!(
        "{}\nMeasured on {}.",
        table(1, &["Job", "Plain", "Shortcut", "Speed-up"], rows),
        run.machine
    )
}

fn headline(run: &Run) -> Option<String> {
    let simulations = run.in_group("heap").filter(|result| result.entry.contender == "run");
    let rows = Vec::from_iter(simulations.filter_map(|simulated| {
        let mut row = vec![simulated.entry.size?.to_string(), time(simulated.median_ns)];
        for contender in ["mrun", "mrun-position"] {
            let calculated = run.find(["heap", &simulated.entry.case, contender])?;
            row.extend([time(calculated.median_ns), speed_up(simulated, calculated)]);
        }
        Some(row)
    }));
    (!rows.is_empty())
        .then(|| table(0, &["Cards", "run", "mrun", "Speed-up", "mrun-position", "Speed-up"], rows))
}

fn speed_up(slow: &Measurement, fast: &Measurement) -> String {
    figure(slow.median_ns / fast.median_ns) + "×"
}

/// A row for each case and a column for each contender, in as many tables as it takes.
fn times(run: &Run, group: &str) -> Vec<String> {
    let cases = distinct(run.in_group(group).map(|result| result.entry.case.as_str()));
    let contenders = distinct(run.in_group(group).map(|result| result.entry.contender.as_str()));
    let cell = |result: &Measurement| {
        format!("{} ±{:.0}%", time(result.median_ns), result.spread() * 100.0)
    };
    let one_table = |contenders: &[&str]| {
        let rows = cases.iter().filter_map(|&case| {
            let cells =
                contenders.iter().map(|contender| run.find([group, case, contender]).map(cell));
            let any = cells.clone().any(|cell| cell.is_some());
            any.then(|| {
                [case.into()].into_iter().chain(cells.map(Option::unwrap_or_default)).collect()
            })
        });
        table(1, &[&["Case"], contenders].concat(), rows)
    };
    contenders.chunks(CONTENDERS_PER_TABLE).map(one_table).collect()
}

/// The peak memory of each contender, on the largest case that it ran.
fn memory(run: &Run, group: &str) -> Option<String> {
    let contenders = distinct(run.in_group(group).map(|result| result.entry.contender.as_str()));
    let rows = Vec::from_iter(contenders.into_iter().filter_map(|contender| {
        let entries = run
            .in_group(group)
            .map(|result| &result.entry)
            .filter(|entry| entry.contender == contender);
        let largest = entries.max_by_key(|entry| entry.size)?;
        Some(vec![contender.into(), largest.case.clone(), bytes(largest.peak_bytes?)])
    }));
    (!rows.is_empty()).then(|| table(2, &["Contender", "Largest case", "Peak memory"], rows))
}

#[cfg(test)]
mod tests {
    use crate::bench::run::tests::run_of;

    #[test]
    fn a_new_contender_appears_with_its_spread_and_memory() {
        let report = super::whole(&run_of(&[("mine", &[90.0, 100.0, 130.0])]), false);
        assert!(report.contains("| 3x7  | 100 ns ±10% |"), "{report}");
        assert!(report.contains("| mine      | 3x7          |       168 B |"), "{report}");
    }
}
