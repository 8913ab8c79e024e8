//! The promises to those who depend on one library: the oldest Rust that builds it, and that
//! programs written against a release still compile.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use crate::workspace::Workspace;

/// The latest release, and the libraries that it had.
const RELEASE: &str = "670638a";
const RELEASED: [&str; 6] =
    ["deck-types", "heap-trick", "cards-core", "puzzles", "club-files", "cards-report"];

/// Check that the `no_std` libraries build on the oldest Rust that they declare, and that the
/// released libraries' API has only grown. This needs cargo-semver-checks
#[derive(clap::Args)]
pub struct Args {
    /// The folder that holds that Rust's `cargo` and `rustc`
    oldest_rust: PathBuf,
}

impl Args {
    pub fn run(self, workspace: &Workspace) -> Result<()> {
        check_history(workspace, RELEASE)?;
        check_oldest_rust(workspace, &std::path::absolute(self.oldest_rust)?)?;
        check_api(workspace)
    }
}

/// A shallow clone, or a copy of the files alone, has no release to compare with.
fn check_history(workspace: &Workspace, release: &str) -> Result<()> {
    let look_up = cmd!(workspace.shell, "git cat-file -e {release}");
    look_up.quiet().ignore_stderr().run().with_context(|| {
        format!(
            "the API is compared with the release at commit {release}, which is not in this \
             checkout's history. Use a full clone, or run `git fetch --unshallow`"
        )
    })
}

fn check_oldest_rust(workspace: &Workspace, folder: &Path) -> Result<()> {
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

fn check_api(workspace: &Workspace) -> Result<()> {
    let packages = RELEASED.map(|name| format!("--package={name}"));
    cmd!(
        workspace.shell,
        "cargo semver-checks --baseline-rev {RELEASE} --release-type minor --all-features {packages...}"
    )
    // Each version of each library is built apart. This lets them share their dependencies' builds.
    .env("CARGO_BUILD_BUILD_DIR", workspace.target.join("semver-checks-build"))
    .run()?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_release_that_is_not_in_the_history_is_named_with_the_remedy() {
        let error = check_history(&Workspace::open().unwrap(), "0000000").unwrap_err().to_string();
        assert!(error.contains("commit 0000000") && error.contains("git fetch --unshallow"));
    }
}
