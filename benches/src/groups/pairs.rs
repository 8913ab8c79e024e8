//! Has every pair met? Each contender checks the games first, and counts the pairs that have not.

use std::collections::HashMap;
use std::hint::black_box;

use deck_types::SeededRng;
use puzzles::pairs::{MAX_PLAYERS_WITH_SIT_OUTS, Meetings, Schedule};
use rand::seq::SliceRandom;
use serde_json::json;

use crate::Bench;

const GAMES: usize = 30;

pub fn group(bench: &mut Bench) {
    for players in [200, 2_000, 20_000, 200_000, 1_000_000] {
        let games = &random_games(players);
        let (schedule, missing) =
            (|| Schedule::from_halves(players, black_box(games)).unwrap(), missing_pairs(games));

        let mut case = bench.case(format!("{players}x{GAMES}"), Some(players.into()));
        case.share(
            games.iter().flatten().copied(),
            json!({"players": players, "missing": missing}),
        );
        case.contender("sides", &missing, || {
            Meetings::from_halves(players, black_box(games)).unwrap().missing_count()
        });
        case.contender("sides-stored", &missing, || {
            Meetings::by_sides(&schedule()).unwrap().missing_count()
        });
        if players <= MAX_PLAYERS_WITH_SIT_OUTS {
            case.contender("opponents", &missing, || {
                Meetings::by_opponents(&schedule()).unwrap().missing_count()
            });
        }
    }
}

pub fn random_games(players: u32) -> Vec<Vec<u32>> {
    let (mut order, mut rng) = (Vec::from_iter(1..=players), SeededRng::new(1));
    let game = |_| {
        order.shuffle(&mut rng);
        order.clone()
    };
    (0..GAMES).map(game).collect()
}

/// The pairs of players who were in the first half of exactly the same games.
pub fn missing_pairs(games: &[Vec<u32>]) -> u64 {
    let mut histories = vec![[false; GAMES]; games[0].len()];
    for (index, game) in games.iter().enumerate() {
        for &player in &game[..game.len() / 2] {
            histories[player as usize - 1][index] = true;
        }
    }
    let mut alike: HashMap<_, u64> = HashMap::new();
    for history in histories {
        *alike.entry(history).or_default() += 1;
    }
    alike.values().map(|players| players * (players - 1) / 2).sum()
}
