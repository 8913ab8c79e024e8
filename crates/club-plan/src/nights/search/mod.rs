//! The search for a well-mixed night.
//!
//! `queue` decides who rests, and seats the others in a `draft`, with a `lineup` for each round.
//! `moves` changes a draft but keeps its rests fair, and `price` says what a move costs. `mend`
//! removes repeated partners, `anneal` mixes the opponents, and `faces` brings strangers together.
//!
//! The search counts steps, not time, in whole numbers, so a seed gives the same night anywhere.

mod anneal;
mod draft;
mod faces;
mod lineup;
mod mend;
mod moves;
mod price;
mod queue;
mod trade;

pub(super) use anneal::mix_opponents;
pub(super) use draft::Draft;
pub(super) use faces::prefer_new_faces;
pub(super) use mend::mend;
pub(super) use queue::seat;

use super::{patterns, setup::Setup};
use crate::chance::QuickRng;

/// Makes a first draft of `new_rounds` rounds. It takes the best of a random seating and the known
/// patterns, and then removes as many repeated pairings as it can.
pub(super) fn first_draft(setup: &Setup, new_rounds: usize, rng: &mut QuickRng) -> Draft {
    let seats = setup.attendance[0].seats;
    let mut patterns = patterns::all(setup.players, setup.team_size, seats, new_rounds, rng);
    patterns.insert(0, setup.not_kept.clone());

    let empty = queue::empty_draft(setup);
    let mut best = seat(setup, &empty, new_rounds, &[], rng);
    for pattern in patterns.iter().filter(|pattern| !pattern.is_empty()) {
        let draft = seat(setup, &empty, new_rounds, pattern, rng);
        if draft.score() < best.score() {
            best = draft;
        }
    }
    mend(setup, best, rng)
}
