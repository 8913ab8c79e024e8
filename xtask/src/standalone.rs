//! Does each crate work for someone who has only that crate?

use std::fmt::Write;

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use crate::workspace::{Workspace, build_program};

/// Each `no_std` library alone: with no features, with each one, and what it pulls in by default.
pub fn check_feature_sets(workspace: &Workspace) -> Result<()> {
    let sh = &workspace.shell;
    for library in workspace.no_std_libraries() {
        let name = library.name.as_str();
        let features =
            library.features.keys().map(String::as_str).filter(|&feature| feature != "default");
        for feature in features.chain([""]) {
            cmd!(sh, "cargo clippy --locked -p {name} --no-default-features --features={feature} -- -D warnings").run()?;
        }
        cmd!(sh, "cargo test --locked --quiet -p {name} --no-default-features").run()?;

        let pulled_in =
            cmd!(sh, "cargo tree --locked -p {name} --edges normal --prefix none").read()?;
        for unwanted in ["clap ", "serde ", "num-bigint ", "rand_chacha "] {
            ensure!(
                !pulled_in.lines().any(|line| line.starts_with(unwanted)),
                "{name} pulls in {unwanted}"
            );
        }
    }
    Ok(())
}

/// Builds the command without its `club` feature, and checks that no crate of the club is left in it.
pub fn check_without_the_club(workspace: &Workspace) -> Result<()> {
    let sh = &workspace.shell;
    let plain_command = ["--locked", "--package=cards-cli", "--no-default-features"];
    let pulled_in =
        cmd!(sh, "cargo tree {plain_command...} --edges normal --prefix none").read()?;
    ensure!(!pulled_in.contains("\nclub-"), "the command needs the club's crates");
    cmd!(sh, "cargo clippy {plain_command...} -- -D warnings").run()?;
    let solve = cmd!(sh, "cargo run {plain_command...} -- pairs solve");
    let answer = solve.stdin("4 2 1 2 3 4, 1 3 2 4").read()?;
    ensure!(answer == "true", "without the club, `pairs solve` answers {answer}");
    Ok(())
}

/// A crate with its own panic handler cannot be built if anything under it links `std`.
pub fn check_no_std(workspace: &Workspace) -> Result<()> {
    let sh = &workspace.shell;
    let mut manifest =
        "[package]\nname = 'bare'\nedition = '2024'\n[workspace]\n[dependencies]\n".to_owned();
    let mut source =
        "#![no_std]\n#[panic_handler]\nfn panic(_: &core::panic::PanicInfo) -> ! { loop {} }\n"
            .to_owned();
    for library in workspace.no_std_libraries() {
        let (name, path) = (&library.name, library.manifest_path.with_file_name(""));
        let features =
            Vec::from_iter(library.features.keys().filter(|&key| key != "default" && key != "std"));
        writeln!(
            manifest,
            "{name} = {{ path = '{path}', default-features = false, features = {features:?} }}"
        )?;
        writeln!(source, "pub use {};", name.replace('-', "_"))?;
    }

    let folder = tempfile::tempdir()?;
    sh.copy_file("Cargo.lock", folder.path())?;
    let _inside = sh.push_dir(folder.path());
    sh.write_file("Cargo.toml", manifest)?;
    sh.write_file("src/lib.rs", source)?;
    cmd!(sh, "cargo check")
        .env("CARGO_TARGET_DIR", workspace.target.join("standalone"))
        .run()
        .context("a library needs std")
}

/// Packs the crates, unpacks them elsewhere, and builds and runs `cards` from those files alone.
pub fn check_packages(workspace: &Workspace) -> Result<()> {
    let (sh, folder) = (&workspace.shell, tempfile::tempdir()?);
    let (folder, target) = (folder.path(), workspace.target.join("standalone"));
    let packages: Vec<String> =
        workspace.published().map(|package| format!("--package={}", package.name)).collect();
    // Cargo would verify against stale siblings in an old target folder; the build below verifies.
    cmd!(
        sh,
        "cargo package --locked --allow-dirty --no-verify --target-dir {folder} {packages...}"
    )
    .run()?;

    let _outside = sh.push_dir(folder);
    let mut patches = "[patch.crates-io]\n".to_owned();
    for package in workspace.published() {
        let (name, unpacked) = (&package.name, format!("{}-{}", package.name, package.version));
        cmd!(sh, "tar -xzf package/{unpacked}.crate").run()?;
        std::fs::rename(folder.join(unpacked), folder.join(name.as_str()))?;
        if workspace.libraries().any(|library| library.name == *name) {
            writeln!(patches, "{name}.path = '{name}'")?;
        }
    }
    sh.write_file(".cargo/config.toml", patches)?;
    let cards = build_program(cmd!(
        sh,
        "cargo build --manifest-path cards-cli/Cargo.toml --target-dir {target}"
    ))?;
    let answer = cmd!(sh, "{cards} heap run --json").read()?;
    ensure!(
        serde_json::from_str::<serde_json::Value>(&answer)?["position"] == 10,
        "the packaged command answers {answer}"
    );
    Ok(())
}
