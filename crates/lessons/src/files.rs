//! A small project, held in memory.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

/// The contents of each file, by its path within the project.
pub type Files = BTreeMap<PathBuf, Vec<u8>>;

/// In bytes. Anything larger is no part of a lesson, and is left unread.
const LARGEST_FILE: u64 = 1 << 20;

/// Reads a project, without its hidden files, its links or its `target` folder.
pub fn read(project: &Path) -> Result<Files> {
    let mut files = Files::new();
    let mut folders = vec![PathBuf::new()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(project.join(&folder))? {
            let entry = entry?;
            let path = folder.join(entry.file_name());
            if path == Path::new("target") || entry.file_name().to_string_lossy().starts_with('.') {
                continue;
            }
            let metadata = entry.metadata()?;
            if metadata.is_dir() {
                folders.push(path);
            } else if metadata.is_file() && metadata.len() <= LARGEST_FILE {
                files.insert(path, fs::read(entry.path())?);
            }
        }
    }
    Ok(files)
}

/// Writes a project. If any of its files is there already, it writes nothing.
pub fn write_new(project: &Path, files: &Files) -> Result<()> {
    for path in files.keys().map(|path| project.join(path)) {
        ensure!(path.symlink_metadata().is_err(), "{} exists; choose a new folder", path.display());
    }
    for (path, contents) in files {
        let path = project.join(path);
        fs::create_dir_all(path.parent().unwrap_or(project))
            .and_then(|()| fs::write(&path, contents))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

/// The path and the text of each Rust file under `folder`.
pub fn rust_in<'a>(files: &'a Files, folder: &str) -> Vec<(&'a Path, String)> {
    let is_wanted =
        |path: &Path| path.starts_with(folder) && path.extension() == Some("rs".as_ref());
    let wanted = files.iter().filter(|(path, _)| is_wanted(path));
    wanted.map(|(path, bytes)| (path.as_path(), String::from_utf8_lossy(bytes).into())).collect()
}
