//! What the games of other nights add to the cost of a meeting tonight.
//!
//! A pair who have met before pay a *toll* each time that they meet tonight. Most of it is for having
//! met at all, so that new pairs come first, and then those who have met least.

use alloc::{vec, vec::Vec};

const FOR_HAVING_MET: u8 = 4;
const HIGHEST: u8 = 12;

/// The tolls of partners and of opponents, each with a row for each player. Both are empty if
/// there are no games. Players count from 1 in the games, and from 0 in the tolls.
pub fn tolls(players: usize, games: &[Vec<Vec<u32>>]) -> [Vec<u8>; 2] {
    let size = if games.is_empty() { 0 } else { players * players };
    let mut partners = vec![0; size];
    let mut opponents = vec![0; size];
    for sides in games {
        for (side, players_on_side) in sides.iter().enumerate() {
            for (other_side, others) in sides.iter().enumerate() {
                let tolls = if side == other_side { &mut partners } else { &mut opponents };
                for &player in players_on_side {
                    for &other in others.iter().filter(|&&other| other != player) {
                        let toll = &mut tolls[(player as usize - 1) * players + other as usize - 1];
                        *toll = (*toll + 1).clamp(FOR_HAVING_MET + 1, HIGHEST);
                    }
                }
            }
        }
    }
    [partners, opponents]
}
