//! Holds each contender to the plain version, on inputs that grow from nothing to the largest size.
//!
//! The input grows by at most an eighth at a time, so that even a contender that takes exponential
//! time drops out before a call takes minutes.

use std::fmt::Debug;
use std::ops::Range;
use std::time::Instant;

use super::panics::catch;
use super::task::Task;
use crate::Error;

/// The seed of the inputs that are timed. It is the first that is checked.
pub const TIMED_SEED: u64 = 1;
/// The plain version's number among the entrants.
const PLAIN: usize = 0;
/// Up to this size, inputs are cheap, so every size is tried and with more seeds.
const SMALL: usize = 32;
/// How much of an input or an answer a report shows.
const SHOWN_CHARACTERS: usize = 300;

/// What one input showed.
struct Outcome<I, A> {
    input: I,
    /// A right answer, if anyone gave one.
    right: Option<A>,
    /// The number of each entrant that failed, with a report of how.
    failures: Vec<(usize, String)>,
}

/// Marks each contender that fails or gets too slow.
pub fn check<I: Debug, A: PartialEq + Debug>(task: &mut Task<'_, I, A>) -> Result<(), Error> {
    let mut first_answer = None;
    // For each input after the first, would the first answer have done?
    let mut first_answer_fits = Vec::new();
    let mut last_size = 0;

    for size in ladder(&task.sizes) {
        let seeds = if size <= SMALL { 20 } else { 2 };
        for seed in TIMED_SEED..=seeds {
            if !task.entrants.iter().any(|entrant| entrant.runs_at(size)) {
                break;
            }
            let outcome = match try_input(task, size, seed) {
                Ok(outcome) => outcome,
                Err(cause) if task.sizes.contains(&size) => {
                    return Err(Error::BadInput(format!("at size {size}, seed {seed}, {cause}")));
                }
                // A task need not make sense at every size. An empty list has no maximum.
                Err(_) => continue,
            };
            let mut failures = outcome.failures;
            for (number, report) in &mut failures {
                shrink(task, *number, last_size..size, seed, report);
            }
            for (number, report) in failures {
                task.entrants[number].failure = Some(report);
            }
            match (&first_answer, outcome.right) {
                (Some(first), Some(right)) => {
                    first_answer_fits.push(task.accepts(&outcome.input, &right, first));
                }
                (None, right) => first_answer = right,
                (Some(_), None) => {}
            }
        }
        last_size = size;
    }

    let always_fits = !first_answer_fits.is_empty() && !first_answer_fits.contains(&false);
    match first_answer {
        Some(answer) if always_fits => Err(Error::OneAnswer(shown(&answer))),
        _ => Ok(()),
    }
}

/// Halves the gap between a size at which an entrant passed and one at which it failed, and leaves
/// the smallest failure in `report`.
fn shrink<I: Debug, A: PartialEq + Debug>(
    task: &mut Task<'_, I, A>,
    number: usize,
    mut gap: Range<usize>,
    seed: u64,
    report: &mut String,
) {
    while gap.len() > 1 {
        let middle = gap.start.midpoint(gap.end);
        let failures = try_input(task, middle, seed).map(|outcome| outcome.failures);
        match failures.unwrap_or_default().into_iter().find(|failure| failure.0 == number) {
            Some((_, smaller)) => {
                *report = smaller;
                gap.end = middle;
            }
            None => gap.start = middle,
        }
    }
}

/// The sizes to check: every small one, then steps of an eighth, and all that are to be timed.
fn ladder(timed: &[usize]) -> Vec<usize> {
    let largest = timed.iter().copied().max().unwrap_or(0);
    let mut sizes = timed.to_vec();
    let mut size = 0;
    while size < largest {
        sizes.push(size);
        size = size.saturating_add(if size < SMALL { 1 } else { size / 8 });
    }
    sizes.sort_unstable();
    sizes.dedup();
    sizes
}

