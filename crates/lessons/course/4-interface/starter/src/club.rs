//! The client: what a club wants to know.

use crate::Meetings;

/// The others whom `player` has yet to meet, in order.
pub fn strangers(meetings: &Meetings, player: usize) -> Vec<usize> {
    let mut row = meetings.table[player].clone();
    row[player] = true;
    (0..row.len()).filter(|&other| !row[other]).collect()
}

/// Has every pair met?
pub fn is_complete(meetings: &Meetings) -> bool {
    let ticks = meetings.table.iter().flatten().filter(|&&met| met).count();
    let players = meetings.table.len();
    ticks == players * players - players
}
