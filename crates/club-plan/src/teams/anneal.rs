//! Shorten a complete draft by simulated annealing: drop a game, then mend what that broke.
//!
//! A step gives a random seat to a random player. It stands if no more pairs are missing than
//! before, and otherwise with a chance that falls as the search cools. Everything is counted in
//! steps and whole numbers, so a seed gives the same plan on any machine.

use rand::{Rng, RngExt, rngs::Xoshiro256PlusPlus};

use super::draft::Draft;

/// The steps of a whole search, times the cost of a step, which grows with the teams.
const EFFORT: usize = 75_000_000;
/// A step that loses one more pair stands with a chance of 1 in 2^coldness.
const COLDNESS: [u32; 8] = [3, 4, 5, 6, 7, 8, 10, 12];

/// A complete draft that is no longer, and as fair as can be found.
pub(super) fn improve(mut best: Draft, lower_bound: usize, rng: &mut Xoshiro256PlusPlus) -> Draft {
    let mut steps_left = EFFORT / (best.team_size + 2);
    while best.games().len() > lower_bound {
        let Some(shorter) = shorten(&best, &mut steps_left, rng) else { break };
        best = shorter;
    }
    even_out(&mut best, rng);
    best
}

/// Tries ever slower cooling, until one game fewer will do or the steps run out.
fn shorten(
    complete: &Draft,
    steps_left: &mut usize,
    rng: &mut Xoshiro256PlusPlus,
) -> Option<Draft> {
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
                let (before, luck) = (draft.missing(), rng.next_u64().leading_zeros());
                step(&mut draft, rng, |after, _| {
                    after.missing() <= before + (luck / coldness) as usize
                });
            }
        }
        steps *= 2;
    }
    None
}

/// Hands seats that no meeting depends on to players with fewer games.
fn even_out(draft: &mut Draft, rng: &mut Xoshiro256PlusPlus) {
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
pub(super) fn is_fair(draft: &Draft) -> bool {
    let games = draft.appearances();
    games.iter().max().zip(games.iter().min()).is_none_or(|(most, fewest)| most - fewest <= 1)
}

/// Reseats at random, and undoes it unless `keep` likes the result. `keep` is also told who lost
/// the seat and who took it.
fn step(
    draft: &mut Draft,
    rng: &mut Xoshiro256PlusPlus,
    keep: impl Fn(&Draft, [usize; 2]) -> bool,
) {
    let [game, seat, player] = [draft.games().len(), 2 * draft.team_size, draft.players]
        .map(|choices| rng.random_range(0..choices as u32) as usize);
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
        let mut draft = greedy::finish(Draft::new(6, 1)).with(vec![vec![0, 1]; 3]);
        assert_eq!((draft.appearances(), is_fair(&draft)), (&[8, 8, 5, 5, 5, 5][..], false));
        even_out(&mut draft, &mut Xoshiro256PlusPlus::seed_from_u64(1));
        assert_eq!((draft.appearances(), draft.missing()), (&[6; 6][..], 0));
    }
}
