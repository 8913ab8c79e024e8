//! Shortens a complete draft by simulated annealing: drop a game, then restore the lost meetings.
//!
//! A step gives a random seat to a random player. It is kept if no more pairs are missing than
//! before, and otherwise with a chance that falls as the search cools. The search counts steps, not
//! time, and uses whole numbers, so a seed gives the same plan on any machine.

use rand::{Rng, RngExt};

use super::draft::DraftPlan;
use crate::chance::QuickRng;

/// The limit on the work: the number of steps, times a step's cost, which grows with the teams.
const EFFORT: usize = 75_000_000;
/// The stages of cooling. At coldness c, a step that loses one pair is kept with chance 2^-c.
const COLDNESS: [u32; 8] = [3, 4, 5, 6, 7, 8, 10, 12];

/// Shortens a complete draft as far as the search can, then evens out the games per player.
pub(super) fn shorten(mut best: DraftPlan, lower_bound: usize, rng: &mut QuickRng) -> DraftPlan {
    let mut steps_left = EFFORT / (best.team_size + 2);
    while best.games().len() > lower_bound {
        let Some(shorter) = one_game_fewer(&best, &mut steps_left, rng) else { break };
        best = shorter;
    }
    even_out(&mut best, rng);
    best
}

/// Searches for a complete draft with one game fewer, cooling more slowly at each attempt.
fn one_game_fewer(
    complete: &DraftPlan,
    steps_left: &mut usize,
    rng: &mut QuickRng,
) -> Option<DraftPlan> {
    let mut steps = complete.games().len() * complete.players;
    while *steps_left > 0 {
        let mut draft = complete.clone();
        draft.drop_least_needed_game();
        for coldness in COLDNESS {
            for _ in 0..steps.min(*steps_left) {
                if draft.missing() == 0 {
                    return Some(draft);
                }
                *steps_left -= 1;
                let luck = rng.next_u64().leading_zeros();
                let most_missing = draft.missing() + (luck / coldness) as usize;
                step(&mut draft, rng, |after, _| after.missing() <= most_missing);
            }
        }
        steps *= 2;
    }
    None
}

/// Moves seats to players with fewer games, wherever that loses no meeting.
fn even_out(draft: &mut DraftPlan, rng: &mut QuickRng) {
    const STEPS_BETWEEN_LOOKS: usize = 1000;
    for _ in 0..EFFORT / 20 / (draft.team_size + 2) / STEPS_BETWEEN_LOOKS {
        if draft.games().is_empty() || is_fair(draft) {
            return;
        }
        for _ in 0..STEPS_BETWEEN_LOOKS {
            step(draft, rng, |after, [former, newcomer]| {
                after.missing() == 0
                    && after.appearances()[newcomer] <= after.appearances()[former] + 1
            });
        }
    }
}

/// Do the players' numbers of games differ by at most one?
pub(super) fn is_fair(draft: &DraftPlan) -> bool {
    let games = draft.appearances();
    let fewest = games.iter().copied().min().unwrap_or(0);
    games.iter().all(|&count| count <= fewest + 1)
}

/// Gives a random seat to a random player, and undoes that unless `keep` accepts the new draft.
/// `keep` is also told who lost the seat and who took it.
fn step(draft: &mut DraftPlan, rng: &mut QuickRng, keep: impl Fn(&DraftPlan, [usize; 2]) -> bool) {
    let game = rng.random_range(0..draft.games().len() as u32) as usize;
    let seat = rng.random_range(0..2 * draft.team_size as u32) as usize;
    let player = rng.random_range(0..draft.players as u32) as usize;
    let former = draft.reseat(game, seat, player);
    if !keep(draft, [former, player]) {
        draft.reseat(game, seat, former);
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec;

    use rand::SeedableRng;

    use super::*;
    use crate::teams::greedy;

    #[test]
    fn spare_seats_go_to_those_with_fewer_games() {
        let mut draft = greedy::finish(DraftPlan::new(6, 1)).with(vec![vec![0, 1]; 3]);
        assert_eq!((draft.appearances(), is_fair(&draft)), (&[8, 8, 5, 5, 5, 5][..], false));
        even_out(&mut draft, &mut QuickRng::seed_from_u64(1));
        assert_eq!((draft.appearances(), draft.missing()), (&[6; 6][..], 0));
    }
}
