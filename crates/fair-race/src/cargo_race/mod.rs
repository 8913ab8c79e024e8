//! `cargo race`: builds the chosen benchmarks, perhaps at two revisions, and times the builds in
//! turn in several link orders.

mod args;
mod build;
mod changes;
mod orders;
mod revision;
mod workspace;

use std::fs::{self, File};
use std::path::Path;
use std::process::ExitCode;

use crate::Error;
use crate::console::{print, remark};
use args::{Args, HELP};
use build::Build;
use workspace::Workspace;

/// A call in the new build may take this many times as long as usual before its contender drops
/// out. Otherwise unchanged code that is near the limit would seem to finish no longer.
const SLACK: u32 = 2;

/// What is to be printed. That waits to the end, so that the status is true even if a pipe closes.
#[derive(Default)]
struct Outcome {
    sections: Vec<String>,
    failures: Vec<String>,
}

/// Runs the program, with the arguments of this process.
pub fn main() -> ExitCode {
    let mut outcome = Outcome::default();
    let result = run(&mut outcome);
    let _ = outcome.sections.iter().all(print);
    outcome.failures.iter().for_each(remark);
    if let Err(error) = result {
        remark(format!("error: {error}"));
        return ExitCode::from(2);
    }
    ExitCode::from(u8::from(!outcome.failures.is_empty()))
}

fn run(outcome: &mut Outcome) -> Result<(), Error> {
    let args = Args::parse()?;
    if args.wants_help {
        outcome.sections.push(HELP.into());
        return Ok(());
    }
    let now = Workspace::open(args.manifest.as_deref())?;
    let benchmarks = now.choose(&args)?;
    let folder = now.target.join("fair-race");
    let _lock = lock(&folder).map_err(|cause| Error::file(&folder, cause))?;
    let open = |name: &String| revision::open(name, &now, &folder.join("against"));
    let before = args.against.as_ref().map(open).transpose()?;

    for benchmark in benchmarks {
        let build = now.build(benchmark, &args)?;
        let old_build = match &before {
            Some(old) if old.has(benchmark) => Some(old.build(benchmark, &args)?),
            _ => None,
        };
        race(&build, old_build.as_ref(), &args, &folder, outcome)?;
    }
    if outcome.sections.is_empty() && outcome.failures.is_empty() {
        let which = if args.filter.is_empty() { "" } else { " that the filter matches" };
        return Err(Error::Usage(format!("the benchmarks hold no race{which}")));
    }
    Ok(())
}

/// Checks and times every race of one benchmark.
fn race(
    build: &Build,
    old_build: Option<&Build>,
    args: &Args,
    folder: &Path,
    outcome: &mut Outcome,
) -> Result<(), Error> {
    let (plans, status) = build.plans(&args.filter, old_build.map_or(1, |_| SLACK))?;
    if !status.success() {
        outcome.failures.push(format!("The benchmark broke off in its checks ({status})."));
    }
    // What failed in the old build is no fault of the new one. Those rows are not compared.
    let old_plans =
        old_build.map_or(Ok(Vec::new()), |old| old.plans(&args.filter, 1).map(|it| it.0))?;

    for mut plan in plans {
        let old_plan = old_plans.iter().find(|old| old.race == plan.race);
        let old_run = orders::time(build, &mut plan, old_build.zip(old_plan), args)?;
        let mut report = plan.report(folder)?;
        if args.against.is_some() {
            report = changes::report(&old_run, &mut plan, args.allowed_ratio);
        }
        outcome.sections.push(report);
        outcome.failures.extend(plan.failures);
    }
    Ok(())
}

/// Waits for any other `cargo race` in this project, which would use the same files.
fn lock(folder: &Path) -> std::io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::create(folder.join(".lock"))?;
    file.lock()?;
    Ok(file)
}
