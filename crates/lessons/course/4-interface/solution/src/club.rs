//! The client: what a club wants to know.

use crate::Meetings;

/// The others whom `player` has yet to meet, in order.
pub fn strangers(meetings: &impl Meetings, player: usize) -> Vec<usize> {
    let is_stranger = |&other: &usize| other != player && !meetings.met(player, other);
    (0..meetings.players()).filter(is_stranger).collect()
}

/// Has every pair met?
pub fn is_complete(meetings: &impl Meetings) -> bool {
    (0..meetings.players()).all(|player| strangers(meetings, player).is_empty())
}
