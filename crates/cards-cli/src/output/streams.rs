//! Standard output and standard error: buffered, coloured only on a terminal, and quiet when the
//! reader has gone.

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};

use anyhow::{Context, Result};
use user_text::printable;

use super::terminal::Terminal;

pub fn is_terminal() -> bool {
    io::stdout().is_terminal()
}

/// Writes to standard output exactly as given.
pub fn plain(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
    forgiving_a_closed_pipe(write(&mut out).and_then(|()| out.flush()))
}

/// Writes styled text to standard output.
pub fn styled(write: impl FnOnce(&mut Terminal) -> io::Result<()>) -> Result<()> {
    let mut out = Terminal::stdout();
    forgiving_a_closed_pipe(write(&mut out).and_then(|()| out.flush()))
}

fn forgiving_a_closed_pipe(result: io::Result<()>) -> Result<()> {
    match result {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write the output"),
    }
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// Writes to standard error. Messages quote the user's text, so control characters are escaped.
pub fn note(message: &str) {
    let mut stderr = io::stderr().lock();
    for line in message.lines() {
        // There is nowhere left to report a failure to report.
        let _ = writeln!(stderr, "{}", printable(line));
    }
}
