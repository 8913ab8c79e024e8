//! Who is to play, as `plan` and `rounds` take it: a count, names, or a file of names.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use club_files::{ListOptions, Names, OddLines, read_names};
use club_report::Players;

use super::reading::OpeningArgs;
use super::remedies;
use crate::{input, output};

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct PlayerArgs {
    /// How many players, or their names
    players: Vec<String>,
    /// Read the names from a list, a table or a workbook, or with - from standard input
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// The column of names, by heading or by number from 1 [default: the one headed Name]
    #[arg(long, value_name = "COLUMN", requires = "from")]
    column: Option<String>,
    /// What to do with a line of that file that may be a player or not [default: ask]
    #[arg(long, value_name = "CHOICE", requires = "from")]
    odd_lines: Option<Choice>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Choice {
    Keep,
    Skip,
}

impl PlayerArgs {
    pub fn list(&self) -> Option<&Path> {
        self.from.as_deref()
    }

    pub fn all(&self, opening: &OpeningArgs, team_size: Option<u32>) -> Result<Players> {
        if self.from.is_some() {
            return self.joining(opening, team_size);
        }
        ensure!(opening.sheet.is_none(), "--sheet needs a workbook, given with --from");
        ensure!(
            opening.encoding.is_none() && !opening.strict && opening.names() == Names::FromFile,
            "--encoding, --strict, --whole-names and --split-names need a file, given with --from"
        );
        ensure!(
            !self.players.is_empty(),
            "give the PLAYERS: a number, or their names, or a file of names with --from"
        );
        Ok(Players::parse(&self.players)?)
    }

    /// Like [`PlayerArgs::all`], for players who join others. There may be one of them, or none.
    pub fn joining(&self, opening: &OpeningArgs, team_size: Option<u32>) -> Result<Players> {
        let typed = Players::parse_more(&self.players)?;
        let Some(path) = self.list() else { return Ok(typed) };

        let bytes = input::bytes_of_file_or_stdin(Some(path), "the names, one to a line")?;
        let mut options = ListOptions::default();
        options.sheet.clone_from(&opening.sheet);
        options.encoding.clone_from(&opening.encoding);
        options.column.clone_from(&self.column);
        options.locale = sys_locale::get_locale();
        options.names = match opening.names() {
            // In a round robin, `Ana & Bo` is one of those who enter.
            Names::FromFile if team_size == Some(1) => Names::Whole,
            names => names,
        };
        options.odd_lines = match self.odd_lines {
            None => OddLines::Ask,
            Some(Choice::Keep) => OddLines::Keep,
            Some(Choice::Skip) => OddLines::LeaveOut,
        };
        let list = read_names(bytes, &options)
            .map_err(|error| remedies::explain(&error))
            .context("--from")?;
        opening.check_doubts(list.doubts()).context("--from")?;
        Ok(typed.after_list(&list, remedies::SETTLING)?)
    }
}

/// Puts the guesses about a list on standard error, unless they are on show in a plan's heading.
pub fn note_guesses(players: &Players, has_heading: bool) {
    if let Some(list) = players.account().filter(|_| !has_heading || !output::is_terminal()) {
        output::note(&list.guesses().join("\n"));
    }
}
