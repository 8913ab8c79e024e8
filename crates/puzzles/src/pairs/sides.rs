//! Who has never met whom, when everyone plays every two-sided game.
//!
//! Give each player one bit a game, for the side they were on. Opponents differ in that game's
//! bit, so the players who never met are exactly those with equal bits. A hash table brings them
//! together, and no pair is ever visited:
//!
//! | player | 1 2 vs 3 4 | 4 3 vs 1 2 | group |
//! |--------|------------|------------|-------|
//! | 1      | 1          | 0          | 2     |
//! | 2      | 1          | 0          | 2     |
//! | 3      | 0          | 1          | 4     |
//! | 4      | 0          | 1          | 4     |
//!
//! When a player's word of bits is full it is folded into the group, to make room for more games.

use alloc::{vec, vec::Vec};
use core::iter;

use hashbrown::HashMap;

use super::{Error, Game, Schedule};

const NOBODY: u32 = 0;

/// The players, in groups within which no one has met. Both lists are indexed by player.
#[derive(Clone, Debug)]
pub(super) struct Groups {
    /// A group is known by its highest player.
    group: Vec<u32>,
    /// The next higher player of the same group.
    next: Vec<u32>,
}

impl Groups {
    pub fn of(schedule: &Schedule) -> Result<Self, Error> {
        schedule.check_everyone_plays()?;
        let slots = schedule.players() as usize + 1;
        let mut groups = Self { group: vec![NOBODY; slots], next: vec![NOBODY; slots] };
        let mut games = schedule.games();
        loop {
            groups.split_by(&side_bits(slots, games.by_ref().take(u32::BITS as usize)));
            if games.len() == 0 {
                return Ok(groups);
            }
        }
    }

    /// Splits the groups wherever their players' bits differ.
    fn split_by(&mut self, bits: &[u32]) {
        let mut lowest_so_far = HashMap::with_capacity(bits.len());
        for player in (1..bits.len()).rev() {
            let twin = lowest_so_far.insert((self.group[player], bits[player]), player as u32);
            self.group[player] = twin.map_or(player as u32, |twin| self.group[twin as usize]);
            self.next[player] = twin.unwrap_or(NOBODY);
        }
    }

    pub fn group(&self, player: u32) -> u32 {
        self.group[player as usize]
    }

    pub fn missing_count(&self) -> u64 {
        // Each player has missed everyone who is in their group before them.
        let mut sizes = vec![0u32; self.group.len()];
        let mut missing = 0;
        for &group in &self.group[1..] {
            missing += u64::from(sizes[group as usize]);
            sizes[group as usize] += 1;
        }
        missing
    }

    pub fn missing(&self) -> impl Iterator<Item = (u32, u32)> {
        let after = |player: &u32| Some(self.next[*player as usize]).filter(|&next| next != NOBODY);
        (1..self.group.len() as u32)
            .flat_map(move |a| iter::successors(after(&a), after).map(move |b| (a, b)))
    }
}

/// By player, a bit for each of these games in which they were on the first side.
fn side_bits<'a>(slots: usize, games: impl Iterator<Item = Game<'a>>) -> Vec<u32> {
    let mut bits = vec![0; slots];
    for (index, game) in games.enumerate() {
        for &player in game.sides().next().unwrap_or_default() {
            bits[player as usize] |= 1 << index;
        }
    }
    bits
}
