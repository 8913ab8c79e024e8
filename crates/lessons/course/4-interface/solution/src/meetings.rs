use crate::Game;

/// All that a client may ask.
pub trait Meetings {
    fn players(&self) -> usize;
    /// Have `a` and `b` been on opposite sides? Nobody meets themselves.
    fn met(&self, a: usize, b: usize) -> bool;
}

/// A tick for each pair who have met.
pub struct Matrix {
    table: Vec<Vec<bool>>,
}

impl Matrix {
    pub fn new(players: usize, games: &[Game]) -> Self {
        let mut table = vec![vec![false; players]; players];
        for [left, right] in games {
            for &a in left {
                right.iter().for_each(|&b| table[a.min(b)][a.max(b)] = true);
            }
        }
        Self { table }
    }
}

impl Meetings for Matrix {
    fn players(&self) -> usize {
        self.table.len()
    }

    fn met(&self, a: usize, b: usize) -> bool {
        self.table[a.min(b)][a.max(b)]
    }
}

/// For each player, a bit for their side in each of up to 64 games.
pub struct Sides(Vec<u64>);

impl Sides {
    pub fn new(players: usize, games: &[Game]) -> Self {
        let mut labels = vec![0; players];
        for (number, [_, right]) in games.iter().enumerate() {
            for &player in right {
                labels[player] |= 1 << number;
            }
        }
        Self(labels)
    }
}

impl Meetings for Sides {
    fn players(&self) -> usize {
        self.0.len()
    }

    fn met(&self, a: usize, b: usize) -> bool {
        self.0[a] != self.0[b]
    }
}
