//! How students' code is compiled.
//!
//! The check calls `rustc` itself. Through Cargo, a student's manifest, build script and settings
//! could change what is checked, and a shared `target` folder could mix up two students' crates.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use crate::files::{self, Files};
use crate::process;

const TIME_TO_COMPILE: Duration = Duration::from_mins(2);
const TIME_TO_BUILD_SERDE: Duration = Duration::from_mins(20);

#[derive(Clone)]
pub struct Compiler {
    rustc: PathBuf,
    /// The flags with which `rustc` finds serde, if it is needed.
    serde: Vec<String>,
}

impl Compiler {
    pub fn find() -> Result<Self> {
        // Go past rustup, which would obey a `rust-toolchain.toml` in a student's folder.
        let sysroot =
            process::run(Command::new("rustc").arg("--print=sysroot"), "", TIME_TO_COMPILE)
                .and_then(process::Output::succeeded)
                .context("the check needs Rust, and cannot run `rustc`")?;
        let rustc = Path::new(sysroot.stdout.trim()).join("bin/rustc");
        Ok(Self { rustc, serde: Vec::new() })
    }

    /// The same compiler, with the serde that `manifest` asks for.
    pub fn with_serde(&self, manifest: String) -> Result<Self> {
        Ok(Self { serde: build_serde(manifest).context("cannot build serde")?, ..self.clone() })
    }

    /// A command to compile in `project`, with the variables that Cargo would set.
    pub fn rustc(&self, project: &Path, package: &str) -> Command {
        let mut rustc = Command::new(&self.rustc);
        rustc
            .current_dir(project)
            .args(["--edition=2024", "--allow=warnings", "--forbid=unsafe_code"])
            .args(["-Ccodegen-units=1", "-Cstrip=debuginfo"])
            .args(&self.serde)
            .envs([("CARGO_PKG_NAME", package), ("CARGO_PKG_VERSION", "0.0.0")])
            .env("CARGO_MANIFEST_DIR", project);
        rustc
    }
}

/// Runs the compiler. If the code does not compile, the error is what the compiler said.
pub fn compile(rustc: &mut Command) -> Result<()> {
    let output =
        process::run(rustc, "", TIME_TO_COMPILE).context("It does not compile in time.")?;
    if !output.status.success() {
        bail!("{}", output.stderr);
    }
    Ok(())
}

/// Builds serde in a folder that is kept from one check to the next. No student's code goes there.
fn build_serde(manifest: String) -> Result<Vec<String>> {
    let in_home = || Some(env::home_dir()?.join(".cache/cards-lessons"));
    let cache = env::var_os("LESSON_CACHE").map(PathBuf::from).or_else(in_home);
    let cache = std::path::absolute(cache.context("set LESSON_CACHE to a folder to keep it in")?)?;
    let project = tempfile::tempdir()?;
    let empty =
        Files::from([("Cargo.toml".into(), manifest.into()), ("src/lib.rs".into(), vec![])]);
    files::write_new(project.path(), &empty)?;

    let build = |offline: &[&str]| {
        let mut cargo = Command::new("cargo");
        cargo.args(["build", "--package=serde", "--package=serde_json", "--manifest-path"]);
        cargo.arg(project.path().join("Cargo.toml")).arg("--target-dir").arg(&cache);
        cargo.args(offline).env("CARGO_PROFILE_DEV_DEBUG", "false");
        process::run(&mut cargo, "", TIME_TO_BUILD_SERDE)?.succeeded()
    };
    build(&["--offline"]).or_else(|_| build(&[]))?;
    let debug = cache.join("debug");
    let debug = debug.display();
    Ok(vec![
        format!("--extern=serde={debug}/libserde.rlib"),
        format!("--extern=serde_json={debug}/libserde_json.rlib"),
        format!("-Ldependency={debug}/deps"),
    ])
}
