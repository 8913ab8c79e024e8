//! The quick check, for everyday use.

use anyhow::Result;
use xshell::cmd;

use crate::layers;
use crate::workspace::Workspace;

/// The everyday check: formatting, layers, lints and the Rust tests
#[derive(clap::Args)]
pub struct Args {
    /// Lint and test only these crates [default: all of them]
    #[arg(value_name = "CRATE")]
    crates: Vec<String>,
}

impl Args {
    pub fn run(self, workspace: &Workspace) -> Result<()> {
        let packages = if self.crates.is_empty() {
            vec!["--workspace".to_owned()]
        } else {
            self.crates.iter().map(|name| format!("--package={name}")).collect()
        };
        lint(workspace, &packages)?;
        Ok(cmd!(workspace.shell, "cargo test --locked --quiet {packages...}").run()?)
    }
}

/// Checks the formatting and the layers, and runs clippy on the crates that Cargo's flags choose.
pub fn lint(workspace: &Workspace, packages: &[String]) -> Result<()> {
    let sh = &workspace.shell;
    cmd!(sh, "cargo fmt --all --check").run()?;
    layers::run(workspace)?;
    cmd!(sh, "cargo clippy --locked {packages...} --all-targets --all-features -- -D warnings")
        .run()?;
    Ok(())
}
