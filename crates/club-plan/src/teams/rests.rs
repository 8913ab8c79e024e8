//! Put the games in an order that spreads each player's rests through the evening.
//!
//! The measure is the sum of the squares of all the waits, so that one long wait counts for more
//! than two short ones.

use alloc::{vec, vec::Vec};

use rand::{RngExt, rngs::Xoshiro256PlusPlus};

use super::draft::Lineup;

/// Weighing more games than this for each place would make long plans take quadratic time.
const LOOK_AHEAD: usize = 5000;
/// The swaps to try, times the seats that each has to look at.
const EFFORT: usize = 30_000_000;

pub(super) fn spread(
    games: Vec<Lineup>,
    players: usize,
    rng: &mut Xoshiro256PlusPlus,
) -> Vec<Lineup> {
    let mut games = most_due_first(games, players);
    let count = games.len();
    let seats = games.iter().map(Vec::len).sum();
    let mut best = waiting(&games, players);
    for _ in 0..swaps_to_try(count as u64, seats) {
        let a = rng.random_range(0..count as u32) as usize;
        let b = rng.random_range(0..count as u32) as usize;
        games.swap(a, b);
        match waiting(&games, players) {
            no_worse if no_worse <= best => best = no_worse,
            _ => games.swap(a, b),
        }
    }
    games
}

/// Twenty for each two games, as far as the effort allows. With 172 players in singles the first
/// figure is already too large for 32 bits.
fn swaps_to_try(games: u64, seats: usize) -> u64 {
    (20 * games * games).min((EFFORT / seats.max(1)) as u64)
}

/// Takes next the game whose players have waited long, and have many games still to play.
fn most_due_first(mut games: Vec<Lineup>, players: usize) -> Vec<Lineup> {
    let mut to_play = vec![0; players];
    games.iter().flatten().for_each(|&player| to_play[player] += 1);
    let mut waited = vec![1; players];

    let mut ordered = Vec::with_capacity(games.len());
    loop {
        let due = |game: &Lineup| {
            game.iter().map(|&player| waited[player] * to_play[player]).sum::<usize>()
        };
        let stride = games.len().div_ceil(LOOK_AHEAD).max(1);
        let Some(next) = (0..games.len()).step_by(stride).max_by_key(|&index| due(&games[index]))
        else {
            return ordered;
        };
        let game = games.swap_remove(next);
        for wait in &mut waited {
            *wait += 1;
        }
        for &player in &game {
            (waited[player], to_play[player]) = (0, to_play[player] - 1);
        }
        ordered.push(game);
    }
}

/// The measure, with the waits before a player's first game and after their last.
fn waiting(games: &[Lineup], players: usize) -> u64 {
    let (mut free_since, mut total) = (vec![0; players], 0);
    for (game, now) in games.iter().zip(0u64..) {
        for &player in game {
            total += (now - free_since[player]).pow(2);
            free_since[player] = now + 1;
        }
    }
    total + free_since.iter().map(|since| (games.len() as u64 - since).pow(2)).sum::<u64>()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn a_long_wait_counts_for_more_than_two_short_ones() {
        // Player 2 waits three games at once, or else one and then two. Player 1 waits one.
        let (usual, odd) = (vec![0, 1], vec![0, 2]);
        assert_eq!(waiting(&[usual.clone(), usual.clone(), usual.clone(), odd.clone()], 3), 9 + 1);
        assert_eq!(waiting(&[usual.clone(), odd, usual.clone(), usual], 3), 1 + 4 + 1);
    }

    #[test]
    fn the_swaps_for_a_long_plan_are_limited_by_the_effort() {
        assert_eq!(swaps_to_try(6, 12), 720);
        assert_eq!(swaps_to_try(172 * 171 / 2, 172 * 171), 1019);
    }

    #[test]
    fn swapping_improves_on_the_first_order() {
        let games: Vec<Lineup> = (0..9).flat_map(|a| (0..a).map(move |b| vec![a, b])).collect();
        let swapped = spread(games.clone(), 9, &mut Xoshiro256PlusPlus::seed_from_u64(1));
        assert!(waiting(&swapped, 9) < waiting(&most_due_first(games, 9), 9));
    }
}
