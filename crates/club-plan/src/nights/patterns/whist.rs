//! Perfect nights of doubles, known as whist tournaments: each pair partners once and opposes twice.
//!
//! Stand the players round a circle, with one in the middle if their number is even. Turning one
//! round, the starter, a place at a time gives all the others. Pairs stay the same distance apart as
//! they turn, so the night is perfect if the starter has each distance once between partners and
//! twice between opponents. For five players:
//!
//! | starter    | partners are apart by | opponents are apart by |
//! |------------|-----------------------|------------------------|
//! | 1 4 vs 2 3 | 2, 1                  | 1, 2, 2, 1             |
//!
//! There is a formula when the places have a quarter turn, which is a number i with i * i = -1. The
//! games are then `x, -x` against `ix, -ix`. Above, i is 2, because 2 * 2 is -1 modulo 5. A square
//! grid that wraps at its edges has a quarter turn too, and serves for 9, 49 and the other odd
//! squares. The remaining starters come from a table.

use alloc::vec::Vec;

use super::starters::STARTERS;

/// Makes `rounds` rounds of a perfect night, if one is known. A longer night starts it again.
pub(super) fn rounds(players: usize, seats: usize, rounds: usize) -> Option<Vec<Vec<usize>>> {
    let (grid, starter) = starter(players)?;
    // With fewer courts, a round in which everyone plays can be split into several equal rounds.
    if seats != starter.len() && !(starter.len() == players && players.is_multiple_of(seats)) {
        return None;
    }
    let parts = starter.len() / seats;
    let round = |number: usize| {
        let part = &starter[number % parts * seats..][..seats];
        part.iter().map(|&player| grid.shift(player, number / parts)).collect()
    };
    Some((0..rounds).map(round).collect())
}

/// A grid of places whose edges wrap round, numbered row by row. A circle is a grid of one row.
#[derive(Clone, Copy)]
struct Grid {
    width: usize,
    height: usize,
}

impl Grid {
    fn place(self, column: usize, row: usize) -> usize {
        row % self.height * self.width + column % self.width
    }

    /// Where `player` goes when the grid slides place 0 to place `by`. The middle player stays put.
    fn shift(self, player: usize, by: usize) -> usize {
        if player == self.width * self.height {
            return player;
        }
        self.place(player + by, player / self.width + by / self.width)
    }
}

fn starter(players: usize) -> Option<(Grid, Vec<usize>)> {
    if let Some((_, games)) = STARTERS.iter().find(|(size, _)| *size == players) {
        let width = if players.is_multiple_of(2) { players - 1 } else { players };
        let seats = games.iter().flatten().map(|&player| player.into()).collect();
        return Some((Grid { width, height: 1 }, seats));
    }
    if players % 4 != 1 {
        return None;
    }
    if let Some(i) = (1..players).find(|i| i * i % players == players - 1) {
        let circle = Grid { width: players, height: 1 };
        return Some((circle, by_quarter_turns(players, |x| i * x % players)));
    }
    let side = players.isqrt();
    if side * side == players {
        let square = Grid { width: side, height: side };
        let quarter_turn = |x: usize| square.place(side - x / side, x % side);
        return Some((square, by_quarter_turns(players, quarter_turn)));
    }
    None
}

/// Makes a starter whose games are `x, -x` against `ix, -ix`, and in which player 0 rests.
fn by_quarter_turns(players: usize, quarter_turn: impl Fn(usize) -> usize) -> Vec<usize> {
    let mut seats = Vec::new();
    for x in 1..players {
        if !seats.contains(&x) {
            let ix = quarter_turn(x);
            let minus_x = quarter_turn(ix);
            seats.extend([x, minus_x, ix, quarter_turn(minus_x)]);
        }
    }
    seats
}
