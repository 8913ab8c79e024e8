//! From a request to a night.

use alloc::vec::Vec;

use rand::{Rng, SeedableRng};

use super::setup::Setup;
use super::{Error, MAX_ROUNDS, Night, Request, courts, length, repeats, search, sides};
use crate::chance::QuickRng;

impl Request {
    /// Plans the night.
    ///
    /// The search stops when it reaches the bounds, or after a fixed number of steps, so the same
    /// generator gives the same night on any machine. Later releases may find better ones.
    ///
    /// # Errors
    /// The [`Error`] that names what is wrong with the request.
    pub fn plan<R: Rng + ?Sized>(&self, rng: &mut R) -> Result<Night, Error> {
        plan(self, &mut QuickRng::from_rng(rng))
    }
}

fn plan(request: &Request, rng: &mut QuickRng) -> Result<Night, Error> {
    let setup = Setup::new(request)?;
    let draft = match request.rounds {
        Some(rounds) => search::first_draft(&setup, new_rounds(&setup, rounds)?, rng),
        None => length::default_draft(&setup, rng)?,
    };
    check_absences(request, request.keep + draft.rounds.len() as u32)?;
    let draft = repeats::improve_with_repeats_last(&setup, draft, rng);
    let mut draft = search::prefer_new_faces(&setup, draft, rng);
    draft.put_new_pairs_first();

    let mut games = draft.pattern();
    courts::rotate(&setup, &mut games);
    if setup.team_size == 1 {
        sides::alternate(&setup, &mut games);
    }

    let mut night = setup.kept;
    for (playing, lineup) in games.iter().zip(&draft.rounds) {
        let mut playing = numbered_from_one(playing);
        for team in playing.chunks_mut(setup.team_size) {
            team.sort_unstable();
        }
        let games = playing.chunks(2 * setup.team_size);
        let resting = numbered_from_one(lineup.resting());
        night.push(games.map(|game| game.chunks(setup.team_size)), &resting)?;
    }
    Ok(night)
}

/// Checks the number of `rounds` asked for, and returns how many of them are new, not kept.
fn new_rounds(setup: &Setup, rounds: u32) -> Result<usize, Error> {
    let keep = setup.kept.rounds().len() as u32;
    if rounds == 0 {
        return Err(Error::NoRounds);
    }
    if rounds > MAX_ROUNDS {
        return Err(Error::TooManyRounds { rounds, limit: MAX_ROUNDS });
    }
    if rounds < keep {
        return Err(Error::ShorterThanKept { rounds, keep });
    }
    let new_rounds = (rounds - keep) as usize;
    setup.check_playable(new_rounds)?;
    Ok(new_rounds)
}

fn check_absences(request: &Request, rounds: u32) -> Result<(), Error> {
    for absence in request.absences.iter().filter(|absence| absence.must_fit) {
        let player = absence.player;
        let last = absence.last.unwrap_or(absence.first);
        if last < absence.first {
            return Err(Error::EmptyAbsence { player });
        }
        for round in [absence.first, last] {
            if !(1..=rounds).contains(&round) {
                return Err(Error::AwayOutsideNight { player, round, rounds });
            }
        }
    }
    Ok(())
}

fn numbered_from_one(players: &[usize]) -> Vec<u32> {
    players.iter().map(|&player| player as u32 + 1).collect()
}
