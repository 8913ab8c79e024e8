//! Lets the Python peers, in `benches/peers`, into a case.

use std::fs;
use std::process::Command;

use fair_race::suite::Case;
use serde_json::Value;
use tempfile::NamedTempFile;

use crate::settings;

/// Enters a group's Python contenders, and then races everyone. Python is given the input as a
/// file, and `facts` about it such as the right answer.
pub fn race_with_python(mut case: Case<'_>, group: &str, input: &[u8], facts: &Value) {
    let file = file_of(input);
    if let Some(peers) = settings::built("peers") {
        let mut python = Command::new("python3");
        python.arg(peers.join("run.py")).args(["serve", group, &facts.to_string()]);
        case.rivals(python.arg(file.path()));
    }
    case.race();
}

/// Numbers as numpy reads them.
pub fn as_bytes(numbers: impl IntoIterator<Item = u32>) -> Vec<u8> {
    numbers.into_iter().flat_map(u32::to_le_bytes).collect()
}

/// A file that holds these bytes until it is dropped.
pub fn file_of(bytes: &[u8]) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    file
}
