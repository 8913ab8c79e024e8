//! `cargo xtask bench`: `criterion` and `races` make a run, and `report` writes it up.

mod criterion;
mod keys;
mod races;
mod report;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use fair_race::report::Run;
use xshell::{Shell, cmd};

use crate::workspace::Workspace;

/// The groups that have a criterion benchmark as well as races.
const PUZZLES: [&str; 4] = ["heap", "advice", "gibonacci", "pairs"];

/// Run the criterion benchmarks and the races; write results and plots under target/bench
#[derive(clap::Args)]
pub struct Args {
    /// Run only this group
    #[arg(value_parser = ["heap", "table", "hand", "advice", "gibonacci", "pairs"])]
    group: Option<String>,
    /// Take fewer sizes, and weigh nothing
    #[arg(long)]
    quick: bool,
    /// Keep this run, and a copy of the source, under a name
    #[arg(long, value_name = "NAME")]
    save: Option<String>,
    /// Time a run that was kept and this one in turn, and show what changed
    #[arg(long, value_name = "NAME")]
    against: Option<String>,
    /// Write a full run's figures into the README and benches/FIGURES.md
    #[arg(long, conflicts_with_all = ["group", "quick"])]
    publish: bool,
}

impl Args {
    pub fn run(self, workspace: &Workspace) -> Result<()> {
        let sh = &workspace.shell;
        let group = self.group.as_deref().unwrap_or("");
        let folder = sh.create_dir(workspace.target.join("bench"))?;
        // Find out about a bad name now, and not after minutes of measuring.
        let save_as = self.save.map(|name| saved(&folder, &name)).transpose()?;
        let against = self.against.map(|name| saved(&folder, &name)).transpose()?;
        let old_run = against.as_deref().map(Run::load).transpose();
        let old_run = old_run.context("cannot open the saved run; make one with --save")?;
        let old_source = against.map(|run| run.with_extension("source").join("Cargo.toml"));
        let old_source = old_source.filter(|manifest| manifest.exists());
        let has_all_peers = races::find_python(sh)?;
        ensure!(has_all_peers || !self.publish, "--publish needs Python and numpy");
        let _quick = self.quick.then(|| sh.push_env("BENCH_QUICK", "1"));

        let mut results = Vec::new();
        for puzzle in PUZZLES.into_iter().filter(|puzzle| puzzle.starts_with(group)) {
            results.extend(criterion::measure(sh, puzzle, self.quick)?);
        }
        let (runs, verdicts) = races::measure(workspace, group, old_source.as_deref(), self.quick)?;
        let machine = format!("{}, {}", runs[0].machine, versions(sh)?);
        results.extend(runs.into_iter().flat_map(|run| run.results));
        let run = Run::new(machine, results);
        let keyed = keys::with_keys(run.clone());
        keyed.save(&folder.join("results.json"))?;
        report::draw_plots(&run, &folder)?;

        println!("{}", report::figures(&run, false));
        if old_source.is_some() {
            println!("## Changes\n{}", String::from_utf8_lossy(&verdicts.stdout));
        } else if let Some(old_run) = old_run {
            println!("## Changes\n\n{}", report::changes(&old_run, &keyed));
        }
        if let Some(path) = save_as {
            copy_source(sh, &path.with_extension("source"))?;
            keyed.save(&path)?;
        }
        println!("The plots and results.json are in {}", folder.display());
        ensure!(verdicts.status.success(), "a row is slower than in the saved run, or has failed");
        if self.publish { publish(sh, &run) } else { Ok(()) }
    }
}

/// Checks that every benchmark still runs and gives the right answers. Nothing is timed, so this
/// uses what `cargo test --workspace` has built.
pub fn run_each_once(workspace: &Workspace) -> Result<()> {
    let sh = &workspace.shell;
    races::find_python(sh)?;
    Ok(cmd!(sh, "cargo test --locked --workspace --bench *").env("BENCH_QUICK", "1").run()?)
}

fn saved(folder: &Path, name: &str) -> Result<PathBuf> {
    let is_plain = name.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
    ensure!(is_plain && !name.is_empty(), "{name:?} cannot name a run; use letters and digits");
    Ok(folder.join(format!("saved/{name}.json")))
}

/// Replaces the contents of `folder` with the files that git does not ignore.
fn copy_source(sh: &Shell, folder: &Path) -> Result<()> {
    let files = cmd!(sh, "git ls-files -z --cached --others --exclude-standard").read()?;
    sh.remove_path(folder)?;
    for file in files.split_terminator('\0').filter(|file| sh.path_exists(file)) {
        sh.write_file(folder.join(file), sh.read_binary_file(file)?)?;
    }
    Ok(())
}

fn versions(sh: &Shell) -> Result<String> {
    let rustc = cmd!(sh, "rustc --version").read()?;
    let script =
        "import sys, numpy; print(f', Python {sys.version.split()[0]}, numpy', numpy.__version__)";
    let python = cmd!(sh, "python3 -c {script}").ignore_stderr().read().unwrap_or_default();
    Ok(format!("{}{python}", rustc.split(" (").next().unwrap_or_default()))
}

fn publish(sh: &Shell, run: &Run) -> Result<()> {
    const START: &str = "<!-- Written by `cargo xtask bench --publish`, from here -->\n";
    const END: &str = "<!-- to here. -->\n";
    const PLOT: &str = "![The time of the heap trick against the size of the deck]\
                        (benches/figures/criterion-heap.svg)";
    sh.remove_path("benches/figures")?;
    report::draw_plots(run, &sh.create_dir("benches/figures")?)?;
    let front_page = format!("{}\n{PLOT}\n", report::headline(run));
    let whole_page = report::figures(run, true);
    for (page, figures) in [("README.md", front_page), ("benches/FIGURES.md", whole_page)] {
        let text = sh.read_file(page)?;
        let (before, rest) = text.split_once(START).context("a page lacks its first marker")?;
        let (_, after) = rest.split_once(END).context("a page lacks its second marker")?;
        sh.write_file(page, format!("{before}{START}\n{figures}\n{END}{after}"))?;
    }
    Ok(())
}
