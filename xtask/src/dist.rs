//! `cargo xtask dist`: the page, the command, the wheel, the labs and the lessons, for a class.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::web;
use crate::workspace::{Workspace, build_program};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const PYTHON_IN_A_VENV: &str = if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" };

pub fn run(workspace: &Workspace) -> Result<()> {
    let sh = &workspace.shell;
    // Find out about a missing tool now, and not after minutes of building.
    web::check_tools(sh)?;
    cmd!(sh, "{PYTHON} -c 'import sys, ensurepip, venv; sys.exit(sys.version_info < (3, 11))'")
        .quiet()
        .ignore_stderr()
        .run()
        .ok()
        .context("the wheel needs Python 3.11 or later, with venv")?;

    let page = web::build(workspace)?;
    let command = build_program(cmd!(sh, "cargo build --locked --release --package cards-cli"))?;
    let lesson = build_program(cmd!(sh, "cargo build --locked --release --package lessons"))?;
    let scratch = tempfile::tempdir()?;
    let python = new_python(sh, &scratch.path().join("python"))?;
    let wheel = build_wheel(sh, &python, &scratch.path().join("wheel"))?;
    cmd!(sh, "{python} -m pip install --quiet --disable-pip-version-check {wheel}").run()?;

    // Only now, so that a failed build leaves the last hand-out whole.
    let folder = workspace.target.join("dist");
    sh.remove_path(&folder)?;
    sh.create_dir(&folder)?;
    for file in [&page, &command, &lesson, &wheel] {
        sh.copy_file(file, &folder)?;
    }
    for file in ["LICENSE-MIT", "LICENSE-APACHE"] {
        sh.copy_file(file, &folder)?;
    }
    cmd!(sh, "{python} -m cardlab lab {folder}").run()?;
    cmd!(sh, "{lesson} start all {folder}/lessons").run()?;
    sh.write_file(folder.join("README.txt"), instructions(&command, &wheel))?;
    println!("Wrote the hand-out to {}.", folder.display());
    Ok(())
}

/// Makes an environment with the tools that build a wheel, and returns its Python.
fn new_python(sh: &Shell, folder: &Path) -> Result<PathBuf> {
    cmd!(sh, "{PYTHON} -m venv {folder}").run()?;
    let python = folder.join(PYTHON_IN_A_VENV);
    let tools = if cfg!(target_os = "linux") { "maturin[zig]" } else { "maturin" };
    let versions = "crates/cards-py/requirements.txt";
    cmd!(sh, "{python} -m pip install --quiet --disable-pip-version-check -c {versions} {tools}")
        .run()?;
    Ok(python)
}

/// On Linux, zig links against an old glibc, so that the wheel installs on other distributions too.
fn build_wheel(sh: &Shell, python: &Path, empty_folder: &Path) -> Result<PathBuf> {
    let mut build = cmd!(sh, "{python} -m maturin build --release --locked --out {empty_folder}")
        .args(["--manifest-path", "crates/cards-py/Cargo.toml"])
        .env("PYO3_PYTHON", python);
    if cfg!(target_os = "linux") {
        build = build
            .args(["--zig", "--compatibility", "manylinux2014"])
            .env("CARGO_ZIGBUILD_PYTHON_PATH", python);
    }
    build.run()?;
    sh.read_dir(empty_folder)?.pop().context("maturin built no wheel")
}

fn instructions(command: &Path, wheel: &Path) -> String {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let command = name(command);
    let wheel = name(wheel);
    let system = format!("{} on {}", std::env::consts::OS, std::env::consts::ARCH);
    format!(
        "Card tricks and puzzles\n\
         \n\
         The page      Open cards.html in a browser, on any device. It needs no network.\n\
         The command   Run ./{command} heap play, or ./{command} --help.\n\
         Python        Open heap_trick.ipynb, two_sided_cards.ipynb or puzzles.ipynb in Jupyter,\n\
         \x20             with Python 3.11 or later. The first cell installs the wheel beside it,\n\
         \x20             {wheel}\n\
         Rust and C++  Take a file from starters, and follow the comment at its top.\n\
         Design        Read lessons/1-rules/README.md, and then run ./lesson check lessons/1-rules.\n\
         \x20             There are seven lessons, and they need Rust.\n\
         \n\
         The commands and the wheel were built for {system}.\n"
    )
}
