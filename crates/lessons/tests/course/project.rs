//! Makes a student's project: a starter, the solution, or the solution with some edits.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const CACHE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/lessons");

/// Runs the command in `folder`, and returns its exit status and all that it printed.
pub fn lesson(folder: &Path, args: &[&str]) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lesson"));
    let output =
        command.args(args).current_dir(folder).env("LESSON_CACHE", CACHE).output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), printed)
}

pub fn in_course(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("course").join(name)
}

pub fn start(name: &str, project: &Path) {
    assert_eq!(lesson(Path::new("."), &["start", &name[..1], project.to_str().unwrap()]).0, 0);
}

/// A solution is either files that replace the starter's, or a list of edits.
pub fn solve(name: &str, project: &Path) {
    start(name, project);
    match fs::read_to_string(in_course(name).join("solution.txt")) {
        Ok(edits) => edit(project, &edits),
        Err(_) => copy(&in_course(name).join("solution"), project),
    }
}

pub fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        return fs::write(to, fs::read(from).unwrap()).unwrap();
    }
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        copy(&entry.path(), &to.join(entry.file_name()));
    }
}

/// Makes a list of edits. `@ PATH` names a file. In it, the text of some `-` lines is replaced
/// everywhere by that of the `+` lines after them. With no `-` lines, the whole file is replaced.
pub fn edit(project: &Path, edits: &str) {
    for section in format!("\n{edits}").split("\n@ ").skip(1) {
        let lines: Vec<&str> = section.lines().collect();
        let path = project.join(lines[0]);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        for change in lines[1..].chunk_by(|a, b| !(a.starts_with('+') && b.starts_with('-'))) {
            let [old, new] = ['-', '+'].map(|sign| {
                let marked = change.iter().filter(|line| line.starts_with(sign));
                marked.map(|line| line.get(2..).unwrap_or("")).collect::<Vec<_>>().join("\n")
            });
            let before = fs::read_to_string(&path).unwrap_or_default();
            assert!(before.contains(&old), "{} has no {old:?}", path.display());
            let after = if old.is_empty() { new + "\n" } else { before.replace(&old, &new) };
            fs::write(&path, after).unwrap();
        }
    }
}
