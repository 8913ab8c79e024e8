//! Counts how often each pair of players has been together, as partners or as opponents.

use alloc::{rc::Rc, vec, vec::Vec};

use super::night::{Round, indices};

/// A pair who met n times on other nights pay this plus n, as a penalty, for each meeting tonight.
const PENALTY_FOR_HAVING_MET: u16 = 4;
const HIGHEST_PENALTY: u16 = 12;

/// The totals of a tally. Between nights of the same length, the lower is the better mixed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Totals {
    /// How many meetings are between a pair who have already met.
    pub repeats: u64,
    /// The sum of the squares of the pairs' counts. It is lowest when the counts are equal.
    pub squares: u64,
    pub meetings: u64,
}

impl Totals {
    pub fn pairs_met(self) -> u64 {
        self.meetings - self.repeats
    }
}

/// How often each pair has met in one role, as partners or as opponents.
#[derive(Clone, Default)]
pub struct Tally {
    players: usize,
    /// Each pair's count, in a table with a row for each player.
    counts: Vec<u16>,
    totals: Totals,
    /// Each pair's penalty for having met on other nights. It is empty if no such games were given.
    penalties: Rc<[u8]>,
    penalties_paid: u64,
}

impl Tally {
    pub fn new(players: usize) -> Self {
        Self { players, counts: vec![0; players * players], ..Self::default() }
    }

    pub fn totals(&self) -> Totals {
        self.totals
    }

    pub fn has_penalties(&self) -> bool {
        !self.penalties.is_empty()
    }

    pub fn penalty(&self, a: usize, b: usize) -> u8 {
        self.penalties.get(a * self.players + b).copied().unwrap_or(0)
    }

    pub fn penalties_paid(&self) -> u64 {
        self.penalties_paid
    }

    /// How often this player has been with each of the others.
    pub fn row(&self, player: usize) -> &[u16] {
        &self.counts[player * self.players..][..self.players]
    }

    pub fn highest_count(&self) -> u32 {
        self.counts.iter().max().map_or(0, |&most| most.into())
    }

    pub fn add(&mut self, a: usize, b: usize) {
        let before = self.row(a)[b];
        // Only the games of other nights can fill 16 bits, and their penalty has long since peaked.
        self.set(a, b, before.saturating_add(1));
        self.totals.meetings += 1;
        self.totals.repeats += u64::from(before > 0);
        self.totals.squares += 2 * u64::from(before) + 1;
        self.penalties_paid += u64::from(self.penalty(a, b));
    }

    pub fn remove(&mut self, a: usize, b: usize) {
        let after = self.row(a)[b] - 1;
        self.set(a, b, after);
        self.totals.meetings -= 1;
        self.totals.repeats -= u64::from(after > 0);
        self.totals.squares -= 2 * u64::from(after) + 1;
        self.penalties_paid -= u64::from(self.penalty(a, b));
    }

    fn set(&mut self, a: usize, b: usize, count: u16) {
        self.counts[a * self.players + b] = count;
        self.counts[b * self.players + a] = count;
    }
}

#[derive(Clone)]
pub struct Tallies {
    pub partners: Tally,
    pub opponents: Tally,
}

impl Tallies {
    pub fn of(players: usize, rounds: &[Round]) -> Self {
        let mut tallies = Self { partners: Tally::new(players), opponents: Tally::new(players) };
        for game in rounds.iter().flat_map(Round::games) {
            let sides: Vec<Vec<usize>> = game.sides().map(indices).collect();
            tallies.add_game(&sides);
        }
        tallies
    }

    /// Makes each meeting added from now on pay a penalty, if its pair met in the `history` too.
    pub fn set_penalties(&mut self, history: &[Vec<Vec<u32>>]) {
        let mut earlier = Self::of(self.partners.players, &[]);
        for game in history {
            let sides: Vec<Vec<usize>> = game.iter().map(indices).collect();
            earlier.add_game(&sides);
        }
        let penalty = |&times_met: &u16| match times_met {
            0 => 0,
            _ => times_met.saturating_add(PENALTY_FOR_HAVING_MET).min(HIGHEST_PENALTY) as u8,
        };
        self.partners.penalties = earlier.partners.counts.iter().map(penalty).collect();
        self.opponents.penalties = earlier.opponents.counts.iter().map(penalty).collect();
    }

    /// How many pairs have been both partners and opponents.
    pub fn pairs_in_both(&self) -> u64 {
        let counts = self.partners.counts.iter().zip(&self.opponents.counts);
        counts.filter(|&(&partners, &opponents)| partners.min(opponents) > 0).count() as u64 / 2
    }

    /// The tally of *pairings*, whose repeats matter most: partners, or in singles opponents.
    pub fn pairings(&self, team_size: usize) -> &Tally {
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
