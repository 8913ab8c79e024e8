//! How many rounds a night has when the request does not say.
//!
//! Counting gives the answer when everyone is there for singles or doubles. Otherwise it gives only
//! a bound, and drafts of other lengths are tried from there. Lengths here leave out kept rounds.

use super::outline::Outline;
use super::search::Draft;
use super::{Error, MAX_ROUNDS};

/// A draft of the default length. `draft_of` makes one of any length.
pub(super) fn default_draft(
    outline: &Outline,
    draft_of: impl FnMut(usize) -> Draft,
) -> Result<Draft, Error> {
    if outline.team_size == 1 {
        until_all_have_met(outline, draft_of)
    } else {
        while_partners_are_new(outline, draft_of)
    }
}

fn while_partners_are_new(
    outline: &Outline,
    draft_of: impl FnMut(usize) -> Draft,
) -> Result<Draft, Error> {
    let by_counting = most_with_no_repeat(outline, outline.turnouts.len());
    check(outline, by_counting)?;
    Ok(longest_with_no_repeat(outline, by_counting, draft_of))
}

/// The most rounds, up to `most`, for which counting allows a night with no new repeat.
pub(super) fn most_with_no_repeat(outline: &Outline, most: usize) -> usize {
    let kept_repeats = outline.kept_tallies.foremost(outline.team_size).repeats();
    longest(most, |rounds| outline.ideal_foremost(rounds).unevenness.repeats == kept_repeats)
}

/// The longest draft with no new repeat that is found, of up to `most` rounds.
pub(super) fn longest_with_no_repeat(
    outline: &Outline,
    most: usize,
    mut draft_of: impl FnMut(usize) -> Draft,
) -> Draft {
    let kept_repeats = outline.kept_tallies.foremost(outline.team_size).repeats();
    let draft = draft_of(most);
    if draft.foremost().repeats() == kept_repeats {
        return draft;
    }

    let mut best = draft_of(0);
    longest(most - 1, |rounds| {
        let draft = draft_of(rounds);
        let all_are_new = draft.foremost().repeats() == kept_repeats;
        if all_are_new {
            best = draft;
        }
        all_are_new
    });
    best
}

fn until_all_have_met(
    outline: &Outline,
    mut draft_of: impl FnMut(usize) -> Draft,
) -> Result<Draft, Error> {
    let past_the_limit = outline.turnouts.len();
    let in_the_end = outline.ideal_opponents(past_the_limit).pairs_met;
    let is_too_short = |rounds| outline.ideal_opponents(rounds).pairs_met < in_the_end;
    if !outline.kept.rounds().is_empty() && !is_too_short(0) {
        return Ok(draft_of(0));
    }

    // Someone who leaves may have no time to meet everyone, so wait only for those who stay.
    let staying = &outline.turnouts[past_the_limit - 1].present;
    let mut rounds = longest(past_the_limit, is_too_short) + 1;
    let mut extra = 1;
    loop {
        check(outline, rounds)?;
        let draft = draft_of(rounds);
        let have_met = |a: usize, b: usize| a == b || draft.tallies.opponents.row(a)[b] > 0;
        if staying.ones().all(|a| staying.ones().all(|b| have_met(a, b))) {
            return Ok(draft);
        }
        rounds += extra;
        extra += 1;
    }
}

fn check(outline: &Outline, rounds: usize) -> Result<(), Error> {
    outline.check_playable(rounds)?;
    if rounds >= outline.turnouts.len() {
        return Err(Error::DefaultTooLong { limit: MAX_ROUNDS });
    }
    Ok(())
}

/// The most rounds, up to `most`, for which something `holds`, by halving. It must hold for 0.
fn longest(most: usize, mut holds: impl FnMut(usize) -> bool) -> usize {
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
