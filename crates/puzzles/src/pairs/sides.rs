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

use super::{Error, Schedule};

const NOBODY: u32 = 0;

/// Takes in games one at a time. The lists are indexed by player, so their slot 0 is spare.
pub(super) struct SideBits {
    /// For the game being noted: 0 if absent, else 1 or 2 for the side.
    marks: Vec<u8>,
    bits: Vec<u32>,
    games_in_bits: u32,
    groups: Groups,
}

impl SideBits {
    pub fn new(players: u32) -> Self {
        let slots = players as usize + 1;
        let groups = Groups { group: vec![NOBODY; slots], next: vec![NOBODY; slots] };
        Self { marks: vec![0; slots], bits: vec![0; slots], games_in_bits: 0, groups }
    }

    /// Notes a game, and says whether it had each player exactly once. The check is almost free:
    /// if m numbers leave a mark on all m players, none was repeated or out of range.
    pub fn note(&mut self, first: &[u32], second: &[u32]) -> bool {
        if self.games_in_bits == u32::BITS {
            self.groups.split_by(&self.bits);
            self.games_in_bits = 0;
        }
        self.games_in_bits += 1;

        let marks = self.marks.as_mut_slice();
        marks.fill(0);
        for (side, mark) in [(first, 1), (second, 2)] {
            for &player in side {
                if let Some(slot) = marks.get_mut(player as usize) {
                    *slot = mark;
                }
            }
        }
        for (bits, mark) in self.bits.iter_mut().zip(&*marks) {
            *bits = *bits << 1 | u32::from(mark & 1);
        }
        first.len() + second.len() == marks.len() - 1 && marks[1..].iter().copied().min() != Some(0)
    }

    pub fn into_groups(mut self) -> Groups {
        self.groups.split_by(&self.bits);
        self.groups
    }
}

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
        let mut bits = SideBits::new(schedule.players());
        for game in schedule.games() {
            let (first, second) =
                game.players().split_at(game.sides().next().map_or(0, <[u32]>::len));
            bits.note(first, second);
        }
        Ok(bits.into_groups())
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
