//! The README and the tour send their readers into the code, so they must keep up with it.

use std::fs;
use std::path::{Path, PathBuf};

fn in_workspace(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

fn read(path: &str) -> String {
    fs::read_to_string(in_workspace(path)).unwrap()
}

#[test]
fn the_readme_shows_run_and_mrun_as_they_are_in_plain_rs() {
    let readme = read("README.md");
    let (_, from_the_code) = readme.split_once("```rust").unwrap();
    let (shown, _) = from_the_code.split_once("```").unwrap();
    assert!(shown.contains("pub fn run") && shown.contains("pub fn mrun"));
    assert!(
        read("crates/heap-trick/src/plain.rs").contains(shown),
        "copy `run` and `mrun` from plain.rs into README.md"
    );
}

#[test]
fn every_file_that_the_readme_or_the_tour_links_to_exists() {
    for page in ["README.md", "crates/README.md"] {
        for from_the_link in read(page).split("](").skip(1) {
            let (target, _) = from_the_link.split_once([')', '#']).unwrap();
            let file = in_workspace(page).parent().unwrap().join(target);
            assert!(target.starts_with("https:") || file.exists(), "{page} links to {target}");
        }
    }
}
