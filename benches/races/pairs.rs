//! Has every pair met? Each contender checks the games first, and counts the pairs that have not.

use deck_types::SeededRng;
use fair_race::{Error, Race};
use puzzles::pairs::{MAX_PLAYERS_WITH_SIT_OUTS, Meetings, Schedule, plain};
use rand::seq::SliceRandom;

use crate::python::{self, Numbers};
use crate::sizes;

/// The number of players, and each game's players, of whom the first half play the second.
type Games = (u32, Vec<Vec<u32>>);

pub fn race() -> Result<(), Error> {
    // All but `from_halves` are charged for building a `Schedule`, so compare those with each other.
    let schedule = |(players, games): &Games| Schedule::from_halves(*players, games).unwrap();
    let all = [50, 200, 500, 2_000, 20_000, 200_000, 1_000_000];
    let race = Race::new("pairs", |players, seed| random_games(players, 30, seed))
        .plain("plain::missing_by_opponents", move |games| {
            plain::missing_by_opponents(&schedule(games)).unwrap().len() as u64
        })
        .up_to(2_000)
        .contender("plain::missing_by_sides", move |games| {
            plain::missing_by_sides(&schedule(games)).unwrap().len() as u64
        })
        .up_to(2_000)
        .contender("Meetings::by_opponents", move |games| {
            Meetings::by_opponents(&schedule(games)).unwrap().missing_count()
        })
        .up_to(if crate::is_quick() { 2_000 } else { MAX_PLAYERS_WITH_SIT_OUTS as usize })
        .contender("Meetings::by_sides", move |games| {
            Meetings::by_sides(&schedule(games)).unwrap().missing_count()
        })
        .up_to(if crate::is_quick() { 20_000 } else { usize::MAX })
        .contender("Meetings::from_halves", |(players, games)| {
            Meetings::from_halves(*players, games).unwrap().missing_count()
        })
        .judge(|games, &missing| missing == missing_pairs(games))
        // After thirty games a small club has no pair left to meet. After a few, it has many.
        .edge_cases([1, 4, 9].map(|games| random_games(50, games, 1)))
        .items(|(players, games)| *players as usize * games.len())
        .longest_call(std::time::Duration::from_secs(2))
        .seeds(1)
        .sizes(sizes(&all, &[50, 200, 20_000, 1_000_000]));
    let arguments = |(players, games): &Games| (Numbers::new(games.concat().into_iter()), *players);
    let race = python::enter(race, ("pairs", "numpy", usize::MAX), arguments);
    python::enter(race, ("pairs", "python-pairs", 500), arguments).run()
}

fn random_games(size: usize, count: usize, seed: u64) -> Games {
    let players = (size as u32 / 2).max(1) * 2;
    let mut rng = SeededRng::new(seed);
    let mut games: Vec<Vec<u32>> = vec![(1..=players).collect(); count];
    for game in &mut games {
        game.shuffle(&mut rng);
    }
    (players, games)
}

/// The pairs of players who were in the first half of exactly the same games.
fn missing_pairs((players, games): &Games) -> u64 {
    let mut histories = vec![0u32; *players as usize];
    for (index, game) in games.iter().enumerate() {
        for &player in &game[..game.len() / 2] {
            histories[player as usize - 1] |= 1 << index;
        }
    }
    histories.sort_unstable();
    histories.chunk_by(u32::eq).map(|alike| (alike.len() * (alike.len() - 1) / 2) as u64).sum()
}
