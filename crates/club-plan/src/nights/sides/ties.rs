//! Chooses sides so that each player is first and second equally often, all through the night.
//!
//! Tie each player's games together in twos, and list the player first in exactly one game of each
//! two. Then nobody's lead is more than one, and nobody has the same side three times in a row.
//!
//! This is always possible. Each of a game's two players ties it to at most one other game, so the
//! ties form chains and rings. The sides of one game decide those of its whole chain. A ring of n
//! games has n ties and n first sides, one for each tie, so it never contradicts itself.

use alloc::{vec, vec::Vec};

/// Chooses who is listed first in each of the `chosen` games. A player who starts with an odd lead
/// gets the side that reduces it in their first game, if that game's chain is still undecided.
pub(super) fn choose_sides(games: &mut [[usize; 2]], chosen: &[usize], leads: &[i32]) {
    // List the chosen games' players in a row, so that seats 0 and 1 are the first game.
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

/// Decides whether `seat` is listed first, and follows its chain. Decided seats stay as they are.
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
