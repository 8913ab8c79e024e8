//! The pages say what the command does: their `console` examples run, and their pictures are its own.
//!
//! The examples have pipes, so a shell runs them. A `cat FILE` shows the reader a file, and makes it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::command::{CARDS, with_args};

fn in_this_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[track_caller]
fn check(page: &str) {
    let (text, folder) =
        (fs::read_to_string(in_this_crate(page)).unwrap(), tempfile::tempdir().unwrap());
    let path = format!(
        "{}:{}",
        Path::new(CARDS).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let blocks = text.split("```console").skip(1).map(|rest| rest.split_once("\n```").unwrap().0);
    let examples: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(!examples.is_empty());

    for example in examples {
        let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
        if let Some(file) = line.strip_prefix("cat ") {
            fs::write(folder.path().join(file), shown).unwrap();
        }
        let mut shell = Command::new("sh");
        let output =
            shell.args(["-c", line]).env("PATH", &path).current_dir(&folder).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(
            printed.trim_end() == shown.trim_end(),
            "in {page}, `{line}` now prints:\n{printed}"
        );
    }
}

#[test]
fn the_front_page_is_true() {
    check("../../README.md");
}

#[test]
fn the_tour_is_true() {
    check("../README.md");
}

#[test]
fn the_manual_is_true() {
    check("README.md");
}

#[test]
fn the_club_manual_is_true() {
    check("CLUB.md");
}

#[test]
fn the_pictures_are_what_the_command_draws() {
    for (cards, rounds) in [("21", "3"), ("36", "4")] {
        let drawn = tempfile::NamedTempFile::new().unwrap();
        with_args(
            [
                "heap",
                "check",
                "--cards",
                cards,
                "--rounds",
                rounds,
                "--svg",
                drawn.path().to_str().unwrap(),
            ],
            "",
        );
        let shown = in_this_crate(&format!("pictures/{cards}.svg"));
        assert_eq!(fs::read_to_string(&drawn).unwrap(), fs::read_to_string(shown).unwrap());
    }
}
