//! What `--seed` and `--json` give every command: a generator, and a way to show its report.

use anyhow::{Result, ensure};
use deck_types::SeededRng;

use crate::output::{self, Answer, Csv, Report};

pub struct Context {
    json: bool,
    given_seed: Option<u64>,
    /// Made when first asked for, so that only commands that use a seed report one.
    drawn: Option<(u64, SeededRng)>,
}

impl Context {
    pub fn new(json: bool, seed: Option<u64>) -> Self {
        Self { json, given_seed: seed, drawn: None }
    }

    pub fn is_json(&self) -> bool {
        self.json
    }

    /// The order in which a command draws from this is part of what a seed promises.
    pub fn rng(&mut self) -> &mut SeededRng {
        let (_, rng) = self.drawn.get_or_insert_with(|| {
            // A fresh seed is short enough to type again.
            let seed = self.given_seed.unwrap_or_else(|| rand::random_range(0..1_000_000_000_000));
            (seed, SeededRng::new(seed))
        });
        rng
    }

    /// Prints the report as text, or as JSON.
    pub fn show(&self, report: &impl Report) -> Result<Answer> {
        if self.json {
            output::plain(|out| output::json(out, report, self.seed()))?;
        } else {
            output::styled(|out| report.text(out))?;
            self.report_fresh_seed();
        }
        Ok(report.answer())
    }

    /// The same, or as CSV if `csv` is set.
    pub fn show_table(&self, report: &impl Csv, csv: bool) -> Result<Answer> {
        if !csv {
            return self.show(report);
        }
        ensure!(!self.json, "--csv and --json cannot be used together; choose one");
        output::plain(|out| report.csv(out))?;
        self.report_fresh_seed();
        Ok(report.answer())
    }

    fn seed(&self) -> Option<u64> {
        self.drawn.as_ref().map(|&(seed, _)| seed)
    }

    fn report_fresh_seed(&self) {
        if let (None, Some(seed)) = (self.given_seed, self.seed()) {
            output::note(&format!("To repeat this, add --seed {seed}"));
        }
    }
}
