//! How often each pair of players has been together, as partners or as opponents.
//!
//! Players count from 0 here.

use alloc::{vec, vec::Vec};

use super::Round;

/// How far a tally is from even. The lower is the better, and the first field counts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Unevenness {
    /// The meetings that were not a pair's first. Each leaves one more pair who never meet.
    pub repeats: u64,
    /// The sum of the squares of the counts, which is least when they are equal.
    pub squares: u64,
}

/// A count for each pair, with totals that are always up to date.
#[derive(Clone)]
pub struct Tally {
    players: usize,
    /// A row for each player. A pair is together at most once a round, so a count is small.
    counts: Vec<u16>,
    meetings: u64,
    pairs_met: u64,
    squares: u64,
}

impl Tally {
    fn new(players: usize) -> Self {
        Self { players, counts: vec![0; players * players], meetings: 0, pairs_met: 0, squares: 0 }
    }

    /// How often this player has been with each of the others.
    pub fn row(&self, player: usize) -> &[u16] {
        &self.counts[player * self.players..][..self.players]
    }

    /// The sum of the counts.
    pub fn meetings(&self) -> u64 {
        self.meetings
    }

    /// The pairs whose count is not 0.
    pub fn pairs_met(&self) -> u64 {
        self.pairs_met
    }

    /// The meetings that were not a pair's first.
    pub fn repeats(&self) -> u64 {
        self.meetings - self.pairs_met
    }

    pub fn unevenness(&self) -> Unevenness {
        Unevenness { repeats: self.repeats(), squares: self.squares }
    }

    /// The highest count.
    pub fn most(&self) -> u32 {
        self.counts.iter().max().map_or(0, |&most| most.into())
    }

    pub fn add(&mut self, a: usize, b: usize) {
        let before = self.row(a)[b];
        self.set(a, b, before + 1);
        self.meetings += 1;
        self.pairs_met += u64::from(before == 0);
        self.squares += 2 * u64::from(before) + 1;
    }

    pub fn remove(&mut self, a: usize, b: usize) {
        let after = self.row(a)[b] - 1;
        self.set(a, b, after);
        self.meetings -= 1;
        self.pairs_met -= u64::from(after == 0);
        self.squares -= 2 * u64::from(after) + 1;
    }

    fn set(&mut self, a: usize, b: usize, count: u16) {
        self.counts[a * self.players + b] = count;
        self.counts[b * self.players + a] = count;
    }
}

/// Both tallies of a night.
#[derive(Clone)]
pub struct Tallies {
    pub partners: Tally,
    pub opponents: Tally,
}

impl Tallies {
    pub fn of(players: usize, rounds: &[Round]) -> Self {
        let mut tallies = Self { partners: Tally::new(players), opponents: Tally::new(players) };
        for game in rounds.iter().flat_map(Round::games) {
            let sides: Vec<Vec<usize>> = game
                .sides()
                .map(|side| side.iter().map(|&player| player as usize - 1).collect())
                .collect();
            tallies.add_game(&sides);
        }
        tallies
    }

    pub fn add_game(&mut self, sides: &[impl AsRef<[usize]>]) {
        for (number, side) in sides.iter().enumerate() {
            let side = side.as_ref();
            for (place, &player) in side.iter().enumerate() {
                for &partner in &side[..place] {
                    self.partners.add(player, partner);
                }
                for &opponent in sides[..number].iter().flat_map(AsRef::as_ref) {
                    self.opponents.add(player, opponent);
                }
            }
        }
    }
}
