//! `cargo xtask lesson` hands its arguments to the `lesson` command, in crates/lessons.

use std::ffi::OsString;
use std::process::Command;

use anyhow::Result;
use xshell::cmd;

use crate::workspace::{Workspace, build_program};

/// List the lessons in modular design, start one, or check students' work
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Args {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

impl Args {
    pub fn run(self, workspace: &Workspace) -> Result<()> {
        let sh = &workspace.shell;
        let lesson = build_program(cmd!(sh, "cargo build --quiet --package lessons"))?;
        // Not through the shell, which is at the workspace's root: paths start where the user is.
        let status = Command::new(lesson)
            .args(self.arguments)
            .env("LESSON_CACHE", workspace.target.join("lessons"))
            .status()?;
        std::process::exit(status.code().unwrap_or(2))
    }
}
