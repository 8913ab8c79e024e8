//! Sides that keep everyone level as they go.
//!
//! Tie each player's games together two at a time, and list the player first in just one of each
//! two. Then nobody's lead is ever more than one, and nobody has one side three times running.
//!
//! It can always be done. A game is tied to at most one other by each of its two players, so the
//! ties join the games into chains and rings. Choose the sides of one game and the rest of its chain
//! follows. A ring closes properly, because it has as many first sides to give as it has ties.

use alloc::{vec, vec::Vec};

/// Puts the players of the `chosen` games in order. Someone who begins with an odd lead has the
/// side that lessens it in their next game, unless an earlier such choice has settled that chain.
pub(super) fn choose_sides(games: &mut [[usize; 2]], chosen: &[usize], leads: &[i32]) {
    // Seats 0 and 1 are the first of the chosen games, 2 and 3 the next, and so on.
    let seats: Vec<usize> = chosen.iter().flat_map(|&game| games[game]).collect();

    let mut tied_to = vec![None; seats.len()];
    let mut untied_seat = vec![None; leads.len()];
    let mut is_uneven: Vec<bool> = leads.iter().map(|lead| lead % 2 != 0).collect();
    let mut wishes = Vec::new();
    for (seat, &player) in seats.iter().enumerate() {
        if is_uneven[player] {
            is_uneven[player] = false;
            wishes.push((seat, leads[player] < 0));
        } else if let Some(earlier) = untied_seat[player].take() {
            tied_to[seat] = Some(earlier);
            tied_to[earlier] = Some(seat);
        } else {
            untied_seat[player] = Some(seat);
        }
    }

    let mut is_first = vec![None; seats.len()];
    for (seat, first) in wishes {
        settle_chain(seat, first, &tied_to, &mut is_first);
    }
    for (number, &game) in chosen.iter().enumerate() {
        settle_chain(2 * number, true, &tied_to, &mut is_first);
        if is_first[2 * number] == Some(false) {
            games[game].reverse();
        }
    }
}

/// Settles this seat and all that follow from it, unless it is settled already.
fn settle_chain(
    seat: usize,
    first: bool,
    tied_to: &[Option<usize>],
    is_first: &mut [Option<bool>],
) {
    let mut to_settle = vec![(seat, first)];
    while let Some((seat, first)) = to_settle.pop() {
        if is_first[seat].is_none() {
            is_first[seat] = Some(first);
            let opponent = seat ^ 1;
            to_settle.push((opponent, !first));
            if let Some(tied) = tied_to[seat] {
                to_settle.push((tied, !first));
            }
        }
    }
}
