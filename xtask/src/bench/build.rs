//! A built benchmark: a folder with everything that is timed, which still runs when the code changes.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::python::Python;
use crate::workspace::build_program;

pub struct Build {
    pub folder: PathBuf,
}

impl Build {
    /// Builds into `folder`, with this Cargo profile, what this group needs, or what all of them do.
    pub fn make(
        sh: &Shell,
        folder: &Path,
        profile: &str,
        python: &Python,
        group: Option<&str>,
    ) -> Result<Self> {
        let build = Self { folder: sh.create_dir(folder)? };
        let is_wanted = |name| group.is_none_or(|group| group == name);

        let benchmark =
            cmd!(sh, "cargo bench --no-run --profile {profile} -p benches --bench time");
        sh.copy_file(build_program(benchmark)?, build.program())?;
        if is_wanted("reading") {
            let cards = cmd!(sh, "cargo build --profile {profile} -p cards-cli");
            sh.copy_file(build_program(cards)?, folder)?;
        }
        if python.can_run {
            let peers = sh.create_dir(folder.join("peers"))?;
            for file in sh.read_dir("benches/peers")?.iter().filter(|file| file.is_file()) {
                sh.copy_file(file, &peers)?;
            }
        }
        if is_wanted("cardlab") && python.can_run_all("cardlab") {
            build_cardlab(sh, &folder.join("package"), profile)?;
        }
        Ok(build)
    }

    /// The build in this folder, if there is one.
    pub fn find(folder: PathBuf) -> Option<Self> {
        Some(Self { folder }).filter(|build| build.program().exists())
    }

    /// A command that starts the benchmark.
    pub fn command(&self) -> Command {
        let mut command = Command::new(self.program());
        // A copy has no checkout in which criterion could look for a folder of its own.
        command
            .env("BENCH_BUILD", &self.folder)
            .env("CRITERION_HOME", self.folder.join("criterion"));
        command
    }

    /// Moves the build to this folder, in place of any that was there.
    pub fn keep_as(self, folder: &Path) -> Result<()> {
        if folder.exists() {
            fs::remove_dir_all(folder)?;
        }
        fs::create_dir_all(folder.with_file_name(""))?;
        Ok(fs::rename(self.folder, folder)?)
    }

    fn program(&self) -> PathBuf {
        self.folder.join(format!("time{EXE_SUFFIX}"))
    }
}

/// Builds the Python package from this checkout, since a copy that is installed may be older.
fn build_cardlab(sh: &Shell, folder: &Path, profile: &str) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let wheels = scratch.path();
    let manifest = "crates/cards-py/Cargo.toml";
    cmd!(sh, "python3 -m maturin build --profile {profile} -m {manifest} --out {wheels}").run()?;
    let wheel = sh.read_dir(wheels)?.pop().context("maturin built no wheel")?;
    Ok(cmd!(sh, "python3 -m zipfile --extract {wheel} {folder}").quiet().run()?)
}
