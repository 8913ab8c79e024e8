//! Step 4: print a line for each pair of players.

use std::collections::BTreeSet;

pub fn print(games: &[[Vec<u32>; 2]], met: &BTreeSet<(u32, u32)>) {
    let players: BTreeSet<u32> = games.iter().flatten().flatten().copied().collect();
    for &a in &players {
        for &b in players.range(a..).skip(1) {
            if met.contains(&(a, b)) {
                println!("{a} and {b} have met.");
            } else {
                println!("{a} and {b} have not met.");
            }
        }
    }
}
