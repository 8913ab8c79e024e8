//! Whether two paths, or a path and a standard stream, are one file. An input of `-` is standard input.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use anyhow::{Result, ensure};
use same_file::Handle;

/// Whether standard output goes to a file that is read, as it does after `>> FILE`.
pub fn is_standard_output(input: &Path) -> bool {
    ordinary_file(input).is_some_and(|input| Handle::stdout().is_ok_and(|output| input == output))
}

pub fn is_same_file(input: &Path, other: &Path) -> bool {
    ordinary_file(input).is_some_and(|input| ordinary_file(other) == Some(input))
}

/// Refuses a file that is given twice, whose games would count twice.
pub fn check_each_once(inputs: &[&Path]) -> Result<()> {
    // A handle keeps its file open, and a season may have thousands. So only its hash is kept.
    let hasher = RandomState::new();
    let mut seen = HashSet::new();
    for &input in inputs {
        let hash =
            ordinary_file(input).map_or(hasher.hash_one(input), |file| hasher.hash_one(file));
        ensure!(seen.insert(hash), "{} is given twice", input.display());
    }
    Ok(())
}

fn ordinary_file(input: &Path) -> Option<Handle> {
    // Opening a pipe a second time would wait for ever.
    let handle = if input == "-" {
        Handle::stdin()
    } else {
        Handle::from_path(Some(input).filter(|path| path.is_file())?)
    };
    handle.ok().filter(|handle| handle.as_file().metadata().is_ok_and(|found| found.is_file()))
}
