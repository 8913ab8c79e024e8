//! How often each pair of players has been together, as partners or as opponents.
//!
//! Players count from 0 here.

use alloc::{rc::Rc, vec, vec::Vec};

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
    /// What a meeting costs each pair who met on other nights. It is empty if there were none.
    tolls: Rc<[u8]>,
    tolls_paid: u64,
}

impl Tally {
    fn new(players: usize) -> Self {
        let counts = vec![0; players * players];
        let tolls = Rc::default();
        Self { players, counts, meetings: 0, pairs_met: 0, squares: 0, tolls, tolls_paid: 0 }
    }

    /// Charges these tolls for the meetings that are added from now on.
    pub fn charge(&mut self, tolls: Vec<u8>) {
        self.tolls = tolls.into();
    }

    pub fn has_tolls(&self) -> bool {
        !self.tolls.is_empty()
    }

    pub fn toll(&self, a: usize, b: usize) -> u8 {
        self.tolls.get(a * self.players + b).copied().unwrap_or(0)
    }

    pub fn tolls_paid(&self) -> u64 {
        self.tolls_paid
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
        self.tolls_paid += u64::from(self.toll(a, b));
    }

    pub fn remove(&mut self, a: usize, b: usize) {
        let after = self.row(a)[b] - 1;
        self.set(a, b, after);
        self.meetings -= 1;
        self.pairs_met -= u64::from(after == 0);
        self.squares -= 2 * u64::from(after) + 1;
        self.tolls_paid -= u64::from(self.toll(a, b));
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

    /// The pairs who have been both partners and opponents.
    pub fn pairs_in_both(&self) -> u64 {
        let counts = self.partners.counts.iter().zip(&self.opponents.counts);
        counts.filter(|&(&partners, &opponents)| partners.min(opponents) > 0).count() as u64 / 2
    }

    /// The tally in which repeats matter most: the partners', or in singles the opponents'.
    pub fn foremost(&self, team_size: usize) -> &Tally {
        if team_size == 1 { &self.opponents } else { &self.partners }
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
