//! `cargo xtask web`: the libraries to WebAssembly, that to JavaScript, and both into one file.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::workspace::{Workspace, build_file};

const CRATE: &str = "crates/cards-web";
const WASM: &str = "wasm32-unknown-unknown";
const OLDEST_NODE: u32 = 20;
/// Small enough to send by email.
const MOST_BYTES: u64 = 4_000_000;
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// Builds the page, and returns its path.
pub fn build(workspace: &Workspace) -> Result<PathBuf> {
    let sh = &workspace.shell;
    check_tools(sh)?;
    let folder = sh.create_dir(workspace.target.join("web"))?;
    let wasm = build_file(
        cmd!(sh, "cargo build --locked --package cards-web --profile web --target {WASM}"),
        "wasm",
    )?;

    let _inside = sh.push_dir(CRATE);
    install_packages(sh)?;
    let bindgen = ["--bin=bindgen", "--no-default-features", "--features=bindgen"];
    // It runs for only a few seconds, so to optimise it would cost more time than it saves.
    cmd!(sh, "cargo run --locked --package xtask {bindgen...} -- {wasm} built")
        .envs([("CARGO_PROFILE_DEV_OPT_LEVEL", "0"), ("CARGO_PROFILE_DEV_DEBUG", "false")])
        .run()?;
    let page = folder.join("cards.html");
    cmd!(sh, "node bundle.js {page}").run()?;

    let bytes = page.metadata()?.len();
    ensure!(bytes < MOST_BYTES, "the page has {bytes} bytes, past its limit of {MOST_BYTES}");
    println!("Wrote {} ({:.1} MB).", page.display(), bytes as f64 / 1e6);
    Ok(page)
}

/// The two things that this cannot fetch for itself.
pub fn check_tools(sh: &Shell) -> Result<()> {
    let libraries = cmd!(sh, "rustc --print target-libdir --target {WASM}").read()?;
    ensure!(
        Path::new(&libraries).is_dir(),
        "the page needs Rust's WebAssembly target; run `rustup target add {WASM}`"
    );
    let needs_node = format!("the page needs Node {OLDEST_NODE} or later");
    let version = cmd!(sh, "node --version").read().ok().context(needs_node.clone())?;
    let major = version.trim_start_matches('v').split('.').next().unwrap_or_default();
    ensure!(
        major.parse().is_ok_and(|major: u32| major >= OLDEST_NODE),
        "{needs_node}, not {version}"
    );
    Ok(())
}

/// Installs what the lock file pins, unless just that is installed already.
fn install_packages(sh: &Shell) -> Result<()> {
    const INSTALLED: &str = "node_modules/.installed-lock.json";
    let lock = sh.read_file("package-lock.json")?;
    if sh.read_file(INSTALLED).ok().as_ref() != Some(&lock) {
        cmd!(sh, "{NPM} ci --include=dev --ignore-scripts --no-audit --no-fund").run()?;
        sh.write_file(INSTALLED, lock)?;
    }
    Ok(())
}
