//! Which game goes on which court, so that people move about.
//!
//! Courts are seldom alike. A game costs more on a court the more often its players are there in
//! other rounds, and most if they have just been there. In each round, two games change courts
//! for as long as that lowers the cost. Players and courts count from 0 here.

use alloc::{vec, vec::Vec};

use super::outline::Outline;

/// The first pass knows only the rounds before each round. The others know them all.
const PASSES: usize = 3;
/// To stay on a court from one round to the next counts as this many more visits to it.
const STAYING: u32 = 2;

/// Puts the games of each round in order. A round is its playing seats.
pub(super) fn rotate(outline: &Outline, rounds: &mut [Vec<usize>]) {
    let game_size = 2 * outline.team_size;
    // By player and court. A kept round may have used as many courts as singles would.
    let mut visits = vec![vec![0; outline.players / 2]; outline.players];
    let mut last_kept = vec![None; outline.players];
    for round in outline.kept.rounds() {
        last_kept.fill(None);
        for (court, game) in round.games().enumerate() {
            for &player in game.players() {
                visits[player as usize - 1][court] += 1;
                last_kept[player as usize - 1] = Some(court);
            }
        }
    }

    for pass in 0..PASSES {
        let mut last_court = last_kept.clone();
        for seats in rounds.iter_mut() {
            if pass > 0 {
                for (seat, &player) in seats.iter().enumerate() {
                    visits[player][seat / game_size] -= 1;
                }
            }
            arrange(seats, game_size, |player, court| {
                visits[player][court] + STAYING * u32::from(last_court[player] == Some(court))
            });
            last_court.fill(None);
            for (seat, &player) in seats.iter().enumerate() {
                visits[player][seat / game_size] += 1;
                last_court[player] = Some(seat / game_size);
            }
        }
    }
}

/// Swaps games until no swap lowers the sum of each player's `cost` on their court.
fn arrange(seats: &mut [usize], game_size: usize, cost: impl Fn(usize, usize) -> u32) {
    let courts = seats.len() / game_size;
    let mut improved = true;
    while improved {
        improved = false;
        for a in 0..courts {
            for b in 0..a {
                let game_cost = |game: usize, court: usize| -> u32 {
                    let players = &seats[game * game_size..][..game_size];
                    players.iter().map(|&player| cost(player, court)).sum()
                };
                if game_cost(a, b) + game_cost(b, a) < game_cost(a, a) + game_cost(b, b) {
                    for place in 0..game_size {
                        seats.swap(a * game_size + place, b * game_size + place);
                    }
                    improved = true;
                }
            }
        }
    }
}
