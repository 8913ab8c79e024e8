//! `cargo race` in a project of its own, with git and cargo.
//!
//! The project's benchmark only hands over to this program, so it builds in a moment. A crate of
//! the project says which part to play, and so how slow its contender seems.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use tempfile::TempDir;

use crate::Ended;

crate::tests! {
    unchanged_code_passes_and_slower_code_fails_unless_that_is_allowed,
    code_that_is_wrong_or_no_longer_finishes_fails,
    what_cannot_be_raced_is_an_error,
    without_a_linker_that_shuffles_the_allowance_is_wider,
}

const MANIFEST: &str = r#"
[package]
name = "user"
edition = "2024"
[dependencies]
outside = { path = "../outside" }
[[bench]]
name = "sums"
harness = false
"#;

const BENCHMARK: &str = r#"
fn main() {
    let mut race = std::process::Command::new(std::env::var("PROGRAM").unwrap());
    race.args(std::env::args().skip(1)).env("PART", user::PART);
    std::process::exit(race.status().unwrap().code().unwrap());
}
"#;

/// Does Rust's usual linker shuffle here?
const CAN_SHUFFLE: bool = cfg!(all(target_os = "linux", target_arch = "x86_64"));

struct Project(TempDir);

impl Project {
    /// A project whose one commit has a contender that takes 100 µs.
    fn new() -> Self {
        let project = Self(tempfile::Builder::new().prefix("día y $noche").tempdir().unwrap());
        project.write("../outside/Cargo.toml", "package = { name = 'outside', edition = '2024' }");
        project.write("../outside/src/lib.rs", "");
        project.write("Cargo.toml", MANIFEST);
        project.write("benches/sums.rs", BENCHMARK);
        project.write(".gitignore", "target\nCargo.lock\n");
        project.set_script("100");
        project.git("init");
        project.git("add .");
        project
            .git("-c user.name=A -c user.email=a@example.com -c commit.gpgsign=false commit -mA");
        project
    }

    fn folder(&self) -> PathBuf {
        self.0.path().join("user")
    }

    fn write(&self, path: &str, text: &str) {
        let path = self.folder().join(path);
        fs::create_dir_all(self.folder()).unwrap();
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn set_script(&self, manner: &str) {
        self.write("src/lib.rs", &format!("pub const PART: &str = \"scripted {manner}\";"));
    }

    fn git(&self, args: &str) -> String {
        let mut git = Command::new("git");
        Ended::of(git.args(args.split(' ')).current_dir(self.folder())).says(0, "").printed.clone()
    }

    fn command(&self, args: &str) -> Command {
        let mut race = Command::new(env!("CARGO_BIN_EXE_cargo-race"));
        race.args(["race", "--bench=sums", "--sample-size=1"]).args(args.split(' '));
        race.env("PROGRAM", env::current_exe().unwrap()).env("CARGO_TARGET_DIR", "target");
        race.current_dir(self.folder());
        race
    }

    fn race(&self, args: &str) -> Ended {
        Ended::of(&mut self.command(args))
    }
}

fn unchanged_code_passes_and_slower_code_fails_unless_that_is_allowed() {
    let project = Project::new();
    project.race("/script/ --against HEAD").says(0, "cannot tell apart");
    assert_eq!(project.git("status --short"), "");

    let percent = if CAN_SHUFFLE { 5 } else { 50 };
    project.set_script(&(100 + percent).to_string());
    project.race("/script/ --against HEAD").says(1, " SLOWER |").says(1, &format!("+{percent}% ("));
    project.race("/script/ --against HEAD --max-regression 70").says(0, "SLOWER, but allowed");
    assert_eq!(project.git("status --short"), " M src/lib.rs\n");

    project.set_script("50");
    project.race("/script/ --against HEAD").says(0, "FASTER");
}

fn code_that_is_wrong_or_no_longer_finishes_fails() {
    let project = Project::new();
    project.set_script("wrong");
    project.race("/script/").says(1, "script fails at size 0");
    project.set_script("5000000");
    project.race("/script/ --against HEAD").says(1, "scripted/script/2000 no longer finishes");
    project.write("src/lib.rs", "pub const PART: &str = \"hang\";");
    project.race("culprit").says(1, "culprit fails at size 7");
}

fn what_cannot_be_raced_is_an_error() {
    let project = Project::new();
    project.race("--against nowhere").says(2, "git cannot give the revision \"nowhere\"");
    project.race("--bench products").says(2, "found no benchmark for the name \"products\"");
    project.race("--max-regression 5").says(2, "does nothing without --against");
    project.race("--against HEAD --max-regression NaN").says(2, "give a percentage");
    project.race("nobody").says(2, "no race that the filter matches");
}

fn without_a_linker_that_shuffles_the_allowance_is_wider() {
    let project = Project::new();
    project.set_script("120");
    let mut race = project.command("/script/ --against HEAD");
    if CAN_SHUFFLE {
        race.env("RUSTFLAGS", "-Clinker-features=-lld");
    }
    Ended::of(&mut race).says(0, "cannot shuffle").says(0, "+20% (-4% to +50%) | cannot tell");
}
