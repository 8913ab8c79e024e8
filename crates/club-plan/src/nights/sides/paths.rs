//! Evens out how often the players are listed first, by reversing paths of games.
//!
//! If A is first against B, and B against C, then reversing both games makes A first once less and
//! C once more. B is unchanged. When no such path helps, the leads are as even as they can be.

use alloc::collections::VecDeque;
use alloc::{vec, vec::Vec};

/// Evens out the players' `leads` by reversing the sides of some of the `chosen` games.
pub(super) fn even_out(games: &mut [[usize; 2]], chosen: &[usize], leads: &mut [i32]) {
    let mut improved = true;
    while improved {
        improved = false;
        for giver in 0..leads.len() {
            let is_well_ahead = leads.iter().any(|lead| leads[giver] > lead + 2);
            if is_well_ahead && pass_on(giver, games, chosen, leads) {
                improved = true;
            }
        }
    }
}

/// Reverses the shortest path of games from `giver` to a player whose lead is over 2 lower, if any.
fn pass_on(giver: usize, games: &mut [[usize; 2]], chosen: &[usize], leads: &mut [i32]) -> bool {
    let mut first_in = vec![Vec::new(); leads.len()];
    for &game in chosen {
        first_in[games[game][0]].push(game);
    }
    let mut reached_by: Vec<Option<usize>> = vec![None; leads.len()];
    let mut to_visit = VecDeque::from([giver]);
    while let Some(mut player) = to_visit.pop_front() {
        if leads[giver] > leads[player] + 2 {
            leads[giver] -= 2;
            leads[player] += 2;
            while let Some(game) = reached_by[player] {
                player = games[game][0];
                games[game].reverse();
            }
            return true;
        }
        for &game in &first_in[player] {
            let opponent = games[game][1];
            if opponent != giver && reached_by[opponent].is_none() {
                reached_by[opponent] = Some(game);
                to_visit.push_back(opponent);
            }
        }
    }
    false
}
