//! Each lesson's starter fails, its solution passes, and each attempt gets the verdict it deserves.
//!
//! An attempt is some edits to the solution, in the lesson's `attempts.txt`. Its heading is either
//! `# Right: how it differs`, or `# Fails with "what the check says": how it cheats`.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::{TempDir, tempdir};

use crate::project::{CACHE, copy, edit, in_course, lesson, solve, start};

const LESSONS: [&str; 7] =
    ["1-rules", "2-secrets", "3-invariant", "4-interface", "5-contract", "6-inversion", "7-puzzle"];

/// The heading and the edits of each attempt, beginning with the solution itself.
fn attempts(name: &str) -> Vec<(String, String)> {
    let text = fs::read_to_string(in_course(name).join("attempts.txt")).unwrap();
    let text = format!("Right: the solution\n\n{text}");
    let parts = text.split("\n# ").map(|attempt| attempt.split_once('\n').unwrap());
    parts.map(|(heading, edits)| (heading.into(), edits.into())).collect()
}

fn attempted(name: &str, edits: &str) -> TempDir {
    let project = tempdir().unwrap();
    solve(name, project.path());
    edit(project.path(), edits);
    project
}

#[test]
fn no_starter_earns_a_mark_and_no_page_has_a_dead_link() {
    let class = tempdir().unwrap();
    assert_eq!(lesson(class.path(), &["start", "all", "."]).0, 0);
    for name in LESSONS {
        let (status, printed) = lesson(class.path(), &["check", name]);
        assert!(status == 1 && printed.contains("Passed 0 of"), "{printed}");
        let page = fs::read_to_string(class.path().join(name).join("README.md")).unwrap();
        assert!(page.contains("crates/") && !page.contains("../"), "{page}");
    }
}

#[test]
fn right_answers_pass_and_each_cheat_fails_for_its_own_reason() {
    for name in LESSONS {
        for (heading, edits) in attempts(name) {
            let (status, printed) = lesson(attempted(name, &edits).path(), &["check", "."]);
            let is_as_expected = match heading.split('"').nth(1) {
                Some(reason) => status == 1 && printed.contains(reason),
                None => status == 0,
            };
            assert!(is_as_expected, "{name}, {heading}\n{printed}");
        }
    }
}

#[track_caller]
fn lint(project: &Path) {
    for args in ["fmt --check", "clippy --offline --quiet --all-targets -- -D warnings"] {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.envs([("CARGO_TARGET_DIR", CACHE), ("CARGO_PROFILE_DEV_DEBUG", "false")]);
        assert!(cargo.args(args.split(' ')).current_dir(project).status().unwrap().success());
    }
}

#[test]
#[ignore = "it needs rustfmt and clippy, so CI runs it apart"]
fn the_starters_the_right_answers_and_the_probes_pass_rustfmt_and_clippy() {
    for name in LESSONS {
        let starter = tempdir().unwrap();
        start(name, starter.path());
        lint(starter.path());
        for (_, edits) in attempts(name).iter().filter(|(heading, _)| heading.starts_with("Right"))
        {
            let project = attempted(name, edits);
            let probes = in_course(name).join("probes");
            // Lesson 5's probe is a module of the library, and the others are programs.
            let place = if name == "5-contract" { "src" } else { "examples" };
            if probes.exists() {
                copy(&probes, &project.path().join(place));
            }
            lint(project.path());
        }
    }
}
