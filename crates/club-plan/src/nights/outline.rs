//! A checked request: the rounds that are kept, and who is there for each round after them.
//!
//! Players count from 0 in a turnout, and from 1 in a request or a night.

use alloc::vec::Vec;

use fixedbitset::FixedBitSet;
use puzzles::pairs::Game;

use super::bound::{Prospects, Turnout, least_squares};
use super::tally::{Tallies, Tally, Unevenness};
use super::{Error, MAX_ROUNDS, Night, Request, Round, history};

const DOUBLES: u32 = 2;

pub struct Outline {
    pub players: usize,
    pub team_size: usize,
    pub kept: Night,
    pub kept_tallies: Tallies,
    /// The rounds that could follow the kept ones, as far as one past the limit.
    pub turnouts: Vec<Turnout>,
}

/// Totals of a [`Tally`] that no night can better.
pub struct Ideal {
    pub pairs_met: u64,
    pub unevenness: Unevenness,
}

impl Outline {
    pub fn new(request: &Request) -> Result<Self, Error> {
        let team_size = team_size(request)?;
        let kept = kept_rounds(request)?;
        let earlier_courts = request.earlier.as_ref().map(Night::courts).filter(|&used| used > 0);
        let courts = request.courts.or(earlier_courts).unwrap_or(request.players) as usize;
        if courts == 0 {
            return Err(Error::NoCourts);
        }
        check_players_named(request)?;

        let mut turnouts = Vec::new();
        for round in request.keep + 1..=MAX_ROUNDS + 1 {
            let present = present(request, round);
            let games = courts.min(present.count_ones(..) / (2 * team_size));
            turnouts.push(Turnout { present, seats: games * 2 * team_size });
        }
        let players = request.players as usize;
        let mut kept_tallies = Tallies::of(players, kept.rounds());
        let [partner_tolls, opponent_tolls] = history::tolls(players, &request.history);
        kept_tallies.partners.charge(partner_tolls);
        kept_tallies.opponents.charge(opponent_tolls);
        Ok(Self { players, team_size, kept, kept_tallies, turnouts })
    }

    /// Checks that each of the first `new_rounds` has players enough for a game.
    pub fn check_playable(&self, new_rounds: usize) -> Result<(), Error> {
        let Some(index) = self.turnouts.iter().take(new_rounds).position(|round| round.seats == 0)
        else {
            return Ok(());
        };
        Err(Error::TooFewPresent {
            round: (self.kept.rounds().len() + index + 1) as u32,
            present: self.turnouts[index].present.count_ones(..) as u32,
            needed: 2 * self.team_size as u32,
        })
    }

    /// The best that the partners' tally could be after so many new rounds.
    pub fn ideal_partners(&self, new_rounds: usize) -> Ideal {
        self.ideal(&self.kept_tallies.partners, self.team_size as u64 - 1, new_rounds)
    }

    /// The best that the opponents' tally could be after so many new rounds.
    pub fn ideal_opponents(&self, new_rounds: usize) -> Ideal {
        self.ideal(&self.kept_tallies.opponents, self.team_size as u64, new_rounds)
    }

    /// The best that the partners' tally, or in singles the opponents', could be after so many new rounds.
    pub fn ideal_foremost(&self, new_rounds: usize) -> Ideal {
        if self.team_size == 1 {
            self.ideal_opponents(new_rounds)
        } else {
            self.ideal_partners(new_rounds)
        }
    }

    fn ideal(&self, kept: &Tally, per_game: u64, new_rounds: usize) -> Ideal {
        let rounds = &self.turnouts[..new_rounds];
        let seats: u64 = rounds.iter().map(|round| round.seats as u64).sum();
        let new_meetings = seats * per_game / 2;
        let prospects = Prospects::new(kept, self.players, rounds);
        let repeats = kept.repeats() + prospects.least_repeats(new_meetings, per_game..=per_game);
        let meetings = kept.meetings() + new_meetings;
        let pairs_met = meetings - repeats;
        let squares = least_squares(meetings, pairs_met);
        Ideal { pairs_met, unevenness: Unevenness { repeats, squares } }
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

/// The start of the new night. Whoever rested in a kept round may turn out to have been away.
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
            if played.playing().any(|player| player == absence.player) {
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
    for &player in away.chain(&request.rejoining).chain(request.history.iter().flatten().flatten())
    {
        if !(1..=request.players).contains(&player) {
            return Err(Error::NoSuchPlayer { player, players: request.players });
        }
    }
    Ok(())
}

/// Who is there in a round that is not kept.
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
