//! What a benchmark does with a race: list it, check it, time it, weigh it, or serve `cargo race`.

use std::fmt::Debug;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::{env, io, process};

use serde::Serialize;

use super::checks::check;
use super::task::{PLAIN, Task};
use super::track::Track;
use crate::Error;
use crate::console::{print, remark};
use crate::options::{Filter, HELP, Mode, Options};
use crate::plan::{MARKER, Plan, ROLE, Request, Role, file_name, row_name};
use crate::report::{Run, bytes, sum_up, table};
use crate::timing::laps::run_laps;
use crate::timing::memory::WEIGHS;

/// Even the slowest contender runs in so many laps. They are the fewest whose interval can leave
/// out a stray time at each end.
const FEWEST_LAPS: usize = 11;

/// Does what the command line, or `cargo race`, asks for.
pub fn run<I: Debug, A: Debug>(task: &mut Task<'_, I, A>) -> Result<(), Error> {
    let options = Options::parse(env::args_os().skip(1))?;
    if options.mode == Mode::Help {
        let _ = print(HELP);
        process::exit(0);
    }
    task.check_is_complete()?;
    let mut rows = task.rows();
    rows.retain(|row| options.mode != Mode::Nothing && options.filter.takes(row));
    if matches!(options.mode, Mode::List | Mode::Nothing) {
        let lines: Vec<String> = rows.iter().map(|row| format!("{row}: benchmark")).collect();
        return conclude(&lines.join("\n"), Vec::new());
    }
    if rows.is_empty() {
        remark(format!("Skipped {}: the filter matches none of its rows.", task.name));
        return Ok(());
    }
    if let Ok(role) = env::var(ROLE) {
        return play_role(task, &role, &options.filter);
    }

    if !options.is_quiet {
        remark(format!("Checking {}", task.name));
    }
    let mut plan = check(task, &options.filter)?;
    let report = if options.mode == Mode::Check {
        plan.notes.join("\n")
    } else if WEIGHS {
        add_weights(&plan, &results_folder())?
    } else {
        fail_those_never_timed(task, &mut plan);
        time(task, &mut plan, &options);
        plan.report(&results_folder())?
    };
    conclude(&report, plan.failures)
}

/// Prints a report. If its reader has gone, the program ends quietly, unless a contender failed.
fn conclude(report: &str, failures: Vec<String>) -> Result<(), Error> {
    let is_read = report.is_empty() || print(report);
    if !failures.is_empty() {
        return Err(Error::Failed(failures));
    }
    if !is_read {
        process::exit(0);
    }
    Ok(())
}

/// A contender that is too slow even for the smallest size must not vanish from a race that passes.
fn fail_those_never_timed<I, A>(task: &Task<'_, I, A>, plan: &mut Plan) {
    for entrant in &task.entrants[PLAIN + 1..] {
        let is_too_slow = |kind| {
            plan.too_slow.contains(&row_name(&task.group(kind), &entrant.name, task.sizes[0]))
        };
        if task.kinds.iter().all(is_too_slow) {
            plan.failures.push(format!(
                "{} is too slow for every size. Add a smaller one, or raise `.longest_call(…)`.",
                entrant.name
            ));
        }
    }
}

/// Fills in the times of the plan's cases. A case in which a contender fails is taken out.
fn time<I, A>(task: &mut Task<'_, I, A>, plan: &mut Plan, options: &Options) {
    let mut track = Track::new(task);
    for mut case in std::mem::take(&mut plan.cases) {
        if !options.is_quiet {
            remark(format!("Timing {} at size {}", case.group, case.size));
        }
        let laps_ns = track.load(&case).and_then(|()| {
            let turn = |number: usize| track.turn(&case.results[number].contender);
            run_laps(case.results.len(), (FEWEST_LAPS, options.laps), turn)
        });
        match laps_ns {
            Ok(laps_ns) => {
                for (result, laps_ns) in case.results.iter_mut().zip(laps_ns) {
                    result.laps_ns = laps_ns;
                }
                sum_up(&mut case.results);
                plan.cases.push(case);
            }
            Err(failure) => plan.failures.push(failure),
        }
    }
}

/// Adds the weights to the race's JSON, if it has been timed, and returns a table of them.
fn add_weights(plan: &Plan, folder: &Path) -> Result<String, Error> {
    let weighed = plan.run();
    let json = folder.join(format!("{}.json", file_name(&plan.race)));
    if json.exists() {
        let mut timed = Run::load(&json)?;
        for result in &mut timed.results {
            if let Some(same) = weighed.find(result.key()) {
                result.peak_bytes = same.peak_bytes;
                result.allocations = same.allocations;
            }
        }
        timed.save(&json)?;
    }
    let mut lines = Vec::new();
    for group in weighed.groups() {
        let mut rows = Vec::new();
        for result in weighed.in_group(group) {
            let peak = result.peak_bytes.map(bytes).unwrap_or_default();
            let count = result.allocations.map(|count| count.to_string()).unwrap_or_default();
            rows.push(vec![result.case.clone(), result.contender.clone(), peak, count]);
        }
        let header = ["Size", "Contender", "Peak memory", "Allocations"];
        lines.push(format!("\n### {group}\n\n{}", table(2, &header, &rows)));
    }
    lines.extend(plan.notes.iter().cloned());
    Ok(lines.join("\n"))
}

/// `target/fair-race`. Cargo runs a benchmark from `target/release/deps`.
fn results_folder() -> PathBuf {
    let program = env::current_exe().unwrap_or_default();
    program.ancestors().nth(3).unwrap_or("target".as_ref()).join("fair-race")
}

/// Does what `cargo race` started the program for. A wrong contender does not end it.
fn play_role<I: Debug, A: Debug>(
    task: &mut Task<'_, I, A>,
    role: &str,
    filter: &Filter,
) -> Result<(), Error> {
    match serde_json::from_str(role).map_err(Error::other_release)? {
        Role::Check { .. } if WEIGHS => {
            return Err(Error::Usage("a build with the feature `memory` cannot be timed".into()));
        }
        Role::Check { slack } => {
            remark(format!("Checking {}", task.name));
            task.longest_call = task.longest_call.saturating_mul(slack);
            let mut plan = check(task, filter)?;
            fail_those_never_timed(task, &mut plan);
            reply(&plan);
        }
        Role::Serve { race } if race == task.name => {
            serve(Track::new(task))?;
            process::exit(0);
        }
        Role::Serve { .. } => {}
    }
    Ok(())
}

/// Answers requests until the input ends.
fn serve<I, A>(mut track: Track<'_, '_, I, A>) -> Result<(), Error> {
    // They are kept to the end, so that everything else lies at another address in each start.
    let mut paddings = Vec::new();
    for line in io::stdin().lines().map_while(Result::ok) {
        match serde_json::from_str(&line).map_err(Error::other_release)? {
            Request::Load { case, padding } => {
                paddings.push(black_box(Vec::<u8>::with_capacity(padding)));
                reply(&track.load(&case));
            }
            Request::Turn { contender } => reply(&track.turn(&contender)),
        }
    }
    Ok(())
}

/// It starts a new line, in case a contender has printed half of one.
fn reply(message: &impl Serialize) {
    let json = serde_json::to_string(message).expect("every message is plain data");
    if !print(format!("\n{MARKER}{json}")) {
        process::exit(0);
    }
}
