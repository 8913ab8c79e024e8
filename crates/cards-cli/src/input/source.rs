//! Where text comes from: a file, an argument, or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use user_text::{NotText, decode, encoding_of};

use crate::output;

const MAX_MEBIBYTES: u64 = 256;
const MAX_BYTES: u64 = MAX_MEBIBYTES << 20;

/// All of standard input. At a terminal, it first says that it is waiting for `what`.
pub fn stdin(what: &str) -> Result<String> {
    file_or_stdin(None, what)
}

/// The argument itself, unless it is absent or `-`.
pub fn text_or_stdin(argument: Option<&str>, what: &str) -> Result<String> {
    match argument {
        None | Some("-") => stdin(what),
        Some(text) => Ok(text_in(text.as_bytes())?),
    }
}

/// The text of the file, unless its path is absent or `-`.
pub fn file_or_stdin(path: Option<&Path>, what: &str) -> Result<String> {
    text_in(&bytes_of_file_or_stdin(path, what)?).with_context(|| cannot_read(path))
}

fn text_in(bytes: &[u8]) -> Result<String, NotText> {
    decode(bytes, encoding_of(bytes, sys_locale::get_locale().as_deref()))
}

/// The bytes of the file, or of standard input if the path is absent or `-`.
pub fn bytes_of_file_or_stdin(path: Option<&Path>, what: &str) -> Result<Vec<u8>> {
    let read_all = || {
        if let Some(path) = path.filter(|&path| path != "-") {
            let file = File::open(path)?;
            return read(&file, file.metadata()?.len());
        }
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
            output::note(&format!(
                "Waiting for {what}. Type or paste, then press {end} on an empty line."
            ));
        }
        read(io::stdin().lock(), 0)
    };
    read_all().with_context(|| cannot_read(path))
}

fn cannot_read(path: Option<&Path>) -> String {
    match path.filter(|&path| path != "-") {
        Some(path) => format!("cannot read {}", path.display()),
        None => "cannot read standard input".into(),
    }
}

fn read(source: impl Read, known_size: u64) -> Result<Vec<u8>> {
    check_size(known_size)?;
    let mut bytes = Vec::with_capacity(known_size as usize);
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64)?;
    Ok(bytes)
}

fn check_size(bytes: u64) -> Result<()> {
    ensure!(bytes <= MAX_BYTES, "the input is past the limit of {MAX_MEBIBYTES} MiB");
    Ok(())
}
