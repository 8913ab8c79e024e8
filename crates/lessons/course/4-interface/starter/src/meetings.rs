use crate::Game;

/// A matrix, in which `table[a][b]` says whether `a` and `b` have been on opposite sides.
pub struct Meetings {
    pub table: Vec<Vec<bool>>,
}

impl Meetings {
    pub fn new(players: usize, games: &[Game]) -> Self {
        let mut table = vec![vec![false; players]; players];
        for [left, right] in games {
            for &a in left {
                for &b in right {
                    table[a][b] = true;
                    table[b][a] = true;
                }
            }
        }
        Self { table }
    }
}
