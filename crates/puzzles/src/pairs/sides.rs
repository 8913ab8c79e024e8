//! Who has never met whom, when everyone plays every two-sided game.
//!
//! Give each player a label, with one bit a game for the side that they were on. Opponents differ in
//! that game's bit, so the players who never met are exactly those with equal labels. A hash table
//! brings them together, and no pair is ever visited:
//!
//! | player | 1 2 vs 3 4 | 4 3 vs 1 2 | label |
//! |--------|------------|------------|-------|
//! | 1      | 1          | 0          | 10    |
//! | 2      | 1          | 0          | 10    |
//! | 3      | 0          | 1          | 01    |
//! | 4      | 0          | 1          | 01    |
//!
//! A label has 32 bits. When they are all used, each label is replaced by the highest player who has
//! it. That keeps the same players together, and frees the high bits for more games.

use alloc::{vec, vec::Vec};
use core::iter;

use hashbrown::{HashMap, HashSet};

use super::{Error, Schedule};

const NOBODY: u32 = 0;

const ABSENT: u8 = 0;
const FIRST_SIDE: u8 = 1;
const SECOND_SIDE: u8 = 2;

/// Builds up each player's label, with one bit for each game that it is given.
pub(super) struct SideBits {
    /// Each player's side in the current game. Players count from 1, so index 0 is unused.
    sides: Vec<u8>,
    groups: Groups,
    bits_used: u32,
}

impl SideBits {
    pub fn new(players: u32) -> Self {
        let slots = players as usize + 1;
        Self { sides: vec![ABSENT; slots], groups: Groups { labels: vec![0; slots] }, bits_used: 0 }
    }

    /// Records a game, and returns whether it had every player exactly once. That check is cheap:
    /// if m numbers give a side to all m players, none can be repeated or out of range.
    pub fn note(&mut self, first: &[u32], second: &[u32]) -> bool {
        let players = self.sides.len() - 1;
        if self.bits_used == u32::BITS {
            self.groups.label_by_highest_player();
            self.bits_used = players.ilog2() + 1;
        }
        self.bits_used += 1;

        let sides = self.sides.as_mut_slice();
        sides.fill(ABSENT);
        put_on_side(first, FIRST_SIDE, sides);
        put_on_side(second, SECOND_SIDE, sides);
        for (label, side) in self.groups.labels.iter_mut().zip(&*sides) {
            *label = *label << 1 | u32::from(side & FIRST_SIDE);
        }
        first.len() + second.len() == players && sides[1..].iter().copied().min() != Some(ABSENT)
    }

    pub fn into_groups(self) -> Groups {
        self.groups
    }
}

/// Records `side` for each of `players`. It ignores a number that is past the last player.
fn put_on_side(players: &[u32], side: u8, sides: &mut [u8]) {
    for &player in players {
        if let Some(slot) = sides.get_mut(player as usize) {
            *slot = side;
        }
    }
}

/// The players, divided into groups. Two players are in one group exactly when they have never met.
#[derive(Clone, Debug)]
pub(crate) struct Groups {
    /// Each player's label, which is the same for a whole group. Index 0 is unused.
    labels: Vec<u32>,
}

impl Groups {
    pub fn of(schedule: &Schedule) -> Result<Self, Error> {
        schedule.check_everyone_plays()?;
        let mut bits = SideBits::new(schedule.players());
        for game in schedule.games() {
            let (first, second) =
                game.players().split_at(game.sides().next().map_or(0, <[u32]>::len));
            bits.note(first, second);
        }
        Ok(bits.into_groups())
    }

    pub fn label(&self, player: u32) -> u32 {
        self.labels[player as usize]
    }

    pub fn label_by_highest_player(&mut self) {
        let mut highest = HashMap::with_capacity(self.labels.len());
        for (player, label) in self.labels.iter_mut().enumerate().skip(1).rev() {
            *label = *highest.entry(*label).or_insert(player as u32);
        }
    }

    pub fn missing_count(&self) -> u64 {
        // Count, for each player, the earlier players with the same label. Most labels occur once,
        // so only repeated ones get a counter: a set takes half the memory of a map.
        let mut seen = HashSet::with_capacity(self.labels.len());
        let mut repeats = HashMap::new();
        let mut missing = 0;
        for &label in &self.labels[1..] {
            if !seen.insert(label) {
                let earlier = repeats.entry(label).or_insert(0u32);
                *earlier += 1;
                missing += u64::from(*earlier);
            }
        }
        missing
    }

    /// Lists the pairs who are in the same group, and so have never met, in ascending order.
    pub fn missing(&self) -> impl Iterator<Item = (u32, u32)> {
        let mut lowest_so_far = HashMap::with_capacity(self.labels.len());
        let mut next_in_group = vec![NOBODY; self.labels.len()];
        for player in (1..self.labels.len()).rev() {
            let next = lowest_so_far.insert(self.labels[player], player as u32);
            next_in_group[player] = next.unwrap_or(NOBODY);
        }

        // For each `lower` player in turn, `higher` walks through the later players of their group.
        let mut lower = 1;
        let mut higher = lower;
        iter::from_fn(move || {
            while lower < next_in_group.len() {
                higher = next_in_group[higher] as usize;
                if higher != NOBODY as usize {
                    return Some((lower as u32, higher as u32));
                }
                lower += 1;
                higher = lower;
            }
            None
        })
    }
}
