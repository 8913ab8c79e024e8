//! A file is written whole or not at all: first beside its place, then renamed into it. On Linux it
//! has no name until it is whole, so an interruption leaves nothing behind.
//!
//! Only an ordinary file may be replaced like that. A link is followed to the file that it names,
//! and a device, a pipe or a file that the shell has opened for us is written to.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;
use same_file::Handle;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

pub fn write_whole(path: &Path, contents: &[u8]) -> Result<()> {
    write(path, contents).with_context(|| format!("cannot write {}", path.display()))
}

fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        return fs::write(path, contents);
    }
    // Our own streams keep their place in the file, so that what follows does not overwrite this.
    if is_open_as(path, Handle::stdout()) {
        return io::stdout().write_all(contents);
    }
    if is_open_as(path, Handle::stderr()) {
        return io::stderr().write_all(contents);
    }
    match follow_links(path)? {
        Some(file) => replace(&file, contents),
        None => OpenOptions::new().append(true).open(path)?.write_all(contents),
    }
}

fn is_open_as(path: &Path, stream: io::Result<Handle>) -> bool {
    matches!((Handle::from_path(path), stream), (Ok(file), Ok(stream)) if file == stream)
}

/// The file at the end of the links, which need not exist yet. `None` if they lead to one of this
/// process's open files, as `/dev/fd/3` does.
fn follow_links(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut path = path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let folder = fs::canonicalize(path.parent().unwrap_or(&path))?;
        if folder.starts_with("/proc") || folder.starts_with("/dev/fd") {
            return Ok(None);
        }
        match fs::read_link(&path) {
            Ok(target) => path = folder.join(target),
            Err(_) => return Ok(Some(path)),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    if path.exists() {
        // Fails if the file is read-only.
        OpenOptions::new().append(true).open(path)?;
    }
    let mut draft = AtomicWriteFile::open(path)?;
    draft.write_all(contents)?;
    draft.commit()
}
