//! Who is booked twice in one round.

use crate::games::Games;
use crate::strings::Strings;

/// Someone who is in two or more games of one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clash<'a> {
    /// The round, as [`Game::round`](crate::Game::round) gives it.
    pub round: &'a str,
    /// The player's number in the [`Roster`](crate::Roster).
    pub player: u32,
}

pub fn find<'a>(games: &Games, labels: &'a Strings, players: u32) -> Vec<Clash<'a>> {
    let mut by_round = Vec::new();
    for game in 0..games.len() {
        let slot = games.slot(game);
        if let Some(round) = slot.round {
            by_round.push(((slot.day, slot.week, round), game as u32));
        }
    }
    by_round.sort_unstable();

    let mut clashes = Vec::new();
    let mut bookings = vec![0_u32; players as usize + 1];
    for same_round in by_round.chunk_by(|a, b| a.0 == b.0) {
        let ((.., round), _) = same_round[0];
        let booked = || same_round.iter().flat_map(|&(_, game)| games.everyone_in(game as usize));
        for player in booked() {
            bookings[player as usize] += 1;
            if bookings[player as usize] == 2 {
                clashes.push(Clash { round: labels.get(round), player });
            }
        }
        for player in booked() {
            bookings[player as usize] = 0;
        }
    }
    clashes
}
