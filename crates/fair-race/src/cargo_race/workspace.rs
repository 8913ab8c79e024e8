//! Asks cargo which benchmarks a workspace holds, and has it build one.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

use super::args::Args;
use super::build::Build;
use crate::Error;

pub struct Workspace {
    pub root: PathBuf,
    pub target: PathBuf,
    /// The folders of the crates that the members depend on by path.
    pub path_dependencies: Vec<PathBuf>,
    benchmarks: Vec<Benchmark>,
}

pub struct Benchmark {
    package: String,
    name: String,
    is_in_default_member: bool,
    has_fair_race: bool,
}

impl Workspace {
    /// Opens the workspace of this manifest, or of the current folder.
    pub fn open(manifest: Option<&Path>) -> Result<Self, Error> {
        let mut cargo = cargo("metadata", manifest);
        let output = cargo.args(["--format-version=1", "--no-deps"]).output().ok();
        let metadata: Value = output
            .and_then(|output| serde_json::from_slice(&output.stdout).ok())
            .ok_or_else(|| Error::Build("cargo could not read the workspace".into()))?;

        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
        let default_members = list(&metadata["workspace_default_members"]);
        let mut benchmarks = Vec::new();
        let mut path_dependencies = Vec::new();
        for package in list(&metadata["packages"]) {
            let dependencies = list(&package["dependencies"]);
            let paths = dependencies.iter().filter_map(|dependency| dependency["path"].as_str());
            path_dependencies.extend(paths.map(PathBuf::from));
            for target in list(&package["targets"]).iter().filter(|it| it["kind"][0] == "bench") {
                benchmarks.push(Benchmark {
                    package: text(&package["name"]),
                    name: text(&target["name"]),
                    is_in_default_member: default_members.contains(&package["id"]),
                    has_fair_race: dependencies.iter().any(|it| it["name"] == "fair-race"),
                });
            }
        }
        let root = text(&metadata["workspace_root"]).into();
        let target = text(&metadata["target_directory"]).into();
        Ok(Self { root, target, path_dependencies, benchmarks })
    }

    /// The benchmarks that were asked for. If none is named, those are all that could be races.
    pub fn choose(&self, args: &Args) -> Result<Vec<&Benchmark>, Error> {
        let mut chosen: Vec<&Benchmark> = self.benchmarks.iter().collect();
        chosen.retain(|benchmark| match &args.packages[..] {
            [] => args.whole_workspace || benchmark.is_in_default_member,
            names => names.contains(&benchmark.package),
        });
        chosen.retain(|benchmark| match &args.benches[..] {
            [] => benchmark.has_fair_race,
            names => names.contains(&benchmark.name),
        });
        for name in args.packages.iter().chain(&args.benches) {
            if !chosen.iter().any(|it| it.package == *name || it.name == *name) {
                return Err(Error::Usage(format!("found no benchmark for the name {name:?}")));
            }
        }
        Ok(chosen)
    }

    pub fn has(&self, wanted: &Benchmark) -> bool {
        self.benchmarks.iter().any(|it| it.package == wanted.package && it.name == wanted.name)
    }

    pub fn build(&self, benchmark: &Benchmark, args: &Args) -> Result<Build, Error> {
        let mut cargo = cargo("rustc", Some(&self.root.join("Cargo.toml")));
        cargo.args(["--package", &benchmark.package, "--bench", &benchmark.name]);
        cargo.args(["--profile", args.profile.as_deref().unwrap_or("bench")]);
        cargo.arg("--target-dir").arg(&self.target).args(&args.for_cargo);
        Build::compile(cargo)
    }
}

/// Cargo runs in the current folder, so every revision gets today's toolchain and `.cargo` folder.
fn cargo(subcommand: &str, manifest: Option<&Path>) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.arg(subcommand).stderr(Stdio::inherit());
    if let Some(manifest) = manifest {
        cargo.arg("--manifest-path").arg(manifest);
    }
    cargo
}
