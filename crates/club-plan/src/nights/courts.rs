//! Which game goes on which court, so that people move about.
//!
//! Courts are seldom alike, so a game costs more on a court that its players use often, and most on
//! the one that they have just used. Games swap courts for as long as that lowers the cost.

use alloc::{vec, vec::Vec};

use super::setup::Setup;

/// How often the rounds are gone through. Only after the first pass are later rounds counted too.
const PASSES: usize = 3;
/// Staying on one court for two rounds in a row costs as much as this many more games on it.
const STAYING: u32 = 2;

/// Chooses the court of each game, by reordering the games within each of `rounds`.
pub(super) fn rotate(setup: &Setup, rounds: &mut [Vec<usize>]) {
    let game_size = 2 * setup.team_size;
    // `visits[player][court]` counts games. No round, even of singles, has more courts than this.
    let mut visits = vec![vec![0; setup.players / 2]; setup.players];
    let mut last_kept = vec![None; setup.players];
    for round in setup.kept.rounds() {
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

/// Swaps games between courts for as long as that lowers the total of `cost(player, court)`.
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
