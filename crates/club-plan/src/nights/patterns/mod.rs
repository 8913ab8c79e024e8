//! Nights with a regular pattern, for players who are all there all night.
//!
//! A round is a list of seats: the players of the first game, team by team, then those of the next.

mod circle;
mod starters;
mod two_circles;
mod whist;

use alloc::vec::Vec;

use rand::{Rng, seq::SliceRandom};

/// A night as lists of players: for each round, those who have a game, in seat order.
pub(super) type Pattern = Vec<Vec<usize>>;

/// Makes every known pattern that has `rounds` rounds of `seats` players each. The players are
/// shuffled, so that their numbers do not decide who gets which games.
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
        // Shuffle the teams within each round, or the same ones would keep opposing each other.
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
