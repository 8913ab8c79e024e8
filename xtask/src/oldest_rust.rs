//! Do the `no_std` libraries build with the oldest Rust that their manifests name?

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use crate::workspace::Workspace;

/// Check that the `no_std` libraries build with the oldest Rust that they declare
#[derive(clap::Args)]
pub struct Args {
    /// The folder that holds that Rust's `cargo` and `rustc`
    folder: PathBuf,
}

impl Args {
    pub fn run(self, workspace: &Workspace) -> Result<()> {
        let folder = std::path::absolute(self.folder)?;
        let sh = &workspace.shell;
        let cargo = folder.join("cargo");
        let rustc = folder.join("rustc");
        let found = cmd!(sh, "{rustc} --version").read()?;
        for library in workspace.no_std_libraries() {
            let name = library.name.as_str();
            let declared = library.rust_version.as_ref().context("a library declares no Rust")?;
            ensure!(
                found.starts_with(&format!("rustc {}.{}.", declared.major, declared.minor)),
                "{name} declares Rust {declared}, but this is {found}"
            );
            for features in ["--all-features", "--no-default-features"] {
                cmd!(sh, "{cargo} check --locked --package {name} {features}")
                    .env("RUSTC", &rustc)
                    .env("CARGO_TARGET_DIR", workspace.target.join("oldest-rust"))
                    .run()?;
            }
        }
        Ok(())
    }
}
