//! A run as Markdown and plots, for the terminal, the README and `benches/FIGURES.md`.

use std::path::Path;

use anyhow::Result;
use fair_race::report::{Measurement, Run, bytes, figure, growth, plot, table, time};

/// The README's rows: the job, its criterion benchmark and size, the plain version and the shortcut.
const HEADLINE: [(&str, [&str; 4]); 5] = [
    ("Heap trick, 21 cards", ["heap", "21", "run", "mrun"]),
    ("Heap trick, a million cards", ["heap", "999999", "run", "mrun"]),
    ("Best flip, 12 cards", ["advice", "12", "advise_exhaustively", "advise"]),
    ("Gibonacci, n = 1,000,000", ["gibonacci", "1000000", "Terms::nth", "gibonacci"]),
    ("Pairs, 20,000 players", ["pairs", "20000", "Meetings::by_opponents", "Meetings::by_sides"]),
];

/// The contenders whose times are worth dividing, because they do the same job on the same terms.
const RATIOS: [[&str; 2]; 13] = [
    ["Dealer::run", "copy"],
    ["Dealer::run", "mrun"],
    ["Dealer::run", "Routine::closed_form"],
    ["numpy", "Dealer::run"],
    ["numpy-fresh", "run"],
    ["python-run", "Dealer::run"],
    ["python-mrun", "mrun"],
    ["ClosedForm::fill_table", "fill"],
    ["numpy-visible", "visible"],
    ["numpy-maximum", "maximum"],
    ["sort", "is_valid"],
    ["Terms::nth", "gibonacci"],
    ["numpy", "Meetings::from_halves"],
];

/// A row for each puzzle that criterion timed, with `run` against `mrun` first.
pub fn headline(run: &Run) -> String {
    let mut rows = Vec::new();
    for (job, [puzzle, size, plain, shortcut]) in HEADLINE {
        let find = |function| run.find([&format!("criterion-{puzzle}"), size, function]);
        if let (Some(plain), Some(shortcut)) = (find(plain), find(shortcut)) {
            let cell = |it: &Measurement| format!("`{}` {}", it.contender, time(it.median_ns));
            rows.push(vec![job.into(), cell(plain), cell(shortcut), ratio(plain, shortcut)]);
        }
    }
    let header = ["Job", "Simulated", "By the maths", "The maths gains"];
    let table = if rows.is_empty() { String::new() } else { table(1, &header, &rows) + "\n" };
    format!("{table}Measured on {}.\n", run.machine)
}

/// The headline, and then each group's times and ratios, with a link to its plot if asked for.
pub fn figures(run: &Run, with_plots: bool) -> String {
    let mut sections = vec![headline(run)];
    for group in run.groups() {
        sections.push(format!("## {group}\n"));
        if with_plots && run.cases(group).len() > 1 {
            sections.push(format!("![Time against size for {group}](figures/{group}.svg)\n"));
        }
        sections.push(times(run, group));
        sections.extend(ratios(run, group));
    }
    sections.join("\n")
}

/// Draws each group that has more than one size.
pub fn draw_plots(run: &Run, folder: &Path) -> Result<()> {
    for group in run.groups().into_iter().filter(|group| run.cases(group).len() > 1) {
        let title =
            if group == "criterion-heap" { "Three rounds of the heap trick" } else { group };
        plot(&folder.join(format!("{group}.svg")), title, "size", &run.lines(group))?;
    }
    Ok(())
}

/// A row for each contender: its time at each size, its growth, and its greatest weight.
fn times(run: &Run, group: &str) -> String {
    let cases = run.cases(group);
    let mut rows = Vec::new();
    for contender in run.contenders(group) {
        let results: Vec<_> = cases.iter().map(|case| run.find([group, case, contender])).collect();
        let mut row = vec![format!("`{contender}`")];
        row.extend(results.iter().map(|it| it.map(|it| time(it.median_ns)).unwrap_or_default()));
        row.push(growth(&run.series(group, contender)).unwrap_or_default());
        let heaviest = results.into_iter().flatten().max_by_key(|it| it.peak_bytes);
        row.extend(heaviest.and_then(|it| it.peak_bytes).map(bytes));
        row.extend(heaviest.and_then(|it| it.allocations).map(|count| count.to_string()));
        rows.push(row);
    }
    let mut header = [&["Contender"], &cases[..], &["Growth", "Peak", "Allocations"]].concat();
    header.truncate(rows.iter().map(Vec::len).max().unwrap_or(0));
    table(1, &header, &rows)
}

/// A row for each of the `RATIOS` that this group has, if it has any.
fn ratios(run: &Run, group: &str) -> Option<String> {
    let cases = run.cases(group);
    let mut rows = Vec::new();
    for [slow, fast] in RATIOS {
        let cell =
            |case| Some(ratio(run.find([group, case, slow])?, run.find([group, case, fast])?));
        let cells: Vec<_> = cases.iter().copied().map(cell).collect();
        if cells.iter().any(Option::is_some) {
            let cells = cells.into_iter().map(Option::unwrap_or_default);
            rows.push([format!("`{slow}` ÷ `{fast}`")].into_iter().chain(cells).collect());
        }
    }
    (!rows.is_empty()).then(|| table(1, &[&["Ratio"], &cases[..]].concat(), &rows))
}

/// One time divided by another, with its interval if the two took turns.
fn ratio(slow: &Measurement, fast: &Measurement) -> String {
    // The timing loop itself takes a nanosecond or two, so a shorter time counts as this much.
    const SHORTEST_NS: f64 = 5.0;
    match slow.divided_by(fast) {
        _ if fast.median_ns < SHORTEST_NS => {
            format!("over {}×", figure(slow.median_ns / SHORTEST_NS))
        }
        Some(ratio) => ratio.to_string(),
        None => format!("{}×", figure(slow.median_ns / fast.median_ns)),
    }
}

/// How the times in `now` differ from those in `before`. There are no verdicts, because the two runs
/// were not timed in turn.
pub fn changes(before: &Run, now: &Run) -> String {
    let mut rows = Vec::new();
    for result in &now.results {
        let Some(old) = before.find(result.key()) else { continue };
        let change = format!("{:+.0}%", (result.median_ns / old.median_ns - 1.0) * 100.0);
        rows.push(vec![
            result.key().join(" "),
            time(old.median_ns),
            time(result.median_ns),
            change,
        ]);
    }
    let table = table(1, &["Row", "Before", "Now", "Change"], &rows);
    format!(
        "The run has no source beside it, so there are no verdicts. It ran on\n{}.\n\n{table}",
        before.machine
    )
}
