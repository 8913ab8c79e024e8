//! `cargo xtask bench`: `build` and `measure` make a run, and the other modules report on it.

mod build;
mod functions;
mod headline;
mod measure;
mod plots;
mod python;
mod quality;
mod report;
mod speed_up;
mod targets;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use fair_race::report::Run;
use fair_race::suite::{changes, changes_in_turn};
use xshell::cmd;

use crate::workspace::Workspace;
use build::Build;
use python::Python;

/// Run the benchmarks and the Python peers; write results and plots under target/bench
#[derive(clap::Args)]
pub struct Args {
    /// Run only this group, such as heap or pairs
    group: Option<String>,
    /// Take fewer sizes and fewer laps
    #[arg(long)]
    quick: bool,
    /// Keep this run, and its built benchmark, under a name
    #[arg(long, value_name = "NAME")]
    save: Option<String>,
    /// Time a run that was kept and this one in turn, and show what changed
    #[arg(long, value_name = "NAME")]
    against: Option<String>,
    /// Write a full run's figures into the READMEs
    #[arg(long, conflicts_with_all = ["group", "quick"])]
    publish: bool,
}

impl Args {
    pub fn run(self, workspace: &Workspace) -> Result<()> {
        let sh = &workspace.shell;
        let group = self.group.as_deref();

        // Find out about a bad name now, and not after minutes of measuring.
        let save_as = self.save.as_ref().map(|name| saved(workspace, name)).transpose()?;
        let mut earlier = None;
        if let Some(name) = &self.against {
            let path = saved(workspace, name)?;
            let run =
                Run::load(&path).context("cannot open the saved run; make one with --save")?;
            earlier = Some((run, Build::find(build_beside(&path))));
        }

        let python = Python::find(sh, group)?;
        say_what_is_left_out(&python);
        ensure!(
            !self.publish || python.left_out.is_empty(),
            "--publish needs every contender; pip install -r benches/peers/requirements.txt"
        );

        let folder = sh.create_dir(workspace.target.join("bench"))?;
        let scratch = tempfile::tempdir_in(&folder)?;
        let build = Build::make(sh, &scratch.path().join("build"), "release", &python, group)?;
        let run = measure::measure(sh, &build, group, self.quick)?;
        run.save(&folder.join("results.json"))?;
        plots::draw_all(&run, &folder)?;

        println!("\n{}", report::for_terminal(&run));
        if let Some((old_run, old_build)) = earlier {
            let changes = compare(&old_run, old_build, &run, &build)?;
            println!("### Against the saved run\n\n{changes}");
        }
        if let Some(path) = save_as {
            build.keep_as(&build_beside(&path))?;
            run.save(&path)?;
        }
        say_what_is_left_out(&python);
        println!("The plots and results.json are in {}", folder.display());
        if self.publish { publish(workspace, &run) } else { Ok(()) }
    }
}

/// Checks that every contender still runs and gives the right answer. Nothing is timed, so it uses
/// the tests' profile, which is mostly built already.
pub fn run_each_once(workspace: &Workspace) -> Result<()> {
    let sh = &workspace.shell;
    let python = Python::find(sh, None)?;
    say_what_is_left_out(&python);
    let scratch = tempfile::tempdir()?;
    measure::check(&Build::make(sh, scratch.path(), "dev", &python, None)?)?;
    Ok(cmd!(sh, "cargo test --package benches --bench learner").run()?)
}

fn compare(old_run: &Run, old_build: Option<Build>, run: &Run, build: &Build) -> Result<String> {
    if let Some(old_build) = old_build {
        return Ok(changes_in_turn(old_run, run, || old_build.command(), || build.command())?);
    }
    Ok(format!(
        "There are no verdicts, because that run was saved without its built benchmark. The two\n\
         cannot be timed in turn, and a machine's speed drifts between runs. It ran on\n{}.\n\n{}",
        old_run.machine,
        changes(old_run, run)
    ))
}

fn say_what_is_left_out(python: &Python) {
    for contender in &python.left_out {
        eprintln!("Left out: {contender}");
    }
}

fn saved(workspace: &Workspace, name: &str) -> Result<PathBuf> {
    let is_plain =
        !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
    ensure!(is_plain, "{name:?} cannot name a run; use letters, digits, dots and dashes");
    Ok(workspace.target.join(format!("bench/saved/{name}.json")))
}

/// Where a saved run's built benchmark is kept.
fn build_beside(saved_run: &Path) -> PathBuf {
    saved_run.with_extension("build")
}

fn publish(workspace: &Workspace, run: &Run) -> Result<()> {
    let sh = &workspace.shell;
    plots::draw_all(run, &sh.create_dir("benches/figures")?)?;
    for (page, figures) in [
        ("benches/README.md", report::for_benchmarks_page(run)),
        ("README.md", report::for_front_page(run)),
    ] {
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
