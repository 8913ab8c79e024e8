//! What `--seed` and `--json` give every command: a context for its request, and a way to show its
//! report.

use anyhow::{Result, ensure};
use cards_report::{Context, Report, Table, write_json};

use crate::output::{self, progress};

/// Decides between exit status 0 and 1.
#[derive(Clone, Copy)]
pub enum Answer {
    Yes,
    No,
}

pub struct Console {
    json: bool,
    has_given_seed: bool,
    context: Context,
    /// Options that must be added with the seed, to repeat this run.
    implied_options: &'static str,
}

impl Console {
    pub fn new(json: bool, seed: Option<u64>) -> Self {
        // A fresh seed is short enough to type again.
        let fresh_seed = || rand::random_range(0..1_000_000_000_000);
        Self {
            json,
            has_given_seed: seed.is_some(),
            context: Context::new(seed.unwrap_or_else(fresh_seed)),
            implied_options: "",
        }
    }

    pub fn is_json(&self) -> bool {
        self.json
    }

    pub fn has_given_seed(&self) -> bool {
        self.has_given_seed
    }

    /// The seed, if the request made a random choice.
    #[cfg(feature = "club")]
    pub fn used_seed(&self) -> Option<u64> {
        self.context.used_seed()
    }

    /// Notes that the command acts as if these options had been given.
    pub fn imply(&mut self, options: &'static str) {
        self.implied_options = options;
    }

    /// Answers a request, with a progress bar if it takes long.
    pub fn work<T>(&mut self, request: impl FnOnce(&mut Context) -> T) -> T {
        progress::watching("Working", self.context.progress(), || request(&mut self.context))
    }

    /// Prints the report as text, or as JSON.
    pub fn show(&self, report: &impl Report) -> Result<Answer> {
        self.writing(|| {
            if self.json {
                output::plain(|out| write_json(out, report, self.context.used_seed()))
            } else {
                output::styled(|out| report.write_text(out))
            }
        })?;
        Ok(self.finish(report))
    }

    /// Prints the report as CSV if `csv` is set, and otherwise as text or JSON.
    pub fn show_table(&self, report: &impl Table, csv: bool) -> Result<Answer> {
        if !csv {
            return self.show(report);
        }
        self.check_form(csv)?;
        self.writing(|| output::plain(|out| report.write_csv(out)))?;
        Ok(self.finish(report))
    }

    /// What [`Console::show_table`] would print into a file.
    #[cfg(feature = "club")]
    pub fn render_table(&self, report: &impl Table, csv: bool) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        if csv {
            report.write_csv(&mut bytes)?;
        } else if self.json {
            write_json(&mut bytes, report, self.context.used_seed())?;
        } else {
            let mut text = String::new();
            report.write_text(&mut text)?;
            bytes = text.into_bytes();
        }
        Ok(bytes)
    }

    /// A command that changes a file calls this first, so as not to be refused afterwards.
    pub fn check_form(&self, csv: bool) -> Result<()> {
        ensure!(!(csv && self.json), "--csv and --json cannot be used together; choose one");
        Ok(())
    }

    /// Says how to repeat a run with a fresh seed, once its report has been shown.
    pub fn finish(&self, report: &impl Report) -> Answer {
        let json_says_it = self.json && self.implied_options.is_empty();
        if let Some(seed) = self.context.used_seed()
            && !self.has_given_seed
            && !json_says_it
        {
            let options = format!("{} --seed {seed}", self.implied_options);
            output::note(&format!("To repeat this, add {}", options.trim_start()));
        }
        if report.is_yes() { Answer::Yes } else { Answer::No }
    }

    fn writing(&self, write: impl FnOnce() -> Result<()>) -> Result<()> {
        // On a terminal the rows are their own sign of progress.
        if output::is_terminal() {
            write()
        } else {
            progress::watching("Writing", self.context.progress(), write)
        }
    }
}
