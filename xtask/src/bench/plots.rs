//! Which plots there are: the headline, and one for each group that has a series of sizes.

use std::path::Path;

use anyhow::Result;
use fair_race::report::{Run, plot};

use super::functions::label;

/// The headline's contenders, and what each is called.
const HEADLINE: [(&str, &str); 4] = [
    ("steps", "Step by step: make_heaps, collect_heaps"),
    ("run-fresh", "Tuned: run"),
    ("mrun", "By the maths: mrun"),
    ("closed-form", "From a position: closed_form"),
];

pub fn draw_all(run: &Run, folder: &Path) -> Result<()> {
    for group in run.groups() {
        let mut lines = Vec::new();
        for contender in run.contenders(group) {
            lines.push((label(group, contender).replace('`', ""), run.series(group, contender)));
        }
        let title = format!("{group}: median time against size");
        plot(&folder.join(format!("{group}.svg")), &title, "size", &lines)?;
    }

    let lines = HEADLINE.map(|(contender, label)| (label.into(), run.series("heap", contender)));
    Ok(plot(&folder.join("headline.svg"), "Three rounds of the heap trick", "cards", &lines)?)
}
