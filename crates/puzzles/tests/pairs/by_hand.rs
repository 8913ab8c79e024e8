//! Schedules to try, and the plain answer for several of them together.

use proptest::prelude::*;
use puzzles::pairs::{Game, Schedule, plain};

/// The pairs that meet in none of these schedules, in ascending order.
pub fn unmet(schedules: &[&Schedule]) -> Vec<(u32, u32)> {
    let games = schedules.iter().flat_map(|schedule| schedule.games());
    let together = Schedule::from_games(schedules[0].players(), games.map(Game::sides)).unwrap();
    plain::missing_by_opponents(&together).unwrap()
}

fn any_order(players: u32) -> impl Strategy<Value = Vec<u32>> {
    Just(Vec::from_iter(1..=players)).prop_shuffle()
}

/// Two sides of any sizes. Games are repeated, to fill more than one word of bits.
pub fn everyone_playing() -> impl Strategy<Value = Schedule> {
    (2..14u32).prop_flat_map(|players| {
        let game =
            (any_order(players), 1..players as usize, prop::sample::select(vec![1, 1, 31, 32, 64]));
        prop::collection::vec(game, 0..5).prop_map(move |games| {
            let games = games
                .iter()
                .flat_map(|(order, cut, times)| vec![[&order[..*cut], &order[*cut..]]; *times]);
            Schedule::from_games(players, games).unwrap()
        })
    })
}

/// Two or three sides of one or two, with the others sitting out.
pub fn with_sit_outs(players: impl Strategy<Value = u32>) -> impl Strategy<Value = Schedule> {
    players.prop_flat_map(|players| {
        prop::collection::vec((any_order(players), 3..=5usize), 1..12).prop_map(move |games| {
            Schedule::from_games(
                players,
                games.iter().map(|(order, size)| order[..*size].chunks(2)),
            )
            .unwrap()
        })
    })
}
