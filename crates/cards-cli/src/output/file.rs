//! A file is written whole or not at all: first beside its place, then renamed into it.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

pub fn write_whole(path: &Path, contents: &str) -> Result<()> {
    replace(path, contents).with_context(|| format!("cannot write {}", path.display()))
}

fn replace(path: &Path, contents: &str) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    // A pipe or a device must be written to, not replaced.
    if existing.as_ref().is_some_and(|found| !found.is_file()) {
        return fs::write(path, contents);
    }
    // A link stays a link.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
    let mut draft = tempfile::Builder::new().make_in(folder, create)?;
    if let Some(existing) = existing {
        // Fails if the file is read-only.
        OpenOptions::new().append(true).open(&path)?;
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.write_all(contents.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}
