//! The circle method: every pair comes up once, on any number of courts, with even rests.
//!
//! Put one player in the middle and the others round a circle. Line them up by starting in the
//! middle and zigzagging across the circle, then turn the circle one place and do it again. For six:
//!
//! ```text
//! 5 0  1 4  2 3      5 1  2 0  3 4      5 2  3 1  4 0      ...
//! ```
//!
//! Read the lines two players at a time, and every pair comes up once before any comes up again.
//! With an odd number of players, read each line twice. The second reading starts one place later,
//! so it pairs each player with their other neighbour. That is Walecki's construction.
//!
//! A round takes the next players from the line until its seats are full. Everyone is in each line
//! once, and moves at most two places from one line to the next, so the rests are even. The pairs
//! are opponents in singles, and teams in doubles.

use alloc::vec::Vec;

pub(super) fn rounds(players: usize, seats: usize, rounds: usize) -> Vec<Vec<usize>> {
    let round = |number: usize| {
        (number * seats..(number + 1) * seats).map(|place| player_at(players, place)).collect()
    };
    (0..rounds).map(round).collect()
}

/// The player at position `place`, when the lines for all the turns are joined end to end.
fn player_at(players: usize, place: usize) -> usize {
    let circle = players - 1;
    let readings = if players.is_multiple_of(2) { 1 } else { 2 };
    let turn = place / players / readings;
    match place % players {
        0 => circle,
        step if step.is_multiple_of(2) => (turn + step / 2) % circle,
        step => (turn + circle - step / 2) % circle,
    }
}
