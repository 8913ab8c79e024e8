//! Checks a request, and works out the rounds to keep and who is present in each round after them.

use alloc::vec::Vec;

use fixedbitset::FixedBitSet;
use puzzles::pairs::Game;

use super::bound::{Attendance, RepeatBound, least_squares};
use super::patterns::Pattern;
use super::tally::{Tallies, Tally, Totals};
use super::{Error, MAX_ROUNDS, Night, Request, Round};

const DOUBLES: u32 = 2;

/// A request that has been checked, with its defaults filled in.
pub struct Setup {
    pub players: usize,
    pub team_size: usize,
    pub kept: Night,
    pub kept_tallies: Tallies,
    /// The earlier night's rounds that are not kept. They are a good start if little has changed.
    pub not_kept: Pattern,
    /// The attendance in each new round that there could be, up to round `MAX_ROUNDS + 1`.
    pub attendance: Vec<Attendance>,
}

impl Setup {
    pub fn new(request: &Request) -> Result<Self, Error> {
        let team_size = team_size(request)?;
        let kept = kept_rounds(request)?;
        let earlier_courts = request.earlier.as_ref().map(Night::courts).filter(|&used| used > 0);
        let courts = request.courts.or(earlier_courts).unwrap_or(request.players) as usize;
        if courts == 0 {
            return Err(Error::NoCourts);
        }
        check_players_named(request)?;

        let mut attendance = Vec::new();
        for round in request.keep + 1..=MAX_ROUNDS + 1 {
            let present = present(request, round);
            let games = courts.min(present.count_ones(..) / (2 * team_size));
            attendance.push(Attendance { present, seats: games * 2 * team_size });
        }
        let players = request.players as usize;
        let mut kept_tallies = Tallies::of(players, kept.rounds());
        if !request.history.is_empty() {
            kept_tallies.set_penalties(&request.history);
        }
        let earlier = request.earlier.as_ref().map_or(&[][..], Night::rounds);
        let not_kept = earlier[request.keep as usize..].iter().map(Round::playing).collect();
        Ok(Self { players, team_size, kept, kept_tallies, not_kept, attendance })
    }

    /// Checks that each of the first `new_rounds` has players enough for a game.
    pub fn check_playable(&self, new_rounds: usize) -> Result<(), Error> {
        for (index, attendance) in self.attendance.iter().take(new_rounds).enumerate() {
            if attendance.seats == 0 {
                return Err(Error::TooFewPresent {
                    round: (self.kept.rounds().len() + index + 1) as u32,
                    present: attendance.present.count_ones(..) as u32,
                    needed: 2 * self.team_size as u32,
                });
            }
        }
        Ok(())
    }

    /// How many pairings the kept rounds already repeat.
    pub fn kept_repeats(&self) -> u64 {
        self.kept_tallies.pairings(self.team_size).totals().repeats
    }

    /// The best totals that the partners could have after `new_rounds` more rounds.
    pub fn ideal_partners(&self, new_rounds: usize) -> Totals {
        self.ideal(&self.kept_tallies.partners, self.team_size as u64 - 1, new_rounds)
    }

    /// The best totals that the opponents could have after `new_rounds` more rounds.
    pub fn ideal_opponents(&self, new_rounds: usize) -> Totals {
        self.ideal(&self.kept_tallies.opponents, self.team_size as u64, new_rounds)
    }

    /// The best totals that the pairings could have after `new_rounds` more rounds.
    pub fn ideal_pairings(&self, new_rounds: usize) -> Totals {
        match self.team_size {
            1 => self.ideal_opponents(new_rounds),
            _ => self.ideal_partners(new_rounds),
        }
    }

    fn ideal(&self, kept: &Tally, per_game: u64, new_rounds: usize) -> Totals {
        let rounds = &self.attendance[..new_rounds];
        let bound = RepeatBound::new(kept, self.players, rounds);
        let new_meetings = bound.seats * per_game / 2;
        let new_repeats = bound.least_repeats(new_meetings, per_game..=per_game);
        let repeats = kept.totals().repeats + new_repeats;
        let meetings = kept.totals().meetings + new_meetings;
        Totals { repeats, squares: least_squares(meetings, meetings - repeats), meetings }
    }
}

fn team_size(request: &Request) -> Result<usize, Error> {
    let team_size = match (request.team_size, &request.earlier) {
        (Some(given), _) => given,
        (None, Some(earlier)) if !earlier.rounds().is_empty() => {
            earlier.team_size().ok_or(Error::MixedTeamSizes)?
        }
        (None, _) => DOUBLES,
    };
    if team_size == 0 {
        return Err(Error::EmptyTeams);
    }
    if team_size > request.players / 2 {
        return Err(Error::TooFewPlayers { players: request.players, team_size });
    }
    Ok(team_size as usize)
}

/// Copies the rounds to keep from the earlier night. A rest in them becomes an absence if the
/// request says that the player was away.
fn kept_rounds(request: &Request) -> Result<Night, Error> {
    let mut kept = Night::new(request.players)?;
    let Some(earlier) = &request.earlier else { return Ok(kept) };
    if request.players < earlier.players() {
        return Err(Error::FewerThanEarlier {
            players: request.players,
            earlier: earlier.players(),
        });
    }
    let rounds = earlier.rounds().len() as u32;
    if request.keep > rounds {
        return Err(Error::KeepsTooMany { keep: request.keep, rounds });
    }
    for (round, played) in (1..=request.keep).zip(earlier.rounds()) {
        let mut resting = played.resting().to_vec();
        for absence in request.absences.iter().filter(|absence| absence.covers(round)) {
            if played.games().any(|game| game.players().contains(&absence.player)) {
                return Err(Error::AwayButPlayed { player: absence.player, round });
            }
            resting.retain(|&player| player != absence.player);
        }
        kept.push(played.games().map(Game::sides), &resting)?;
    }
    Ok(kept)
}

fn check_players_named(request: &Request) -> Result<(), Error> {
    let away = request.absences.iter().map(|absence| &absence.player);
    let in_history = request.history.iter().flatten().flatten();
    for &player in away.chain(&request.rejoining).chain(in_history) {
        if !(1..=request.players).contains(&player) {
            return Err(Error::NoSuchPlayer { player, players: request.players });
        }
    }
    Ok(())
}

/// Works out who is present in a new round, from the earlier night and the request's absences.
fn present(request: &Request, round: u32) -> FixedBitSet {
    let mut present = FixedBitSet::with_capacity(request.players as usize);
    present.insert_range(..);
    let earlier = request.earlier.as_ref().map_or(&[][..], Night::rounds);
    let same_round = earlier.get(round as usize - 1).or(earlier.last());
    for &player in same_round.map_or(&[][..], Round::away) {
        present.set(player as usize - 1, request.rejoining.contains(&player));
    }
    for absence in request.absences.iter().filter(|absence| absence.covers(round)) {
        present.remove(absence.player as usize - 1);
    }
    present
}
