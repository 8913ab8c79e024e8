//! A run as text, for the terminal and for the READMEs.

use fair_race::report::{Measurement, Run, bytes, growth, table, time};

use super::functions::{function, label};
use super::{headline, quality, targets};

const CONTENDERS_PER_TABLE: usize = 4;

/// A terminal is read from the bottom, so the headline and the aims come last.
pub fn for_terminal(run: &Run) -> String {
    let mut sections = vec![machine(run)];
    for group in run.groups() {
        sections.push(format!("### {group}\n"));
        sections.extend(tables(run, group));
    }
    sections.extend(heap_trick(run));
    sections.extend(targets::verdicts(run).map(|table| format!("### Aims\n\n{table}")));
    sections.join("\n")
}

/// The benchmarks' page has the plots, and no aims.
pub fn for_benchmarks_page(run: &Run) -> String {
    let mut sections = vec![machine(run)];
    sections.extend(heap_trick(run));
    for group in run.groups() {
        sections.push(format!("### {group}\n"));
        if run.in_group(group).any(|result| result.size.is_some()) {
            sections
                .push(format!("![Time against size for the {group} group](figures/{group}.svg)\n"));
        }
        sections.extend(tables(run, group));
    }
    sections.join("\n")
}

/// The few figures that the front page repeats.
pub fn for_front_page(run: &Run) -> String {
    format!(
        "![The time of the heap trick against the size of the deck](benches/figures/headline.svg)\
         \n\n{}\nMeasured on {}.",
        headline::every_puzzle(run),
        run.machine
    )
}

fn machine(run: &Run) -> String {
    format!(
        "Measured on {}.\nA time is a median, ± half the distance between the quartiles. \
         A ratio is followed by its interval.\n",
        run.machine
    )
}

fn heap_trick(run: &Run) -> Option<String> {
    headline::every_deck(run).map(|table| format!("### The heap trick, three ways\n\n{table}"))
}

/// The quality of any plans, the times in as many tables as it takes, then growth and memory.
fn tables(run: &Run, group: &str) -> Vec<String> {
    let contenders = run.contenders(group);
    let mut tables = Vec::new();
    tables.extend(quality::of_planners(run, group));
    for some in contenders.chunks(CONTENDERS_PER_TABLE) {
        tables.push(times(run, group, some));
    }
    let rows: Vec<_> = contenders.iter().map(|contender| summary(run, group, contender)).collect();
    tables.push(table(3, &["Contender", "Calls", "Growth", "Peak memory", "On"], &rows));
    tables
}

/// A row for each case, and a column for each of these contenders.
fn times(run: &Run, group: &str, contenders: &[&str]) -> String {
    let cell = |result: &Measurement| {
        format!("{} ±{:.0}%", time(result.median_ns), result.spread() * 100.0)
    };
    let mut rows = Vec::new();
    for case in run.cases(group) {
        let mut row = vec![case.to_owned()];
        for contender in contenders {
            row.push(run.find([group, case, contender]).map(cell).unwrap_or_default());
        }
        if row[1..].iter().any(|cell| !cell.is_empty()) {
            rows.push(row);
        }
    }
    let labels: Vec<String> = contenders.iter().map(|contender| label(group, contender)).collect();
    let mut header = vec!["Case"];
    header.extend(labels.iter().map(String::as_str));
    table(1, &header, &rows)
}

/// What a contender calls, how it grows, and the most memory that it was seen to use.
fn summary(run: &Run, group: &str, contender: &str) -> Vec<String> {
    let mut row = vec![
        contender.to_owned(),
        function(group, contender).map(|function| format!("`{function}`")).unwrap_or_default(),
        growth(&run.series(group, contender)).unwrap_or_default(),
    ];
    let heaviest = run
        .in_group(group)
        .filter(|result| result.contender == contender)
        .max_by_key(|result| (result.peak_bytes, result.size));
    if let Some(Measurement { peak_bytes: Some(peak), case, .. }) = heaviest {
        row.extend([bytes(*peak), case.clone()]);
    }
    row
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bench::speed_up::tests::run_of;

    #[test]
    fn a_new_contender_appears_with_its_spread_and_memory() {
        let report = for_terminal(&run_of(&[("mine", 100.0)]));
        assert!(report.contains("| 3x7  | 100 ns ±10% |"), "{report}");
        assert!(report.contains("168 B | 3x7 |"), "{report}");
    }

    #[test]
    fn the_aims_are_in_the_terminal_and_not_on_the_page() {
        let run = run_of(&[("run", 100.0), ("python-run", 200.0)]);
        assert!(for_terminal(&run).contains("SHORT"));
        assert!(!for_benchmarks_page(&run).contains("SHORT"));
    }

    #[test]
    fn a_column_of_ours_names_its_function() {
        assert!(for_benchmarks_page(&run_of(&[("run", 100.0)])).contains("run (`Dealer::run`)"));
    }
}
