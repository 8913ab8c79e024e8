//! `cargo xtask bench`: `measure` makes a `run`, and `report`, `compare` and `plot` show it.

mod compare;
mod criterion;
mod measure;
mod plot;
mod report;
mod run;
mod table;
mod targets;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::workspace::Workspace;
use measure::Effort;
use run::Run;

/// Run the benchmarks and the Python peers; write results and plots under target/bench
#[derive(clap::Args)]
pub struct Args {
    /// Run only this group, such as heap or pairs
    group: Option<String>,
    /// Take fewer and shorter samples
    #[arg(long)]
    quick: bool,
    /// Keep this run under a name
    #[arg(long, value_name = "NAME")]
    save: Option<String>,
    /// Compare with a run that was kept
    #[arg(long, value_name = "NAME")]
    against: Option<String>,
    /// Write a full run's figures into the READMEs
    #[arg(long, conflicts_with_all = ["group", "quick"])]
    publish: bool,
}

impl Args {
    pub fn run(self, workspace: &Workspace) -> Result<()> {
        // Find out about a bad name now, and not after minutes of measuring.
        let earlier =
            self.against.as_ref().map(|name| Run::load(&saved(workspace, name)?)).transpose()?;
        let save_as = self.save.as_ref().map(|name| saved(workspace, name)).transpose()?;

        let effort = if self.quick { Effort::Quick } else { Effort::Full };
        let run = measure::measure(workspace, self.group.as_deref(), effort)?;
        let folder = workspace.target.join("bench");
        for path in [folder.join("results.json")].iter().chain(&save_as) {
            run.save(path)?;
        }
        plot::draw_all(&run, &folder)?;

        println!("\n{}", report::whole(&run, false));
        if let Some(earlier) = earlier {
            println!("{}", compare::changes(&earlier, &run));
        }
        println!("The plots and results.json are in {}", folder.display());
        if self.publish { publish(workspace, &run) } else { Ok(()) }
    }
}

/// Checks that every contender still runs and gives the right answer.
pub fn run_each_once(workspace: &Workspace) -> Result<()> {
    measure::measure(workspace, None, Effort::Once).map(drop)
}

fn saved(workspace: &Workspace, name: &str) -> Result<PathBuf> {
    let is_plain =
        !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
    ensure!(is_plain, "{name:?} cannot name a run; use letters, digits, dots and dashes");
    Ok(workspace.target.join(format!("bench/saved/{name}.json")))
}

fn publish(workspace: &Workspace, run: &Run) -> Result<()> {
    let sh = &workspace.shell;
    ensure!(targets::all_measured(run), "some contenders were left out; install python3 and numpy");
    plot::draw_all(run, &sh.create_dir("benches/figures")?)?;
    for (page, figures) in
        [("benches/README.md", report::whole(run, true)), ("README.md", report::brief(run))]
    {
        let text = with_figures(&sh.read_file(page)?, &figures).context(page)?;
        sh.write_file(page, text)?;
    }
    Ok(())
}

/// The page, with what stands between its two markers replaced.
fn with_figures(page: &str, figures: &str) -> Result<String> {
    const START: &str = "<!-- Written by `cargo xtask bench --publish`, from here -->\n";
    const END: &str = "<!-- to here. -->\n";
    let (before, rest) = page.split_once(START).context("the first marker is missing")?;
    let (_, after) = rest.split_once(END).context("the second marker is missing")?;
    Ok(format!("{before}{START}\n{}\n\n{END}{after}", figures.trim()))
}
