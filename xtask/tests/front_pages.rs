//! The README, the tour and the lessons send their readers into the code, so must keep up with it.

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
fn every_file_that_a_front_page_or_a_lesson_links_to_exists() {
    let front_pages = [
        "README.md",
        "CONTRIBUTING.md",
        "crates/README.md",
        "crates/lessons/README.md",
        "crates/lessons/TEACHING.md",
    ];
    let mut pages = front_pages.map(in_workspace).to_vec();
    for entry in fs::read_dir(in_workspace("crates/lessons/course")).unwrap() {
        let path = entry.unwrap().path();
        pages.push(if path.is_dir() { path.join("README.md") } else { path });
    }
    for page in pages {
        for from_the_link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let (target, _) = from_the_link.split_once([')', '#']).unwrap();
            let exists = page.parent().unwrap().join(target).exists();
            assert!(target.starts_with("https:") || exists, "{} links to {target}", page.display());
        }
    }
}
