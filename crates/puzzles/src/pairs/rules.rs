//! The checks on the number of players, and on who is in a game.

use deck_types::{Flaw, check_distinct};

use super::Error;

/// The most players in a [`Schedule`](super::Schedule).
pub const MAX_PLAYERS: u32 = 10_000_000;

/// In a game of up to this many players, to visit each pair is quicker than to make a set of bits.
pub(super) const FEW_SEATS: usize = 4;

pub(super) fn check_count(players: u32) -> Result<(), Error> {
    if players == 0 {
        return Err(Error::NoPlayers);
    }
    check_limit(players, MAX_PLAYERS, "in a schedule")
}

pub(crate) fn check_limit(players: u32, limit: u32, job: &'static str) -> Result<(), Error> {
    if players > limit {
        return Err(Error::TooManyPlayers { players, limit, job });
    }
    Ok(())
}

/// Checks that each number in `seated` is one of the players, and that none is there twice.
pub(super) fn check_seats(game: usize, players: u32, seated: &[u32]) -> Result<(), Error> {
    let is_new_player = |seat: usize| {
        (1..=players).contains(&seated[seat])
            && seated[..seat].iter().all(|&other| other != seated[seat])
    };
    if seated.len() <= FEW_SEATS && (0..seated.len()).all(is_new_player) {
        return Ok(());
    }
    check_distinct(seated.iter().copied(), 1..=players).map_err(|flaw| match flaw {
        Flaw::Repeated(player) => Error::Repeated { game, player },
        _ => Error::OutOfRange { game, player: flaw.number(), players },
    })
}

/// Checks that `seated` lists every player exactly once.
pub(super) fn check_everyone(game: usize, players: u32, seated: &[u32]) -> Result<(), Error> {
    check_seats(game, players, seated)?;
    let mut present = seated.to_vec();
    present.sort_unstable();
    let absent = (1..=players).find(|&player| present.get(player as usize - 1) != Some(&player));
    absent.map_or(Ok(()), |player| Err(Error::Missing { game, player }))
}
