//! A benchmark that is compiled once, and then linked again with its functions in other orders.
//!
//! rustc is asked to keep its object files and to print the linker's command line. Running that
//! line again takes a fraction of a second, where compiling takes many seconds.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};

use serde::Deserialize;

use crate::Error;
use crate::console::remark;
use crate::peer::Peer;
use crate::plan::{MARKER, Plan, ROLE, Role};

/// Its fields are read from cargo's message about the program that it built.
#[derive(Deserialize)]
pub struct Build {
    executable: PathBuf,
    manifest_path: PathBuf,
    fresh: bool,
    /// The words of the linker's command line, such as `LC_ALL=C cc main.o`, if it can shuffle.
    #[serde(skip)]
    linker: Option<Vec<String>>,
}

impl Build {
    /// Runs a `cargo rustc` that builds one benchmark.
    pub fn compile(mut cargo: Command) -> Result<Self, Error> {
        cargo.arg("--message-format=json-render-diagnostics");
        cargo.args(["--", "-Csave-temps", "--print=link-args"]);
        let mut build = Self::run_cargo(&mut cargo)?;
        if build.fresh {
            // Nothing was linked, so nothing was printed. Without its program, cargo links again.
            let program = &build.executable;
            fs::remove_file(program).map_err(|cause| Error::file(program, cause))?;
            build = Self::run_cargo(&mut cargo)?;
        }
        if !build.can_shuffle() || build.link(1).is_err() {
            build.linker = None;
            remark("This linker cannot shuffle, as lld can, so a verdict needs a gap of over 25%.");
        }
        Ok(build)
    }

    fn run_cargo(cargo: &mut Command) -> Result<Self, Error> {
        let failure = || Error::Build("cargo could not build the benchmark".into());
        let output = cargo.output().ok().filter(|it| it.status.success()).ok_or_else(failure)?;
        let printed = String::from_utf8_lossy(&output.stdout);
        let build = printed.lines().rev().find_map(|line| serde_json::from_str(line).ok());
        let linker = printed.lines().rfind(|line| !line.starts_with('{')).and_then(shlex::split);
        Ok(Self { linker, ..build.ok_or_else(failure)? })
    }

    pub fn can_shuffle(&self) -> bool {
        self.linker.is_some()
    }

    /// Links the program in the order that `seed` gives, in place of the last order. Returns its path.
    fn link(&self, seed: u32) -> Result<PathBuf, Error> {
        let Some(words) = &self.linker else { return Ok(self.executable.clone()) };
        let program = self.executable.with_extension("shuffled");
        let _ = fs::remove_file(&program);
        let mut linker = Command::new("env");
        linker.args(words).arg(format!("-Wl,--strip-debug,--shuffle-sections=.text*={seed}"));
        match linker.arg("-o").arg(&program).output() {
            Ok(output) if output.status.success() && program.exists() => Ok(program),
            _ => Err(Error::Build(format!("cannot link {}", program.display()))),
        }
    }

    /// Checks every race. Returns their plans, and how the benchmark ended.
    pub fn plans(&self, filter: &[String], slack: u32) -> Result<(Vec<Plan>, ExitStatus), Error> {
        let mut command = self.command(self.executable.clone(), &Role::Check { slack });
        let output = command.args(filter).stderr(Stdio::inherit()).output();
        let output = output.map_err(|cause| Error::file(&self.executable, cause))?;
        let mut plans: Vec<Plan> = Vec::new();
        let printed = String::from_utf8_lossy(&output.stdout);
        for json in printed.lines().filter_map(|line| line.strip_prefix(MARKER)) {
            let plan: Plan = serde_json::from_str(json).map_err(Error::other_release)?;
            if plans.iter().any(|other| other.race == plan.race) {
                return Err(Error::SameName(plan.race));
            }
            plans.push(plan);
        }
        Ok((plans, output.status))
    }

    /// Starts the link order that `seed` gives, ready to time one race.
    pub fn serve(&self, race: &str, seed: u32) -> Result<Peer, Error> {
        let mut command = self.command(self.link(seed)?, &Role::Serve { race: race.into() });
        Peer::start(&mut command, MARKER).map_err(Error::Build)
    }

    /// Runs a program as cargo would. With `--test`, a benchmark that is no race times nothing.
    fn command(&self, program: PathBuf, role: &Role) -> Command {
        let package = self.manifest_path.with_file_name("");
        let mut command = Command::new(program);
        command.arg("--test").current_dir(&package).env("CARGO_MANIFEST_DIR", package);
        command.env(ROLE, serde_json::json!(role).to_string());
        command
    }
}
