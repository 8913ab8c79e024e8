//! Who is there for each round, even for rounds that the night does not have yet.
//!
//! A night may be cut short and made longer again, and must not forget when people come and go.

use club_files::{Later, Roster};
use club_plan::nights::{MAX_ROUNDS, Night, Request};

use super::cast::Cast;

const ROUNDS: usize = MAX_ROUNDS as usize + 1;

/// A row for each player, and a column for each round.
pub(super) struct Attendance(Vec<Vec<bool>>);

impl Attendance {
    pub fn of_everyone(players: u32) -> Self {
        Self(vec![vec![true; ROUNDS]; players as usize])
    }

    /// As on a sheet. Its last round goes on, but for those who come or go `later`.
    pub fn of_sheet(night: &Night, later: &[Later], cast: &Cast) -> Self {
        let mut attendance = Self(vec![vec![false; ROUNDS]; cast.roster.len() as usize]);
        for (number, round) in (1..).zip(night.rounds()) {
            for player in 1..=night.players() {
                if let Some(in_cast) = cast.number(player) {
                    attendance.set(in_cast, number, None, !round.away().contains(&player));
                }
            }
        }
        for change in
            later.iter().filter(|change| change.from_round as usize > night.rounds().len())
        {
            if let Some(player) = cast.find(&change.name) {
                attendance.set(player, change.from_round, None, change.is_here);
            }
        }
        attendance
    }

    /// Says whether a player is there from round `first` to round `last`, or to the end.
    pub fn set(&mut self, player: u32, first: u32, last: Option<u32>, is_here: bool) {
        let rounds =
            self.0[player as usize - 1].iter_mut().take(last.map_or(ROUNDS, |last| last as usize));
        rounds.skip(first.saturating_sub(1) as usize).for_each(|round| *round = is_here);
    }

    /// Makes this the attendance of a request, for the rounds after those that it keeps.
    pub fn give_to(&self, mut request: Request, keep: u32) -> Request {
        for (player, rounds) in (1..).zip(&self.0) {
            request = request.rejoin(player);
            let mut first = keep.saturating_add(1);
            for run in rounds.get(keep as usize..).unwrap_or_default().chunk_by(|a, b| a == b) {
                let next = first + run.len() as u32;
                if !run[0] {
                    request = request.away_if_played(player, first..next);
                }
                first = next;
            }
        }
        request
    }

    /// Who comes or goes after a night of so many rounds.
    pub fn after(&self, rounds: usize, roster: &Roster) -> Vec<Later> {
        let mut later = Vec::new();
        for round in rounds.max(1)..ROUNDS {
            for (player, is_here) in (1..).zip(&self.0) {
                if is_here[round] != is_here[round - 1] {
                    later.push(Later::new(roster.name(player), round as u32 + 1, is_here[round]));
                }
            }
        }
        later
    }
}
