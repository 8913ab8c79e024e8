//! A club's files as `check`, `complete` and `standings` take them: reading them, and adding to one.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use club_files::{Options, Slot};
use club_report::Club;

use super::identity::{check_each_once, is_standard_output};
use super::reading::ReadingArgs;
use super::remedies::SETTLING;
use crate::console::Console;
use crate::{input, output};

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct FileArgs {
    /// The games played: lines like 'Ana & Bo vs Cy & Di', CSV, TSV, Markdown, JSON, PGN or a
    /// workbook. Give several for a season
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// Add people who have not played yet, separated by commas
    #[arg(long, value_name = "NAMES", allow_hyphen_values = true)]
    players: Vec<String>,
    /// Count only the games that have a result, or are marked as played, even if none has
    #[arg(long)]
    played: bool,
    #[command(flatten)]
    reading: ReadingArgs,
}

/// What the games are read for, which decides which of them count.
#[derive(Clone, Copy)]
pub enum Purpose {
    Checking { planned: bool },
    Ranking,
    Completing,
}

impl FileArgs {
    /// The files, where `-` is standard input. There is at least one.
    pub fn paths(&self) -> Vec<&Path> {
        self.files.iter().map(PathBuf::as_path).collect()
    }

    /// The club in all the files. It also returns the bytes of the last, to which games may be added.
    pub fn read(&self, purpose: Purpose, console: &mut Console) -> Result<(Club, Vec<u8>)> {
        check_each_once(&self.paths())?;
        let mut options = self.options();
        match purpose {
            Purpose::Checking { planned } => options.planned = planned,
            Purpose::Ranking => options.scores = true,
            // A game that is listed need not be planned again.
            Purpose::Completing => options.planned = !self.played,
        }
        let mut readings = Vec::new();
        let mut bytes = Vec::new();
        for path in &self.files {
            bytes =
                input::bytes_of_file_or_stdin(Some(path), "the games, like Ana & Bo vs Cy & Di")?;
            let name = (path != "-").then(|| path.display().to_string());
            let reading =
                self.reading.accept(console.work(|_| club_report::read(&bytes, &options)));
            readings.push(match self.files.len() {
                1 => (name, reading?),
                _ => (name, reading.with_context(|| path.display().to_string())?),
            });
        }
        for name in self.players.iter().flat_map(|names| names.split(',')) {
            if let Some((_, last)) = readings.last_mut().filter(|_| !name.trim().is_empty()) {
                last.add_player(name).context("--players")?;
            }
        }
        let first = readings.remove(0);
        Ok((Club::of_files(first, readings, SETTLING)?, bytes))
    }

    /// Refuses to print into a file that is read, as `>> FILE` would.
    pub fn check_not_printed_into(paths: &[&Path]) -> Result<()> {
        ensure!(
            !paths.iter().any(|path| is_standard_output(path)),
            "standard output is the input file, which a report would damage; send it elsewhere"
        );
        Ok(())
    }

    /// Refuses to print `output` into the last file, unless it then reads back with `games` added.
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

    /// Refuses, before any work, a last file to which games cannot be added.
    pub fn check_appendable(&self) -> Result<()> {
        let path = self.last();
        ensure!(path != "-", "--append needs a FILE to add the games to");
        let found =
            fs::metadata(path).with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(
            found.is_file(),
            "--append needs an ordinary file, which {} is not",
            path.display()
        );
        ensure!(!is_standard_output(path), "--append writes to the file itself; leave out >>");
        Ok(())
    }

    /// Adds the games to the last file, which had these bytes when it was read. The file is
    /// replaced as a whole, so that an interruption cannot leave half a line in it.
    pub fn append(&self, bytes: &[u8], games: &[[Vec<&str>; 2]], slots: &[Slot]) -> Result<()> {
        let path = self.last();
        let failure = || format!("cannot add to {}", path.display());
        let added = club_files::append_rounds(bytes, games, slots, &self.options())
            .with_context(failure)?;
        if added.is_empty() {
            return Ok(());
        }
        let is_unchanged = fs::read(path).with_context(failure)? == bytes;
        ensure!(is_unchanged, "{}: it has changed since it was read", failure());
        output::write_whole(path, &[bytes, &added].concat())
    }

    pub fn last(&self) -> &Path {
        &self.files[self.files.len() - 1]
    }

    fn options(&self) -> Options {
        let mut options = self.reading.options();
        options.only_played = self.played;
        options
    }
}