/// Runs everyone who is still in on one input. It fails if the input cannot be made, or if the plain
/// version fails on it.
fn try_input<I: Debug, A: PartialEq + Debug>(
    task: &mut Task<'_, I, A>,
    size: usize,
    seed: u64,
) -> Result<Outcome<I, A>, String> {
    let input = catch(|| (task.make_input)(size, seed))
        .map_err(|panic| format!("the function that makes inputs {panic}"))?;

    let mut answers = Vec::new();
    let mut faults = Vec::new();
    for (number, entrant) in task.entrants.iter_mut().enumerate() {
        if entrant.runs_at(size) {
            let start = Instant::now();
            match catch(|| entrant.function.answer(&input)) {
                Ok((answer, _)) => answers.push((number, answer)),
                Err(panic) => faults.push((number, panic)),
            }
            if start.elapsed() > task.longest_call {
                entrant.too_slow_at = Some(size);
            }
        }
    }
    for (number, answer) in &answers {
        faults.extend(objection(task, &input, answer, &answers).map(|fault| (*number, fault)));
    }
    if let Some((_, fault)) = faults.iter().find(|(number, _)| *number == PLAIN) {
        return Err(format!("the plain version {fault}"));
    }

    answers.retain(|(number, _)| faults.iter().all(|(faulty, _)| faulty != number));
    let mut failures = Vec::new();
    for (number, fault) in faults {
        let name = &task.entrants[number].name;
        let heading = format!("{name} fails at size {size}, seed {seed}, and is not timed.");
        failures.push((number, format!("{heading}\n  input: {}\n  It {fault}", shown(&input))));
    }
    Ok(Outcome { input, right: answers.pop().map(|(_, answer)| answer), failures })
}

/// Says what is wrong with an answer, if anything is, given everyone's answers.
fn objection<I, A: PartialEq + Debug>(
    task: &Task<'_, I, A>,
    input: &I,
    answer: &A,
    answers: &[(usize, A)],
) -> Option<String> {
    let why = if task.judge.is_some() {
        (!task.accepts(input, answer, answer)).then(|| "which the judge refuses".to_owned())
    } else if let Some((PLAIN, expected)) = answers.first() {
        (answer != expected).then(|| format!("and the plain version says {}", shown(expected)))
    } else {
        // The plain version has dropped out, so an answer needs a majority.
        let (same, different): (Vec<_>, Vec<_>) =
            answers.iter().partition(|(_, other)| other == answer);
        let (rival, other) = different.first().filter(|_| same.len() <= different.len())?;
        Some(format!(
            "and {} says {}; the plain version is too slow to say which is right",
            task.entrants[*rival].name,
            shown(other)
        ))
    };
    Some(format!("answers {}, {}", shown(answer), why?))
}

fn shown(value: &impl Debug) -> String {
    let text = format!("{value:?}");
    match text.char_indices().nth(SHOWN_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ladder_has_every_small_size_the_timed_sizes_and_no_long_step() {
        let sizes = ladder(&[100, 1_000_000]);
        assert_eq!(sizes[..=SMALL], Vec::from_iter(0..=SMALL));
        assert!(sizes.contains(&100) && sizes.ends_with(&[1_000_000]));
        assert!(sizes[SMALL..].windows(2).all(|pair| pair[1] <= pair[0] + pair[0] / 8));
    }

    #[test]
    fn once_the_plain_version_is_out_an_answer_needs_a_majority() {
        let task = || {
            let mut race = crate::Race::new("sizes", |size, _| size)
                .plain("plain", |&size| size)
                .contender("right", |&size| size)
                .contender("wrong", |&size| size.min(50))
                .longest_call(std::time::Duration::MAX)
                .sizes([100]);
            race.task.entrants[PLAIN].too_slow_at = Some(10);
            race
        };
        let two_against_one = task().contender("also right", |&size| size).check().unwrap_err();
        assert!(matches!(&two_against_one, Error::Failed(reports) if reports.len() == 1));
        assert!(two_against_one.to_string().starts_with("wrong fails at size 51"));

        let one_against_one = task().check().unwrap_err().to_string();
        assert_eq!(one_against_one.matches("too slow to say which is right").count(), 2);
    }
}
