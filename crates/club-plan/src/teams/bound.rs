//! How few games could possibly do, with teams of k.

use puzzles::pairs::{Game, Schedule};

use super::draft::DraftPlan;

/// The bound for m players who have not met at all.
pub(super) fn from_scratch(players: usize, team_size: usize) -> usize {
    // Each player must meet m-1 others, and meets k in a game.
    let to_meet_everyone = players * (players - 1).div_ceil(team_size);
    // Any two players differ in their side in some game, like two words of a prefix code. So they
    // need at least as many seats as the total depth of the leaves of a balanced binary tree.
    let depth = players.ilog2() as usize;
    let to_differ = players * depth + 2 * (players - (1 << depth));
    // Doubles would have exactly one meeting to spare. It would give two players an odd number of
    // meetings, but every game gives each of its players two.
    let parity = usize::from(team_size == 2 && players % 8 == 3);
    to_meet_everyone.max(to_differ).div_ceil(2 * team_size) + parity
}

/// The bound on the games to add to those `played`, whose meetings are in `draft`.
pub(super) fn after(played: &Schedule, draft: &DraftPlan) -> usize {
    let team_size = draft.team_size;
    let games_needed = draft.strangers().into_iter().map(|strangers| strangers.div_ceil(team_size));
    let by_seats = games_needed.clone().sum::<usize>().div_ceil(2 * team_size);
    let by_neediest = games_needed.max().unwrap_or_default();

    // If the games played are no larger than ours, they and the new ones make one whole plan.
    let fits = |game: Game<'_>| {
        game.sides().len() == 2 && game.sides().all(|side| side.len() <= team_size)
    };
    let by_whole_plan = if played.games().all(fits) {
        from_scratch(draft.players, team_size).saturating_sub(played.games().len())
    } else {
        0
    };
    by_seats.max(by_neediest).max(by_whole_plan)
}
