//! The command line of `cargo race`.

use std::env;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use lexopt::prelude::*;

use crate::Error;
use crate::options::Options;

pub const HELP: &str = "\
Times fair-race's benchmarks in several link orders, and perhaps against an earlier revision.

Usage: cargo race [OPTIONS] [FILTER]...

  --against REV              Also time this git revision, or the copy with this Cargo.toml
  --max-regression PERCENT   Let a row get this much slower than in REV [default: 0]
  --patience SECONDS         How long a race in doubt may add link orders [default: 60]
  --sample-size N            Run N laps in each link order [default: 8]

FILTER, --skip and --exact choose rows, as they do for the benchmark itself. These are as in
cargo bench: --bench, -p, --package, --workspace, --manifest-path, --features, --all-features,
--no-default-features, --profile, --locked and --offline.

The status is 1 if a row fails its check, is SLOWER or no longer finishes, and 2 on an error.";

#[derive(Default)]
pub struct Args {
    pub wants_help: bool,
    pub against: Option<String>,
    /// The greatest ratio of a new time to an old one that passes.
    pub allowed_ratio: f64,
    pub patience_seconds: u64,
    pub laps: usize,
    /// The arguments that are passed on to the benchmark.
    pub filter: Vec<String>,
    pub benches: Vec<String>,
    pub packages: Vec<String>,
    pub whole_workspace: bool,
    pub manifest: Option<PathBuf>,
    pub profile: Option<String>,
    /// The options that are passed on to `cargo rustc`.
    pub for_cargo: Vec<String>,
}

impl Args {
    pub fn parse() -> Result<Self, Error> {
        // Cargo starts us as `cargo-race race`.
        let mut words = env::args_os().skip(1).peekable();
        words.next_if(|word| word == "race");
        let mut parser = lexopt::Parser::from_args(words);
        let mut args = Self { patience_seconds: 60, laps: 8, ..Self::default() };
        let mut max_regression = None;
        while let Some(arg) = parser.next()? {
            match arg {
                Long("help") | Short('h') => args.wants_help = true,
                Long("against") => args.against = Some(parser.value()?.string()?),
                Long("max-regression") => max_regression = Some(parser.value()?.parse_with(share)?),
                Long("patience") => args.patience_seconds = parser.value()?.parse()?,
                Long("sample-size") => args.laps = parser.value()?.parse::<NonZeroUsize>()?.get(),
                Value(filter) => args.filter.push(filter.string()?),
                Long("skip") => args.filter.extend(["--skip".into(), parser.value()?.string()?]),
                Long("exact") => args.filter.push("--exact".into()),
                Long("bench") => args.benches.push(parser.value()?.string()?),
                Long("package") | Short('p') => args.packages.push(parser.value()?.string()?),
                Long("workspace") => args.whole_workspace = true,
                Long("manifest-path") => args.manifest = Some(parser.value()?.into()),
                Long("profile") => args.profile = Some(parser.value()?.string()?),
                Long("features") | Short('F') => {
                    args.for_cargo.extend(["--features".into(), parser.value()?.string()?]);
                }
                Long(name @ ("all-features" | "no-default-features" | "locked" | "offline")) => {
                    args.for_cargo.push(format!("--{name}"));
                }
                _ => return Err(arg.unexpected().into()),
            }
        }
        if max_regression.is_some() && args.against.is_none() {
            return Err(Error::Usage("--max-regression does nothing without --against".into()));
        }
        args.allowed_ratio = 1.0 + max_regression.unwrap_or(0.0);
        // Refuse a bad filter now, and not after minutes of building.
        Options::parse(&args.filter)?;
        Ok(args)
    }
}

/// Reads `5` or `5%` as 0.05.
fn share(text: &str) -> Result<f64, &'static str> {
    match text.trim_end_matches('%').parse() {
        Ok(percent @ 0.0..f64::MAX) => Ok(percent / 100.0),
        _ => Err("give a percentage, such as 5"),
    }
}
