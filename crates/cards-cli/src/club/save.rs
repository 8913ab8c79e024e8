//! `--output`: the games in a file, in the form that its extension asks for.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use cards_report::write_json;
use club_report::{Rename, Sheet, WallSheet, check_results_are_kept};

use super::identity::is_same_file;
use crate::console::Console;
use crate::{input, output};

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct SaveArgs {
    /// Also write the answer to FILE: .html is a sheet for the wall, and games in .txt, .csv and
    /// .json read back. Give it once for each file
    #[arg(long, value_name = "FILE")]
    output: Vec<PathBuf>,
}

enum Form {
    Html,
    Text,
    Csv,
    Json,
}

impl SaveArgs {
    /// Refuses, before any work, a file of no known form, or one that would replace an input.
    pub fn check(&self, inputs: &[&Path]) -> Result<()> {
        for path in &self.output {
            form_of(path)?;
            ensure!(
                !inputs.iter().any(|input| is_same_file(input, path)),
                "--output would replace {}, which is read; choose another file",
                path.display()
            );
        }
        Ok(())
    }

    /// Refuses to replace the sheet that a night carries on, if anything on it would be lost.
    pub fn check_nothing_is_left_behind(&self, input: &Path, sheet: &Sheet) -> Result<()> {
        for path in self.output.iter().filter(|path| is_same_file(input, path)) {
            let refusal = format!("--output would replace {}", path.display());
            ensure!(
                !matches!(form_of(path)?, Form::Html),
                "{refusal} with a sheet that does not read back; choose another file"
            );
            if let Some(thing) = &sheet.left_behind {
                bail!("{refusal}, and lose {thing}; choose another file");
            }
        }
        Ok(())
    }

    /// Writes every file, or none if one of them holds a result that the report lacks.
    pub fn write(
        &self,
        report: &impl WallSheet,
        renames: &[Rename],
        console: &Console,
    ) -> Result<()> {
        let mut files = Vec::new();
        for path in &self.output {
            let mut bytes = Vec::new();
            match form_of(path)? {
                Form::Html => report.write_html(&mut bytes)?,
                Form::Text => {
                    let mut text = String::new();
                    report.write_text(&mut text)?;
                    bytes = text.into_bytes();
                }
                Form::Csv => report.write_csv_file(&mut bytes)?,
                Form::Json => write_json(&mut bytes, report, console.used_seed())?,
            }
            if path.is_file() {
                let old = input::bytes_of_file_or_stdin(Some(path), "").context("--output")?;
                if let Err(cause) = check_results_are_kept(&old, &bytes, renames) {
                    let advice = "choose another file, or delete it first";
                    bail!("--output would replace {}, but {cause}; {advice}", path.display());
                }
            }
            files.push((path, bytes));
        }
        for (path, bytes) in files {
            output::write_whole(path, &bytes)?;
            output::note(&format!("Wrote {}.", path.display()));
        }
        Ok(())
    }
}

fn form_of(path: &Path) -> Result<Form> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    Ok(match extension.to_str() {
        Some("html" | "htm") => Form::Html,
        Some("txt") => Form::Text,
        Some("csv") => Form::Csv,
        Some("json") => Form::Json,
        _ => bail!("--output {}: end the name with .html, .txt, .csv or .json", path.display()),
    })
}
