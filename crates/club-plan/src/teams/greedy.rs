//! Finish any draft, a seat at a time: take whoever meets the most strangers there.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use super::draft::{Draft, Lineup};

/// Adds games until every pair meets. Each game brings at least one new pair together.
pub(super) fn finish(mut draft: Draft) -> Draft {
    let mut strangers = draft.strangers();
    while draft.missing() > 0 {
        draft.add(next_game(&draft, &mut strangers));
    }
    draft.drop_needless_games();
    draft
}

/// Fills the two teams in turn, keeping each player's count of `strangers` up to date.
fn next_game(draft: &Draft, strangers: &mut [usize]) -> Lineup {
    let mut bench: Vec<usize> = (0..draft.players).collect();
    let mut teams = [Vec::new(), Vec::new()];
    // By side and player: how many strangers they would face if they joined that side.
    let mut gains = [vec![0; draft.players], vec![0; draft.players]];

    for (side, other_side) in [(0, 1), (1, 0)].into_iter().cycle().take(2 * draft.team_size) {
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
