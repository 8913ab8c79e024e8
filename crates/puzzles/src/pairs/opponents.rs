//! Who has met whom, in any schedule: each player has a bit for each opponent.
//!
//! | after 1 2 vs 3 | 1 | 2 | 3 | 4 |
//! |----------------|---|---|---|---|
//! | player 1       |   |   | x |   |
//! | player 2       |   |   | x |   |
//! | player 3       | x | x |   |   |
//! | player 4       |   |   |   |   |

use alloc::{vec, vec::Vec};

use fixedbitset::FixedBitSet;

use super::rules::{FEW_SEATS, check_limit};
use super::{Error, Game, Schedule};

/// The most players for [`Meetings::by_opponents`](super::Meetings::by_opponents).
pub const MAX_PLAYERS_WITH_SIT_OUTS: u32 = 50_000;

/// A row for each player. Rows and bits count from 0.
#[derive(Clone, Debug)]
pub(super) struct Opponents(Vec<FixedBitSet>);

impl Opponents {
    pub fn of(schedule: &Schedule) -> Result<Self, Error> {
        check_limit(schedule.players(), MAX_PLAYERS_WITH_SIT_OUTS, "when people sit out")?;
        let players = schedule.players() as usize;
        let mut opponents = Self(vec![FixedBitSet::with_capacity(players); players]);
        for game in schedule.games() {
            // Setting single bits is quicker, until a game has about 1 in 128 of the players.
            if game.players().len() <= (players / 128).max(FEW_SEATS) {
                opponents.note_bit_by_bit(game);
            } else {
                opponents.note_row_by_row(game);
            }
        }
        Ok(opponents)
    }

    fn note_bit_by_bit(&mut self, game: Game<'_>) {
        let mut on_later_sides = game.players();
        for side in game.sides() {
            on_later_sides = &on_later_sides[side.len()..];
            for other in bits(on_later_sides) {
                for player in bits(side) {
                    self.0[player].insert(other);
                    self.0[other].insert(player);
                }
            }
        }
    }

    fn note_row_by_row(&mut self, game: Game<'_>) {
        let mut others = FixedBitSet::with_capacity(self.0.len());
        others.extend(bits(game.players()));
        for side in game.sides() {
            bits(side).for_each(|player| others.remove(player));
            bits(side).for_each(|player| self.0[player].union_with(&others));
            others.extend(bits(side));
        }
    }

    pub fn met(&self, a: u32, b: u32) -> bool {
        self.0[a as usize - 1].contains(b as usize - 1)
    }

    pub fn missing_count(&self) -> u64 {
        // A row's zeros include the player themselves, and each missing pair shows in two rows.
        self.0.iter().map(|row| row.count_zeroes(..) as u64 - 1).sum::<u64>() / 2
    }

    pub fn missing(&self) -> impl Iterator<Item = (u32, u32)> {
        self.0.iter().zip(1..).flat_map(|(row, a)| {
            row.zeroes().map(move |bit| (a, bit as u32 + 1)).filter(|(a, b)| a < b)
        })
    }
}

fn bits(players: &[u32]) -> impl Iterator<Item = usize> {
    players.iter().map(|&player| player as usize - 1)
}
