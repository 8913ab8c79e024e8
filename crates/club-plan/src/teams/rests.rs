//! Put the games in an order that spreads each player's rests through the evening.
//!
//! The measure is the sum of the squares of all the waits, so that one long wait counts for more
//! than two short ones.

use alloc::{vec, vec::Vec};

use rand::RngExt;

use super::draft::Seats;
use crate::chance::QuickRng;

/// The most games that are compared for each place in the order, so that long plans stay quick.
const LOOK_AHEAD: usize = 5000;
/// The limit on the work: the number of swaps tried, times the number of seats in the plan.
const EFFORT: usize = 30_000_000;

pub(super) fn spread(games: Vec<Seats>, players: usize, rng: &mut QuickRng) -> Vec<Seats> {
    let mut games = most_due_first(games, players);
    let count = games.len();
    let seats = games.iter().map(Vec::len).sum();
    let mut best = waiting(&games, players);
    for _ in 0..swaps_to_try(count as u64, seats) {
        let a = rng.random_range(0..count as u32) as usize;
        let b = rng.random_range(0..count as u32) as usize;
        games.swap(a, b);
        let cost = waiting(&games, players);
        if cost <= best {
            best = cost;
        } else {
            games.swap(a, b);
        }
    }
    games
}

/// How many swaps to try: 20 × games², or fewer if `EFFORT` runs out. It uses 64 bits because that
/// product overflows 32 for singles with 172 players.
fn swaps_to_try(games: u64, seats: usize) -> u64 {
    (20 * games * games).min((EFFORT / seats.max(1)) as u64)
}

/// Orders the games greedily, by how long their players have waited and how much they have to play.
fn most_due_first(mut games: Vec<Seats>, players: usize) -> Vec<Seats> {
    let mut to_play = vec![0; players];
    games.iter().flatten().for_each(|&player| to_play[player] += 1);
    let mut waited = vec![1; players];

    let mut ordered = Vec::with_capacity(games.len());
    while !games.is_empty() {
        let due = |game: &Seats| {
            game.iter().map(|&player| waited[player] * to_play[player]).sum::<usize>()
        };
        let stride = games.len().div_ceil(LOOK_AHEAD);
        let choices = (0..games.len()).step_by(stride);
        let next = choices.max_by_key(|&index| due(&games[index])).unwrap_or(0);
        let game = games.swap_remove(next);
        for wait in &mut waited {
            *wait += 1;
        }
        for &player in &game {
            waited[player] = 0;
            to_play[player] -= 1;
        }
        ordered.push(game);
    }
    ordered
}

/// Adds up the squares of all waits, including those before a first game and after a last.
fn waiting(games: &[Seats], players: usize) -> u64 {
    let mut free_since = vec![0; players];
    let mut total = 0;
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
        // Player 2 waits 3 games in the first order, and 1 then 2 in the second. Player 1 waits 1.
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
        let games: Vec<Seats> = (0..9).flat_map(|a| (0..a).map(move |b| vec![a, b])).collect();
        let swapped = spread(games.clone(), 9, &mut QuickRng::seed_from_u64(1));
        assert!(waiting(&swapped, 9) < waiting(&most_due_first(games, 9), 9));
    }
}
