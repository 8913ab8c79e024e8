//! What apps do: for each round in turn, take the best of many shuffles, and never look back.

use club_plan::nights::Night;
use deck_types::SeededRng;
use rand::seq::SliceRandom;

const SHUFFLES: usize = 5000;
/// A repeated partner is as bad as this many repeated opponents.
const PARTNER_WEIGHT: u32 = 100;
/// The seats of a game that are partners, and those that are opponents.
const PARTNERS: [(usize, usize); 2] = [(0, 1), (2, 3)];
const OPPONENTS: [(usize, usize); 4] = [(0, 2), (0, 3), (1, 2), (1, 3)];

pub fn plan(players: u32, courts: u32, rounds: u32, rng: &mut SeededRng) -> Night {
    let mut night = Night::new(players).unwrap();
    let mut history = History::new(players);
    let resting = (players - 4 * courts) as usize;
    let mut order: Vec<u32> = (1..=players).collect();
    for _ in 0..rounds {
        let mut best = order.clone();
        let mut lowest_cost = u32::MAX;
        for _ in 0..SHUFFLES {
            // Those most due for a rest come first, and the shuffle chooses among equals.
            order.shuffle(rng);
            order.sort_by_key(|&player| history.rests[player as usize]);
            order[resting..].shuffle(rng);
            let cost = history.cost(&order[resting..]);
            if cost < lowest_cost {
                lowest_cost = cost;
                best.clone_from(&order);
            }
        }
        let (resting, playing) = best.split_at(resting);
        history.note(playing, resting);
        night.push(playing.chunks(4).map(|game| game.chunks(2)), resting).unwrap();
    }
    night
}

/// The rounds so far, by player.
struct History {
    rests: Vec<u32>,
    partnered: Vec<Vec<u32>>,
    opposed: Vec<Vec<u32>>,
}

impl History {
    fn new(players: u32) -> Self {
        let row = vec![0; players as usize + 1];
        let table = vec![row.clone(); row.len()];
        Self { rests: row, partnered: table.clone(), opposed: table }
    }

    fn cost(&self, playing: &[u32]) -> u32 {
        let mut cost = 0;
        for game in playing.chunks(4) {
            for (a, b) in PARTNERS {
                cost += PARTNER_WEIGHT * self.partnered[game[a] as usize][game[b] as usize];
            }
            for (a, b) in OPPONENTS {
                cost += self.opposed[game[a] as usize][game[b] as usize];
            }
        }
        cost
    }

    fn note(&mut self, playing: &[u32], resting: &[u32]) {
        for game in playing.chunks(4) {
            for (table, pairs) in
                [(&mut self.partnered, &PARTNERS[..]), (&mut self.opposed, &OPPONENTS)]
            {
                for &(a, b) in pairs {
                    table[game[a] as usize][game[b] as usize] += 1;
                    table[game[b] as usize][game[a] as usize] += 1;
                }
            }
        }
        for &player in resting {
            self.rests[player as usize] += 1;
        }
    }
}
