//! The command line of a benchmark. It follows Rust's own test harness, so that `cargo bench`,
//! `cargo test` and nextest can all run it.

use std::ffi::OsString;

use lexopt::prelude::*;
use regex_lite::Regex;

use crate::Error;

pub const HELP: &str = "\
Checks each contender's answers, and then times the contenders in turn.

Usage: cargo bench --bench NAME -- [OPTIONS] [FILTER]...

  FILTER             Take only the rows whose race/contender/size matches this regular expression
  --skip FILTER      Leave out the rows that match
  --exact            Take each filter as a row's whole name
  --list             List the rows, and run nothing
  --test             Only check the answers
  --sample-size N    Run N laps [default: 100]
  -q, --quiet        Show no progress

Test runners may also pass --test-threads, --nocapture, --show-output, --format, --color,
--ignored and --include-ignored. A race runs on one thread, captures nothing and is never ignored.";

const LAPS: usize = 100;
/// The fewest laps that give an interval.
const FEWEST_LAPS: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Help,
    /// Only the ignored rows were asked for, and there are none.
    Nothing,
    List,
    Check,
    Time,
}

pub struct Options {
    pub mode: Mode,
    pub laps: usize,
    pub is_quiet: bool,
    pub filter: Filter,
}

/// Which rows to take. The default takes them all.
#[derive(Default)]
pub struct Filter {
    wanted: Vec<Regex>,
    skipped: Vec<Regex>,
}

impl Options {
    /// Reads the arguments that follow the program's name.
    pub fn parse(args: impl IntoIterator<Item = impl Into<OsString>>) -> Result<Self, Error> {
        let mut modes = Vec::new();
        let mut laps = None;
        let mut wanted = Vec::new();
        let mut skipped = Vec::new();
        let mut is_exact = false;
        let mut is_quiet = false;

        let mut parser = lexopt::Parser::from_args(args);
        while let Some(arg) = parser.next()? {
            match arg {
                Value(pattern) => wanted.push(pattern.string()?),
                Long("skip") => skipped.push(parser.value()?.string()?),
                Long("exact") => is_exact = true,
                Long("help") | Short('h') => modes.push(Mode::Help),
                Long("list") => modes.push(Mode::List),
                Long("test") => modes.push(Mode::Check),
                Long("bench") => modes.push(Mode::Time),
                Long("sample-size") => laps = Some(parser.value()?.parse()?),
                Long("quiet") | Short('q') => is_quiet = true,
                Long("ignored") => modes.push(Mode::Nothing),
                Long("nocapture" | "no-capture" | "show-output" | "include-ignored") => {}
                Long("test-threads") => _ = parser.value()?.parse::<usize>()?,
                Long("format") => one_of(&mut parser, "--format", &["pretty", "terse"])?,
                Long("color") => one_of(&mut parser, "--color", &["auto", "always", "never"])?,
                _ => return Err(arg.unexpected().into()),
            }
        }

        // `cargo bench` always adds `--bench`, so the others overrule it. `cargo test` adds nothing.
        let by_rank = [Mode::Help, Mode::Nothing, Mode::List, Mode::Check, Mode::Time];
        let mode = by_rank.into_iter().find(|mode| modes.contains(mode)).unwrap_or(Mode::Check);
        if laps.is_some() && matches!(mode, Mode::List | Mode::Check) {
            return Err(Error::Usage("--sample-size does nothing when nothing is timed".into()));
        }
        let laps = laps.unwrap_or(LAPS);
        if laps < FEWEST_LAPS {
            return Err(Error::Usage(format!("--sample-size must be at least {FEWEST_LAPS}")));
        }
        let wanted = patterns(&wanted, is_exact)?;
        let skipped = patterns(&skipped, is_exact)?;
        Ok(Self { mode, laps, is_quiet, filter: Filter { wanted, skipped } })
    }
}

impl Filter {
    pub fn takes(&self, row: &str) -> bool {
        let matches = |pattern: &Regex| pattern.is_match(row);
        let is_wanted = self.wanted.is_empty() || self.wanted.iter().any(matches);
        is_wanted && !self.skipped.iter().any(matches)
    }
}

fn one_of(parser: &mut lexopt::Parser, option: &str, values: &[&str]) -> Result<(), Error> {
    let value = parser.value()?.string()?;
    if values.contains(&value.as_str()) {
        return Ok(());
    }
    Err(Error::Usage(format!("{option} takes {}, and not {value:?}", values.join(" or "))))
}

fn patterns(texts: &[String], is_exact: bool) -> Result<Vec<Regex>, Error> {
    let pattern = |text: &String| {
        let source =
            if is_exact { format!("^{}$", regex_lite::escape(text)) } else { text.clone() };
        Regex::new(&source).map_err(|cause| {
            Error::Usage(format!("the filter {text:?} is not a regular expression: {cause}"))
        })
    };
    texts.iter().map(pattern).collect()
}
