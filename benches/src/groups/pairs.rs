//! Has every pair met? Each contender checks the games first, and counts the pairs that have not.

use std::collections::HashMap;
use std::hint::black_box;

use deck_types::SeededRng;
use fair_race::suite::{Case, Suite};
use puzzles::pairs::{MAX_PLAYERS_WITH_SIT_OUTS, Meetings, Schedule, plain};
use rand::seq::SliceRandom;
use serde_json::json;

use crate::peers::{as_bytes, race_with_python};
use crate::settings::sizes;

pub const GAMES: usize = 30;

pub fn group(suite: &mut Suite) {
    // After thirty games a small club has no pair left to meet. After a few, it has many.
    for games in [1, 4, 9] {
        suite.trial(|case| enter(case, &random_games(50, games)));
    }
    let all = [50, 200, 500, 2_000, 20_000, 200_000, 1_000_000];
    for players in sizes(&all, &[50, 200, 20_000, 1_000_000]) {
        suite.case(&format!("{players}x{GAMES}"), Some(players.into()), |case| {
            enter(case, &random_games(players, GAMES));
        });
    }
}

fn enter<'a>(mut case: Case<'a>, games: &'a [Vec<u32>]) {
    let players = games[0].len() as u32;
    let missing = missing_pairs(games);
    case.contender("sides", &missing, move || {
        Meetings::from_halves(players, black_box(games)).unwrap().missing_count()
    });

    // The rest are each charged for building the `Schedule`, so compare them with each other.
    let schedule = move || Schedule::from_halves(players, black_box(games)).unwrap();
    case.contender("sides-stored", &missing, move || {
        Meetings::by_sides(&schedule()).unwrap().missing_count()
    });
    if players <= MAX_PLAYERS_WITH_SIT_OUTS {
        case.contender("opponents", &missing, move || {
            Meetings::by_opponents(&schedule()).unwrap().missing_count()
        });
    }
    if players <= plain::MAX_PLAYERS {
        case.contender("plain-sides", &missing, move || {
            plain::missing_by_sides(&schedule()).unwrap().len() as u64
        });
        case.contender("plain-opponents", &missing, move || {
            plain::missing_by_opponents(&schedule()).unwrap().len() as u64
        });
    }

    let facts = json!({"players": players, "missing": missing});
    race_with_python(case, "pairs", &as_bytes(games.iter().flatten().copied()), &facts);
}

pub fn random_games(players: u32, count: usize) -> Vec<Vec<u32>> {
    let mut rng = SeededRng::new(1);
    let mut order: Vec<u32> = (1..=players).collect();
    let mut games = Vec::new();
    for _ in 0..count {
        order.shuffle(&mut rng);
        games.push(order.clone());
    }
    games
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
