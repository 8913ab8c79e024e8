//! Nights get cut short, so a night that must repeat partners does so as late as it can.
//!
//! Such a night is planned in stages. The rounds with no repeat are planned first, and then fixed
//! while the rest are added. In singles, the same goes for repeated games.

use super::length::{longest_with_no_repeat, most_with_no_repeat};
use super::patterns::Pattern;
use super::search::{self, Draft};
use super::setup::Setup;
use crate::chance::QuickRng;

/// Improves the draft `start`, and makes any repeated pairings come as late as it can.
pub fn improve_with_repeats_last(setup: &Setup, mut start: Draft, rng: &mut QuickRng) -> Draft {
    let rounds = start.rounds.len();
    let fresh_rounds = start.rounds_before_a_repeat(setup);
    if fresh_rounds == rounds {
        return search::mix_opponents(setup, start, rng);
    }

    let most = most_with_no_repeat(setup, rounds - 1);
    let fresh = longest_with_no_repeat(setup, most, rng);
    // If `start` follows a pattern, its repeats may already come last, and be more evenly spread.
    let is_in_order = fresh_rounds >= fresh.rounds.len();
    let staged = in_stages(setup, fresh, rounds, rng);
    if is_in_order && start.pairings() < staged.pairings() {
        start.fixed_rounds = fresh_rounds + 1;
        return search::mix_opponents(setup, start, rng);
    }
    // In singles, it matters more that every pair meets than that the repeats come last.
    if setup.team_size == 1 && start.pairings().repeats < staged.pairings().repeats {
        return search::mix_opponents(setup, start, rng);
    }
    search::mix_opponents(setup, staged, rng)
}

/// Improves the `fresh` draft, which has no repeat, and then extends it to `rounds` rounds.
fn in_stages(setup: &Setup, fresh: Draft, rounds: usize, rng: &mut QuickRng) -> Draft {
    let mut draft = search::mix_opponents(setup, fresh, rng);
    let same_again: Pattern = draft.pattern().into_iter().cycle().take(rounds).collect();

    // If some pairs have not been together yet, add one round on its own to fit them in.
    let next = draft.rounds.len() + 1;
    if next < rounds && draft.pairings().pairs_met() < setup.ideal_pairings(rounds).pairs_met() {
        draft = search::mend(setup, search::seat(setup, &draft, next, &[], rng), rng);
    }
    let by_lot = search::seat(setup, &draft, rounds, &[], rng);
    let repeated = search::seat(setup, &draft, rounds, &same_again, rng);
    let better = if repeated.score() <= by_lot.score() { repeated } else { by_lot };
    search::mend(setup, better, rng)
}
