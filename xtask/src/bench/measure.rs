//! Runs a built benchmark, and collects its results.

use std::process::Command;

use anyhow::{Result, ensure};
use fair_race::report::Run;
use xshell::{Shell, cmd};

use super::build::Build;
use super::python;
use crate::workspace::build_program;

const QUICK_LAPS: &str = "40";

/// Times the contenders, and then weighs them in a second build, whose allocator counts.
pub fn measure(sh: &Shell, build: &Build, group: Option<&str>, is_quick: bool) -> Result<Run> {
    let weighing =
        cmd!(sh, "cargo bench --no-run --package benches --bench time --features fair-race/memory");
    let weighing = Command::new(build_program(weighing)?);
    let results = build.folder.join("results.json");

    for mut pass in [build.command(), weighing] {
        pass.args(["--bench", "--output-format", "bencher"]).env("BENCH_RESULTS", &results);
        pass.envs(group.map(|group| ("BENCH_GROUP", group)));
        if is_quick {
            pass.args(["--sample-size", QUICK_LAPS]).env("BENCH_QUICK", "1");
        }
        ensure!(pass.status()?.success(), "the benchmark failed");
    }
    ensure!(results.exists(), "every contender was left out");

    let mut run = Run::load(&results)?;
    run.machine = format!("{}, {}", run.machine, versions(sh)?);
    Ok(run)
}

/// Checks every contender's answers, and times nothing.
pub fn check(build: &Build) -> Result<()> {
    let mut check = build.command();
    check.arg("--test").env("BENCH_QUICK", "1").env("BENCH_SEARCH_SECONDS", "2");
    ensure!(check.status()?.success(), "the benchmark failed");
    Ok(())
}

fn versions(sh: &Shell) -> Result<String> {
    let rustc = cmd!(sh, "rustc --version").read()?;
    let parts = [
        rustc.split(" (").next().map(String::from),
        python::version(sh).map(|version| format!("Python {version}")),
        python::version_of(sh, "numpy").map(|version| format!("numpy {version}")),
        python::version_of(sh, "pandas").map(|version| format!("pandas {version}")),
        python::version_of(sh, "ortools").map(|version| format!("OR-Tools {version}")),
    ];
    Ok(parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
}
