//! Chooses the number of new rounds, when the request does not give one.
//!
//! When everyone stays for singles or doubles, counting gives the answer. Otherwise it gives only a
//! bound, so we make drafts of several lengths to see which work.

use super::search::{Draft, first_draft};
use super::setup::Setup;
use super::{Error, MAX_ROUNDS};
use crate::chance::QuickRng;

/// Makes a first draft that lasts while partners are new, or in singles until all have met.
pub(super) fn default_draft(setup: &Setup, rng: &mut QuickRng) -> Result<Draft, Error> {
    if setup.team_size == 1 {
        return until_all_have_met(setup, rng);
    }
    let by_counting = most_with_no_repeat(setup, setup.attendance.len());
    check_length(setup, by_counting)?;
    Ok(longest_with_no_repeat(setup, by_counting, rng))
}

/// An upper bound on how many new rounds, up to `most`, can be played without repeating a pairing.
pub(super) fn most_with_no_repeat(setup: &Setup, most: usize) -> usize {
    largest(most, |rounds| setup.ideal_pairings(rounds).repeats == setup.kept_repeats())
}

/// Finds the longest draft that repeats no pairing, with at most `most` new rounds.
pub(super) fn longest_with_no_repeat(setup: &Setup, most: usize, rng: &mut QuickRng) -> Draft {
    let draft = first_draft(setup, most, rng);
    if draft.pairings().repeats == setup.kept_repeats() {
        return draft;
    }

    let mut best = first_draft(setup, 0, rng);
    largest(most - 1, |rounds| {
        let draft = first_draft(setup, rounds, rng);
        let all_are_new = draft.pairings().repeats == setup.kept_repeats();
        if all_are_new {
            best = draft;
        }
        all_are_new
    });
    best
}

fn until_all_have_met(setup: &Setup, rng: &mut QuickRng) -> Result<Draft, Error> {
    let past_the_limit = setup.attendance.len();
    let in_the_end = setup.ideal_opponents(past_the_limit).pairs_met();
    let is_too_short = |rounds| setup.ideal_opponents(rounds).pairs_met() < in_the_end;
    if !setup.kept.rounds().is_empty() && !is_too_short(0) {
        return Ok(first_draft(setup, 0, rng));
    }

    // Someone who leaves may not have time to meet everyone, so only those who stay need all meet.
    let staying = &setup.attendance[past_the_limit - 1].present;
    let mut rounds = largest(past_the_limit, is_too_short) + 1;
    let mut extra = 1;
    loop {
        check_length(setup, rounds)?;
        let draft = first_draft(setup, rounds, rng);
        let have_met = |a: usize, b: usize| a == b || draft.tallies.opponents.row(a)[b] > 0;
        if staying.ones().all(|a| staying.ones().all(|b| have_met(a, b))) {
            return Ok(draft);
        }
        rounds += extra;
        extra += 1;
    }
}

fn check_length(setup: &Setup, rounds: usize) -> Result<(), Error> {
    setup.check_playable(rounds)?;
    if rounds >= setup.attendance.len() {
        return Err(Error::DefaultTooLong { limit: MAX_ROUNDS });
    }
    Ok(())
}

/// Finds the largest number up to `most` that `holds` accepts, by binary search. It must accept 0.
fn largest(most: usize, mut holds: impl FnMut(usize) -> bool) -> usize {
    let mut good = 0;
    let mut bad = most + 1;
    while bad - good > 1 {
        let middle = good.midpoint(bad);
        if holds(middle) {
            good = middle;
        } else {
            bad = middle;
        }
    }
    good
}
