//! Every check but the tests, quickest first.

use anyhow::Result;
use xshell::cmd;

use crate::workspace::Workspace;
use crate::{bench, check, standalone};

pub fn run(workspace: &Workspace) -> Result<()> {
    let sh = &workspace.shell;
    check::lint(workspace, &["--workspace".to_owned()])?;
    cmd!(sh, "cargo doc --locked --workspace --all-features --no-deps")
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()?;
    standalone::check_feature_sets(workspace)?;
    standalone::check_without_the_club(workspace)?;
    standalone::check_no_std(workspace)?;
    standalone::check_packages(workspace)?;
    bench::run_each_once(workspace)
}
