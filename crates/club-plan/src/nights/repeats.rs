//! Nights get cut short, so a night that must repeat partners does so as late as it can.
//!
//! Such a night is planned in stages. The rounds with no repeat come first, as a night of their own.
//! They are then *settled*, and the rest are added. In singles the same goes for repeated games.

use alloc::vec::Vec;

use rand::Rng;

use super::length::{longest_with_no_repeat, most_with_no_repeat};
use super::outline::Outline;
use super::patterns::Pattern;
use super::search::{self, Draft};

/// The best night that is found from the `start`, with any repeats last. `draft_of` makes a draft of
/// any length.
pub(super) fn improve<R: Rng>(
    outline: &Outline,
    mut start: Draft,
    draft_of: impl Fn(usize, &mut R) -> Draft,
    rng: &mut R,
) -> Draft {
    let rounds = start.rounds().count();
    let fresh_rounds = start.rounds_before_a_repeat(outline);
    if fresh_rounds == rounds {
        return search::improve(outline, start, rng);
    }

    let most = most_with_no_repeat(outline, rounds - 1);
    let fresh = longest_with_no_repeat(outline, most, |rounds| draft_of(rounds, rng));
    // A pattern often has its repeats last already, and spread more evenly than a search can.
    let is_in_order = fresh_rounds >= fresh.rounds().count();
    let staged = in_stages(outline, fresh, rounds, rng);
    if is_in_order && start.foremost().unevenness() < staged.foremost().unevenness() {
        start.settle(fresh_rounds + 1);
        return search::improve(outline, start, rng);
    }
    // In singles no order is worth a pair who never meet.
    if outline.team_size == 1 && start.foremost().repeats() < staged.foremost().repeats() {
        return search::improve(outline, start, rng);
    }
    search::improve(outline, staged, rng)
}

/// Improves the rounds with no repeat, and adds to them until there are so many.
fn in_stages(outline: &Outline, fresh: Draft, rounds: usize, rng: &mut impl Rng) -> Draft {
    let mut draft = search::improve(outline, fresh, rng);
    let cycle: Vec<Vec<usize>> = draft.rounds().map(|(playing, _)| playing.to_vec()).collect();
    let same_again: Pattern = cycle.iter().cycle().take(rounds).cloned().collect();

    // Any pairs that are left over get the next round.
    let next = cycle.len() + 1;
    if next < rounds && draft.foremost().pairs_met() < outline.ideal_foremost(rounds).pairs_met {
        draft = search::mend(outline, search::seat_after(outline, &draft, next, &[], rng), rng);
    }
    let by_lot = search::seat_after(outline, &draft, rounds, &[], rng);
    let repeated = search::seat_after(outline, &draft, rounds, &same_again, rng);
    let better = if repeated.score() <= by_lot.score() { repeated } else { by_lot };
    search::mend(outline, better, rng)
}
