//! Runs the races in `benches/races` with `cargo race`, and reads their results.

use std::path::Path;
use std::process::{Command, Output, Stdio};

use anyhow::{Result, ensure};
use fair_race::report::Run;
use xshell::{Shell, cmd};

use crate::workspace::Workspace;

/// The name of each race starts with that of its group.
const RACES: &str = "heap-3 heap-5 heap-27 heap-999 table hand-visible hand-maximum hand-valid advice gibonacci pairs";

/// Tells the races which Python contenders can run here, and says which cannot. Returns whether
/// all of them can.
pub fn find_python(sh: &Shell) -> Result<bool> {
    let is_recent = "import sys; sys.exit(sys.version_info < (3, 11))";
    if cmd!(sh, "python3 -c {is_recent}").quiet().run().is_err() {
        eprintln!("Left out: every numpy and Python row, as there is no python3 of 3.11 or later");
        return Ok(false);
    }
    let listed = cmd!(sh, "python3 -B benches/peers/run.py").output()?;
    sh.set_var("BENCH_PYTHON", String::from_utf8(listed.stdout)?);
    eprint!("{}", String::from_utf8_lossy(&listed.stderr));
    Ok(listed.stderr.is_empty())
}

/// Times the races that start with `group`, in turn with those of the workspace `against` if there
/// is one. Returns a run for each race, and how `cargo race` ended.
pub fn measure(
    workspace: &Workspace,
    group: &str,
    against: Option<&Path>,
    is_quick: bool,
) -> Result<(Vec<Run>, Output)> {
    let sh = &workspace.shell;
    let races = RACES.split(' ').filter(|race| race.starts_with(group));
    let files: Vec<_> =
        races.map(|it| workspace.target.join(format!("fair-race/{it}.json"))).collect();
    files.iter().try_for_each(|file| sh.remove_path(file))?;

    let choice = ["--package=benches", "--bench=races", &format!("^{group}")];
    let mut race = Command::from(cmd!(sh, "cargo run --quiet --package=fair-race -- {choice...}"));
    race.args(is_quick.then_some("--sample-size=3"));
    match against {
        Some(manifest) => race.args(["--patience=30", "--against"]).arg(manifest),
        None => race.arg("--patience=0"),
    };
    let output = race.stderr(Stdio::inherit()).output()?;
    let may_be_slower = against.is_some() && output.status.code() == Some(1);
    ensure!(output.status.success() || may_be_slower, "a race failed");
    if !is_quick {
        cmd!(sh, "cargo bench --features fair-race/memory {choice...}").ignore_stdout().run()?;
    }
    Ok((files.iter().map(|file| Run::load(file)).collect::<Result<_, _>>()?, output))
}
