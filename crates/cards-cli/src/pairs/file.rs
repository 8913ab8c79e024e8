//! A club's file as `check` and `complete` take it: the flags, reading it, and adding to it.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use cards_report::pairs::Club;
use club_files::Options;

use super::reading::{ReadingArgs, is_standard_output};
use crate::console::Console;
use crate::input;

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct FileArgs {
    /// The games played: lines like 'Ana & Bo vs Cy & Di', CSV, TSV, Markdown, JSON, PGN or a
    /// workbook [default: standard input]
    file: Option<PathBuf>,
    /// Add people who have not played yet, separated by commas
    #[arg(long, value_name = "NAMES", allow_hyphen_values = true)]
    players: Vec<String>,
    /// Count only the games that have a result, or are marked as played
    #[arg(long)]
    played: bool,
    #[command(flatten)]
    reading: ReadingArgs,
}

impl FileArgs {
    pub fn bytes(&self) -> Result<Vec<u8>> {
        input::bytes_of_file_or_stdin(self.path(), "the games, like Ana & Bo vs Cy & Di")
    }

    /// Takes the bytes by value or by reference, so that a caller who is done with them frees them early.
    pub fn read(&self, bytes: impl AsRef<[u8]>, console: &mut Console) -> Result<Club> {
        let reading = console.work(|_| club_files::read(bytes, &self.options()));
        self.reading.club(reading, &self.players)
    }

    fn options(&self) -> Options {
        let mut options = self.reading.options();
        options.only_played = self.played;
        options
    }

    /// Whether standard output goes to the file that is read, as it does after `>> FILE`.
    pub fn is_standard_output(&self) -> bool {
        is_standard_output(self.path())
    }

    /// Refuses to print `output` into the file, unless it then reads back with `games` added.
    pub fn check_output(
        &self,
        bytes: &[u8],
        output: &[u8],
        games: &[[Vec<&str>; 2]],
    ) -> Result<()> {
        club_files::check_appended(bytes, output, games, &self.options()).map_err(|error| {
            anyhow!("standard output is the input file, and {error}; use --append in place of >>")
        })
    }

    /// The path to add games to.
    pub fn path_to_append(&self) -> Result<&Path> {
        let path = self.path().context("--append needs a FILE to add the games to")?;
        let found =
            fs::metadata(path).with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(
            found.is_file(),
            "--append needs an ordinary file, which {} is not",
            path.display()
        );
        ensure!(!self.is_standard_output(), "--append writes to the file itself; leave out >>");
        Ok(path)
    }

    /// Adds the games to the file, which had these bytes when it was read.
    pub fn append(&self, path: &Path, bytes: &[u8], games: &[[Vec<&str>; 2]]) -> Result<()> {
        let failure = || format!("cannot add to {}", path.display());
        let added = club_files::append(bytes, games, &self.options()).with_context(failure)?;
        if added.is_empty() {
            return Ok(());
        }
        add_whole(path, bytes.len() as u64, &added).with_context(failure)
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&path| path != "-")
    }
}

/// Adds all the bytes, or none, to a file that should still be `len` bytes long.
fn add_whole(path: &Path, len: u64, added: &[u8]) -> io::Result<()> {
    let mut file = OpenOptions::new().append(true).open(path)?;
    if file.metadata()?.len() != len {
        return Err(io::Error::other("it has changed since it was read"));
    }
    let written = file.write_all(added).and_then(|()| file.sync_all());
    if written.is_err() {
        OpenOptions::new().write(true).open(path)?.set_len(len)?;
    }
    written
}
