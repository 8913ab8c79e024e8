//! The `lesson` command, which hands out the lessons in modular design and checks students' work.

mod compiler;
mod course;
mod files;
mod lesson;
mod marks;
mod process;
mod source;
mod work;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::{Parser, Subcommand};

use compiler::Compiler;
use course::LESSONS;
use files::Files;
use marks::Submission;

/// A course in modular design. With no command, it lists the lessons
#[derive(Parser)]
#[command(name = "lesson", after_help = "Exit status: 0 done; 1 a check failed; 2 bad usage.")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Write a lesson's page and its starter, a small Cargo project. No file is replaced
    Start {
        /// From 1 to 7, or `all` for a subfolder for each
        lesson: String,
        /// Where to write it
        folder: PathBuf,
    },
    /// Build and run the work in each folder, and say what passes
    Check {
        /// Folders that `start` wrote
        #[arg(required = true)]
        folders: Vec<PathBuf>,
        /// Print a row for each folder, for a spreadsheet
        #[arg(long)]
        csv: bool,
        /// Stop a program or a test that runs for longer than this
        #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..))]
        seconds: u16,
    },
}

fn main() -> ExitCode {
    let all_passed = match Cli::parse().command {
        None => list().map(|()| true),
        Some(Command::Start { lesson, folder }) => start(&lesson, &folder).map(|()| true),
        Some(Command::Check { folders, csv, seconds }) => check(&folders, csv, seconds),
    };
    match all_passed {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn list() -> Result<()> {
    let mut out = io::stdout();
    for lesson in LESSONS {
        writeln!(out, "{}", lesson.title())?;
    }
    Ok(writeln!(
        out,
        "\nAdd `start 1 FOLDER` to this command to begin, and `check FOLDER` to check."
    )?)
}

fn start(which: &str, folder: &Path) -> Result<()> {
    let mut files = Files::new();
    if which == "all" {
        for lesson in LESSONS {
            let subfolder = Path::new(lesson.folder);
            files
                .extend(lesson.hand_out().into_iter().map(|(to, text)| (subfolder.join(to), text)));
        }
    } else {
        files = course::find(which).context("the lessons are 1 to 7, or `all`")?.hand_out();
    }
    files::write_new(folder, &files)?;
    Ok(writeln!(io::stdout(), "Wrote {}. A lesson's page is its README.md.", folder.display())?)
}

fn check(folders: &[PathBuf], csv: bool, seconds: u16) -> Result<bool> {
    // Read everyone's work before running anyone's, so that no program can change what is marked.
    let class: Vec<_> = folders.iter().map(|folder| Submission::read(folder)).collect();
    if let ([Err(error)], false) = (&class[..], csv) {
        bail!("{}: {error:#}", folders[0].display());
    }
    let plain = Compiler::find()?;
    let with_serde = match class.iter().flatten().find(|work| work.lesson.uses_serde) {
        Some(work) => plain.with_serde(work.lesson.manifest())?,
        None => plain.clone(),
    };
    let time_limit = Duration::from_secs(seconds.into());

    let mut out = io::stdout();
    if csv {
        writeln!(out, "{}", marks::CSV_HEADER)?;
    }
    let mut all_passed = true;
    for (folder, submission) in folders.iter().zip(class) {
        let mark = match submission {
            Ok(work) if work.lesson.uses_serde => work.mark(&with_serde, time_limit)?,
            Ok(work) => work.mark(&plain, time_limit)?,
            Err(error) => marks::Mark::unreadable(error),
        };
        let name = folder.to_string_lossy();
        if csv {
            mark.write_csv(&name, &mut out)?;
        } else {
            mark.write_text(&name, &mut out)?;
        }
        all_passed &= mark.is_complete();
    }
    Ok(all_passed)
}
