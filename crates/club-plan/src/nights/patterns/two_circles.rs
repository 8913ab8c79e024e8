//! Nights for 4m+2 players, of up to 2m+1 rounds, in which no pair partners or opposes twice.
//!
//! Stand the players round two equal circles, and let one from each rest. Turning both circles a
//! place at a time gives the other rounds. A pair's *kind* is how far apart they are on one circle,
//! or how far one is ahead of the other across the two. Turning never changes a kind, so if no kind
//! occurs twice among the first round's partners, or among its opponents, no pair ever repeats.
//!
//! Searching for that one round succeeds where searching for a whole night misses a few pairs.

use alloc::{vec, vec::Vec};

use rand::Rng;

use crate::chance::{allowance, below};

/// With more players than this, the search for a first round seldom succeeds.
const MOST_PLAYERS: usize = 34;
const STEPS: usize = 4_000_000;
/// The temperature of the search, on a scale where each repeated kind of pair costs 1,000.
const TEMPERATURE: i64 = 200;

/// Makes `rounds` rounds by turning two circles. Returns `None` if the method does not suit this
/// night, or if no first round is found.
pub(super) fn rounds(
    players: usize,
    seats: usize,
    rounds: usize,
    rng: &mut impl Rng,
) -> Option<Vec<Vec<usize>>> {
    let circle = players / 2;
    // The ordinary search does just as well if the night is short.
    let is_tight = (circle * 3 / 4..=circle).contains(&rounds);
    if seats + 2 != players || !(10..=MOST_PLAYERS).contains(&players) || !is_tight {
        return None;
    }
    let first_round = first_round(circle, rng)?;
    let turned = |player: usize, turn: usize| player / circle * circle + (player + turn) % circle;
    let round = |turn| first_round.iter().map(|&player| turned(player, turn)).collect();
    Some((0..rounds).map(round).collect())
}

/// Searches for a round that has no kind of pair twice. The first player of each circle rests.
fn first_round(circle: usize, rng: &mut impl Rng) -> Option<Vec<usize>> {
    let kinds = kinds(circle);
    let mut seats: Vec<usize> = (0..2 * circle).filter(|player| player % circle != 0).collect();
    let mut faults = kinds_used_again(&seats, &kinds);
    for _ in 0..STEPS {
        if faults == 0 {
            return Some(seats);
        }
        let a = below(seats.len(), rng);
        let b = below(seats.len(), rng);
        seats.swap(a, b);
        let new_faults = kinds_used_again(&seats, &kinds);
        if 1000 * (new_faults - faults) <= allowance(TEMPERATURE, rng) {
            faults = new_faults;
        } else {
            seats.swap(a, b);
        }
    }
    None
}

/// Makes a table of each pair's kind, as a number with one bit set, so that `|` collects kinds.
fn kinds(circle: usize) -> Vec<Vec<u64>> {
    let mut kinds = vec![vec![0; 2 * circle]; 2 * circle];
    for (a, row) in kinds.iter_mut().enumerate() {
        for (b, kind) in row.iter_mut().enumerate() {
            let ahead = a.abs_diff(b) % circle;
            let distance = ahead.min(circle - ahead);
            *kind = match (a < circle, b < circle) {
                (true, true) => 1 << distance,
                (false, false) => 1 << (circle - distance),
                _ => 1 << (circle + ahead),
            };
        }
    }
    kinds
}

fn kinds_used_again(seats: &[usize], kinds: &[Vec<u64>]) -> i64 {
    let mut partners = 0;
    let mut opponents = 0;
    for &[a, b, c, d] in seats.as_chunks().0 {
        partners |= kinds[a][b] | kinds[c][d];
        opponents |= kinds[a][c] | kinds[a][d] | kinds[b][c] | kinds[b][d];
    }
    let pairs = seats.len() / 4 * 6;
    pairs as i64 - i64::from(partners.count_ones() + opponents.count_ones())
}
