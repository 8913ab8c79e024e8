//! A plain set of pairs, and schedules to try it on.

use std::collections::BTreeSet;

use proptest::prelude::*;
use puzzles::pairs::Schedule;

/// The pairs that meet in none of these schedules, in ascending order.
pub fn unmet(schedules: &[&Schedule]) -> Vec<(u32, u32)> {
    let players = schedules[0].players();
    let mut pairs: BTreeSet<_> =
        (1..=players).flat_map(|a| (a + 1..=players).map(move |b| (a, b))).collect();
    for game in schedules.iter().flat_map(|schedule| schedule.games()) {
        for side in game.sides() {
            for opponent in game.players().iter().filter(|player| !side.contains(player)) {
                for player in side {
                    pairs.remove(&(*player, *opponent));
                }
            }
        }
    }
    pairs.into_iter().collect()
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
