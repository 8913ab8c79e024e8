//! One input: everyone is called on it, and each answer is held to the rule.

use std::fmt::Debug;
use std::time::Duration;

use super::task::{PLAIN, Rule, Task};
use super::watch::Watch;
use crate::timing::memory::Weight;

/// How much of an input or an answer a report shows.
const SHOWN_CHARACTERS: usize = 300;

/// What one input showed. Entrants are known by their numbers.
pub struct Trial<A> {
    /// A right answer, if anyone gave one.
    pub right: Option<A>,
    /// How long each call that returned took, and what it weighed.
    pub calls: Vec<(usize, Duration, Option<Weight>)>,
    /// A report on each entrant that failed.
    pub failures: Vec<(usize, String)>,
}

/// Calls these entrants on an input, which `place` names, as in `at size 3, seed 1`. It fails if
/// the plain version does.
pub fn hold_trial<I: Debug, A: Debug>(
    task: &mut Task<'_, I, A>,
    watch: &Watch,
    numbers: &[usize],
    input: &I,
    place: &str,
) -> Result<Trial<A>, String> {
    let time_limit = task.time_limit();
    let mut answers = Vec::new();
    let mut calls = Vec::new();
    let mut faults = Vec::new();
    for &number in numbers {
        let entrant = &mut task.entrants[number];
        let job = watch.job(format!("{} fails {place}", entrant.name), time_limit);
        match entrant.function.call(input, &job) {
            Ok(mut call) => {
                // One slow call proves little: it may have built a table, or been interrupted.
                if call.time > task.longest_call
                    && let Ok(again) = entrant.function.call(input, &job)
                {
                    call.time = again.time;
                }
                calls.push((number, call.time, call.weight));
                answers.push((number, call.answer));
            }
            Err(fault) if number == PLAIN => return Err(format!("the plain version {fault}")),
            Err(fault) => faults.push((number, fault)),
        }
    }
    for (number, answer) in &answers {
        match objection(task, input, (*number, answer), &answers) {
            Some(fault) if *number == PLAIN => return Err(format!("the plain version {fault}")),
            Some(fault) => faults.push((*number, fault)),
            None => {}
        }
    }

    answers.retain(|(number, _)| faults.iter().all(|(faulty, _)| faulty != number));
    let mut failures = Vec::new();
    for (number, fault) in faults {
        let heading = format!("{} fails {place}, and is not timed.", task.entrants[number].name);
        failures.push((number, format!("{heading}\n  input: {}\n  It {fault}", shown(input))));
    }
    Ok(Trial { right: answers.into_iter().next().map(|(_, answer)| answer), calls, failures })
}

/// Says what is wrong with one entrant's answer, if anything is, given everyone's answers.
fn objection<I, A: Debug>(
    task: &Task<'_, I, A>,
    input: &I,
    (number, answer): (usize, &A),
    answers: &[(usize, A)],
) -> Option<String> {
    let agrees_with = |(other, theirs): &&(usize, A)| {
        *other == number || task.rule.accepts(input, theirs, answer)
    };
    let why = match (&task.rule, &answers[0]) {
        (Rule::Judged(_), _) => (!task.rule.accepts(input, answer, answer))
            .then(|| "which the judge refuses".to_owned()),
        (Rule::Agrees(_), plain @ (PLAIN, expected)) => (!agrees_with(&plain))
            .then(|| format!("and the plain version says {}", shown(expected))),
        // The plain version has dropped out, so an answer needs a majority.
        (Rule::Agrees(_), _) => {
            let (same, different): (Vec<_>, Vec<_>) = answers.iter().partition(agrees_with);
            let (rival, theirs) = different.first().filter(|_| same.len() <= different.len())?;
            Some(format!(
                "and {} says {}; the plain version is too slow to say which is right",
                task.entrants[*rival].name,
                shown(theirs)
            ))
        }
    }?;
    Some(format!("answers {}, {why}", shown(answer)))
}

/// A value as `Debug` writes it, cut short if it is long.
pub fn shown(value: &impl Debug) -> String {
    let text = format!("{value:?}");
    let more = if text.chars().nth(SHOWN_CHARACTERS).is_some() { "…" } else { "" };
    format!("{text:.SHOWN_CHARACTERS$}{more}")
}
