//! Nights with a regular pattern, for players who are all there all night.
//!
//! A round is given as its seats: the players of the first game, team by team, then those of the
//! next. Players count from 0 here.

mod circle;
mod starters;
mod two_circles;
mod whist;

use alloc::vec::Vec;

use rand::{Rng, seq::SliceRandom};

/// The seats of each round.
pub(super) type Pattern = Vec<Vec<usize>>;

/// Every pattern that there is for so many `rounds` of so many `seats`. Lots are drawn for who
/// takes which place in them.
pub(super) fn all(
    players: usize,
    team_size: usize,
    seats: usize,
    rounds: usize,
    rng: &mut impl Rng,
) -> Vec<Pattern> {
    let mut patterns = Vec::new();
    if team_size == 2 {
        patterns.extend(whist::rounds(players, seats, rounds));
        patterns.extend(two_circles::rounds(players, seats, rounds, rng));
    }
    if team_size <= 2 {
        let mut pattern = circle::rounds(players, seats, rounds);
        // Left in their order, the same teams would be opponents again and again.
        for round in &mut pattern {
            round.as_chunks_mut::<2>().0.shuffle(rng);
        }
        patterns.push(pattern);
    }

    let mut lots: Vec<usize> = (0..players).collect();
    lots.shuffle(rng);
    for player in patterns.iter_mut().flatten().flatten() {
        *player = lots[*player];
    }
    patterns
}
