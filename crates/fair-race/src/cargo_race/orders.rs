//! Times one race in link order after link order, until its rows are settled or time runs out.
//!
//! For each order, every build is started afresh, and all their contenders take turns in the same
//! laps. A new start also moves the stack and the heap, which is luck of the same kind.

use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;

use super::args::Args;
use super::build::Build;
use crate::Error;
use crate::console::remark;
use crate::peer::Peer;
use crate::plan::{Case, Plan, Request};
use crate::report::{Measurement, Run, median, sum_up};
use crate::timing::laps::{Turn, random_seed, run_laps};

/// Link orders are added so many at a time.
const STEP: usize = 8;
const MOST_ORDERS: usize = 128;

/// One case as the new build has planned it, followed by the old build's if that has it too.
type Versions = Vec<Case>;

/// Fills in the times of `plan`. Returns all the old plan's rows, with the times of those that ran.
pub fn time(
    build: &Build,
    plan: &mut Plan,
    before: Option<(&Build, &Plan)>,
    args: &Args,
) -> Result<Run, Error> {
    let mut builds = vec![build];
    builds.extend(before.map(|(build, _)| build));
    let can_shuffle = builds.iter().all(|build| build.can_shuffle());
    let mut old_cases = before.map(|(_, plan)| plan.cases.clone()).unwrap_or_default();
    let mut cases: Vec<_> = plan.cases.drain(..).map(|it| versions(it, &mut old_cases)).collect();

    let start = Instant::now();
    let mut open: Vec<&mut Versions> = cases.iter_mut().collect();
    for first in (0..MOST_ORDERS).step_by(STEP) {
        if open.is_empty() {
            break;
        }
        remark(format!("Timing {} in link orders {} to {}", plan.race, first + 1, first + STEP));
        for _ in 0..STEP {
            let seed = random_seed();
            let peers = builds.iter().map(|build| build.serve(&plan.race, seed));
            let mut peers = peers.collect::<Result<Vec<_>, _>>()?;
            let timed = open.iter_mut().try_for_each(|it| add_order(it, &mut peers, seed, args));
            if let Err(failure) = timed {
                plan.failures.push(failure);
                return Ok(Run::on_this_machine(Vec::new()));
            }
        }
        let is_patient = can_shuffle && start.elapsed().as_secs() < args.patience_seconds;
        open.retain(|versions| is_patient && !is_settled(versions, args));
    }

    for mut versions in cases {
        for case in &mut versions {
            if !can_shuffle {
                case.results.iter_mut().for_each(count_starts_as_laps);
            }
            sum_up(&mut case.results);
        }
        plan.cases.push(versions.remove(0));
        old_cases.extend(versions);
    }
    Ok(Run::on_this_machine(old_cases.into_iter().flat_map(|case| case.results).collect()))
}

/// Pairs a case with the old one of the same name, which it takes out of `old_cases`.
fn versions(case: Case, old_cases: &mut Vec<Case>) -> Versions {
    let is_same = |old: &mut Case| (&old.group, old.size) == (&case.group, case.size);
    let Some(old) = old_cases.extract_if(.., is_same).next() else { return vec![case] };
    // Both must be timed on the same inputs, and on none that either has not checked.
    let inputs = case.inputs.min(old.inputs);
    vec![Case { inputs, ..case }, Case { inputs, ..old }]
}

/// Runs the laps of one case in one link order.
fn add_order(cases: &mut [Case], peers: &mut [Peer], seed: u32, args: &Args) -> Result<(), String> {
    // Whoever makes its inputs second may be given faster memory, so that is left to chance too.
    for place in 0..cases.len() {
        let side = (place + seed as usize) % cases.len();
        let case = Case { results: Vec::new(), ..cases[side].clone() };
        ask::<()>(&mut peers[side], &Request::Load { case, padding: seed as usize % 4_096 })?;
    }
    let mut runners = Vec::new();
    for (side, case) in cases.iter_mut().enumerate() {
        runners.extend(case.results.iter_mut().map(|result| (side, result)));
    }
    let laps_ns = run_laps(runners.len(), (1, args.laps), |runner| {
        let (side, result) = &runners[runner];
        ask::<Turn>(&mut peers[*side], &Request::Turn { contender: result.contender.clone() })
    })?;
    for ((_, result), laps_ns) in runners.into_iter().zip(laps_ns) {
        result.orders_ns.push(laps_ns);
    }
    Ok(())
}

/// The benchmark watches its own contenders, and ends if one hangs, so we set no limit here.
fn ask<T: DeserializeOwned>(peer: &mut Peer, request: &Request) -> Result<T, String> {
    peer.ask(request, Duration::MAX).map_err(|fault| format!("The benchmark {fault}."))?
}

/// Could more link orders hardly change a verdict? Each contender is compared with its old self if
/// there is an old build, and otherwise with each of the others.
fn is_settled(versions: &[Case], args: &Args) -> bool {
    let is_settled = |one: &Measurement, other: &Measurement| {
        let is_compared = (one.contender == other.contender) == args.against.is_some();
        !is_compared || one.divided_by(other).is_none_or(|it| it.is_settled_at(args.allowed_ratio))
    };
    let others = &versions[versions.len() - 1].results;
    versions[0].results.iter().all(|one| others.iter().all(|other| is_settled(one, other)))
}

/// Starts of one program share its link order, so together they are no better than one build's laps.
fn count_starts_as_laps(result: &mut Measurement) {
    result.laps_ns = result.orders_ns.drain(..).map(|laps_ns| median(&laps_ns)).collect();
}
