//! Completes a draft greedily: each seat goes to whoever would meet the most new opponents in it.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use super::draft::{DraftPlan, Seats};

/// Adds games until every pair meets. Each game brings at least one new pair together.
pub(super) fn finish(mut draft: DraftPlan) -> DraftPlan {
    let mut strangers = draft.strangers();
    while draft.missing() > 0 {
        draft.add(next_game(&draft, &mut strangers));
    }
    draft.drop_needless_games();
    draft
}

/// Fills the two teams in turn, keeping each player's count of `strangers` up to date.
fn next_game(draft: &DraftPlan, strangers: &mut [usize]) -> Seats {
    let mut bench: Vec<usize> = (0..draft.players).collect();
    let mut teams = [Vec::new(), Vec::new()];
    // `gains[side][player]` is how many new opponents the player would meet on that side.
    let mut gains = [vec![0; draft.players], vec![0; draft.players]];

    for turn in 0..2 * draft.team_size {
        let side = turn % 2;
        let other_side = 1 - side;
        let merit = |player: usize| {
            (gains[side][player], strangers[player], Reverse(draft.appearances()[player]))
        };
        let best = (0..bench.len()).max_by_key(|&place| merit(bench[place])).unwrap_or_default();
        let player = bench.swap_remove(best);

        let is_stranger = |other: &&usize| draft.times_met(player, **other) == 0;
        for &opponent in teams[other_side].iter().filter(is_stranger) {
            strangers[opponent] -= 1;
            strangers[player] -= 1;
        }
        for &waiting in bench.iter().filter(is_stranger) {
            gains[other_side][waiting] += 1;
        }
        teams[side].push(player);
    }
    teams.concat()
}
