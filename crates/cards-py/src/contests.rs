//! The two contest puzzles: Gibonacci, and player pairs.

use num_bigint::BigInt;
use pyo3::prelude::*;

use crate::arguments::{Object, integer, sequence, value_error, whole};

/// G(n), where G(0) = x, G(1) = y and G(n) = G(n-1) - G(n-2).
///
/// The integers may be of any size.
#[pyfunction]
pub fn gibonacci(n: &Object<'_>, x: &Object<'_>, y: &Object<'_>) -> PyResult<BigInt> {
    puzzles::gibonacci::gibonacci(integer(n, "n")?, integer(x, "x")?, integer(y, "y")?)
        .map_err(value_error)
}

/// Has every pair of the `m` players been on opposite sides, in one of the `n` games?
///
/// Each game lists all the players, numbered from 1. Its first `m // 2` play against the rest.
#[pyfunction]
pub fn all_met(m: &Object<'_>, n: &Object<'_>, games: &Object<'_>) -> PyResult<bool> {
    let players = whole(m, "m")?;
    let declared: usize = whole(n, "n")?;
    let games = sequence(games, "games")?;
    if games.len() != declared {
        return Err(value_error(format!("n is {declared}, but games holds {}", games.len())));
    }
    let mut schedule = Vec::new();
    for (game, nth) in games.iter().zip(1..) {
        let mut seats: Vec<u32> = Vec::new();
        for player in sequence(&game, format_args!("game {nth}"))? {
            seats.push(whole(&player, format_args!("each player in game {nth}"))?);
        }
        schedule.push(seats);
    }
    puzzles::pairs::all_met(players, schedule).map_err(value_error)
}
