//! Finds the table in `src/nights/patterns/starters.rs`, and prints its rows.
//!
//! Stand the players round a circle of odd length, with one in the middle if one is left over. A
//! starter is a round in which each distance round the circle parts one pair of partners, and two
//! pairs of opponents. Turning it round the circle then gives a perfect night.
//!
//! Find it in two steps: teams that use each distance once, then games between those teams that use
//! each distance twice. Both steps choose options so that every item is used just often enough,
//! which is called an exact cover, so one backtracking search does both.
//!
//! `cargo run --release -p club-plan --example whist_starters -- 8 12 16` prints those rows alone.
//! Up to 40 players take about a second, and the whole table about a minute.

use std::num::ParseIntError;

use deck_types::SeededRng;
use rand::seq::SliceRandom;

/// The sizes up to 49 that the library has no formula for.
const SIZES: [usize; 15] = [4, 8, 12, 16, 20, 21, 24, 28, 32, 33, 36, 40, 44, 45, 48];

type Team = [usize; 2];

/// Two things that could be paired, and the distances that pairing them would use.
struct Pairing {
    pair: [usize; 2],
    distances: Vec<usize>,
}

fn main() -> Result<(), ParseIntError> {
    let mut sizes = Vec::new();
    for argument in std::env::args().skip(1) {
        sizes.push(argument.parse()?);
    }
    if sizes.is_empty() {
        sizes = SIZES.to_vec();
    }
    for players in sizes {
        if players < 4 || players % 4 > 1 || players == 9 {
            eprintln!("{players} players have no starter.");
        } else {
            println!("({players}, &{:?}),", starter(players));
        }
    }
    Ok(())
}

/// The games of a starter, each as a team and then its opponents.
fn starter(players: usize) -> Vec<[usize; 4]> {
    let circle = if players.is_multiple_of(2) { players - 1 } else { players };
    let mut rng = SeededRng::new(players as u64);
    loop {
        let Some(mut teams) = find_teams(circle, &mut rng) else { continue };
        // Player 0 is in no team yet, and either rests or partners the player in the middle.
        if circle < players {
            teams.push([0, circle]);
        }
        if let Some(games) = find_games(circle, &teams) {
            return games;
        }
    }
}

/// Random teams of the players 1 to `circle - 1` that use each distance once.
fn find_teams(circle: usize, rng: &mut SeededRng) -> Option<Vec<Team>> {
    let mut pairings = Vec::new();
    for a in 1..circle {
        for b in a + 1..circle {
            pairings.push(Pairing { pair: [a, b], distances: vec![distance(circle, a, b)] });
        }
    }
    pairings.shuffle(rng);
    let players: Vec<usize> = (1..circle).collect();
    let options: Vec<&Pairing> = pairings.iter().collect();
    pair_off(&players, &options, &mut vec![1; circle])
}

/// Games between these teams that use each distance twice, if there are any.
fn find_games(circle: usize, teams: &[Team]) -> Option<Vec<[usize; 4]>> {
    let mut pairings = Vec::new();
    for first in 0..teams.len() {
        for second in first + 1..teams.len() {
            let mut distances = Vec::new();
            for a in teams[first] {
                // The player in the middle is in the last team, and meets everyone anyway.
                for b in teams[second].into_iter().filter(|&b| b < circle) {
                    distances.push(distance(circle, a, b));
                }
            }
            pairings.push(Pairing { pair: [first, second], distances });
        }
    }
    let numbers: Vec<usize> = (0..teams.len()).collect();
    let options: Vec<&Pairing> = pairings.iter().collect();
    let pairs = pair_off(&numbers, &options, &mut vec![2; circle])?;
    let game = |[a, b]: [usize; 2]| [teams[a][0], teams[a][1], teams[b][0], teams[b][1]];
    Some(pairs.into_iter().map(game).collect())
}

fn distance(circle: usize, a: usize, b: usize) -> usize {
    a.abs_diff(b).min(circle - a.abs_diff(b))
}

/// Pairs off all that are `unpaired`, using no distance more often than it has `uses_left`.
fn pair_off(
    unpaired: &[usize],
    options: &[&Pairing],
    uses_left: &mut [usize],
) -> Option<Vec<[usize; 2]>> {
    let options: Vec<&Pairing> =
        options.iter().copied().filter(|option| fits(option, uses_left)).collect();
    let mut choices = vec![0; uses_left.len()];
    for option in &options {
        choices[option.pair[0]] += 1;
        choices[option.pair[1]] += 1;
    }
    // Taking the one with the fewest choices first finds dead ends soonest.
    let Some(next) = unpaired.iter().min_by_key(|&&one| choices[one]) else {
        return Some(Vec::new());
    };

    for chosen in options.iter().filter(|option| option.pair.contains(next)) {
        let is_free = |one: &usize| !chosen.pair.contains(one);
        let still_unpaired: Vec<usize> = unpaired.iter().copied().filter(is_free).collect();
        let still_open: Vec<&Pairing> =
            options.iter().copied().filter(|option| option.pair.iter().all(is_free)).collect();
        for &distance in &chosen.distances {
            uses_left[distance] -= 1;
        }
        if let Some(mut pairs) = pair_off(&still_unpaired, &still_open, uses_left) {
            pairs.push(chosen.pair);
            return Some(pairs);
        }
        for &distance in &chosen.distances {
            uses_left[distance] += 1;
        }
    }
    None
}

fn fits(option: &Pairing, uses_left: &[usize]) -> bool {
    let uses = |distance| option.distances.iter().filter(|&&other| other == distance).count();
    option.distances.iter().all(|&distance| uses(distance) <= uses_left[distance])
}
