//! Who is there for each round, even for rounds that the night does not have yet.
//!
//! A night may be cut short and made longer again, and must not forget when people come and go.

use club_plan::nights::{MAX_ROUNDS, Request};

use super::value::{Evening, Later};

const ROUNDS: usize = MAX_ROUNDS as usize + 1;

/// Whether one player is there, for each round that there could be.
#[derive(Clone)]
pub(super) struct Attendance(Vec<bool>);

impl Attendance {
    pub fn never() -> Self {
        Self(vec![false; ROUNDS])
    }

    /// When this player is there. After the last round they stay as they were in it, until the
    /// evening says that they come or go.
    pub fn of(name: &String, evening: &Evening) -> Self {
        let mut attendance = Self(vec![true; ROUNDS]);
        for (number, round) in (1..).zip(&evening.rounds) {
            attendance.set(number, None, !round.absent.contains(name));
        }
        for later in evening.later.iter().filter(|later| later.name == *name) {
            attendance.set(later.from_round, None, later.is_here);
        }
        attendance
    }

    /// Says whether the player is there from round `first` to round `last`, or to the end.
    pub fn set(&mut self, first: u32, last: Option<u32>, is_here: bool) {
        let rounds = self.0.iter_mut().take(last.map_or(ROUNDS, |last| last as usize));
        rounds.skip(first.saturating_sub(1) as usize).for_each(|round| *round = is_here);
    }

    /// Whether the player goes at some time, and does not come back.
    pub fn leaves(&self) -> bool {
        self.0.last() == Some(&false)
    }

    /// Tells the planner when this player is away, after the first `keep` rounds.
    pub fn give_to(&self, mut request: Request, player: u32, keep: u32) -> Request {
        request = request.rejoin(player);
        let mut first = keep + 1;
        for run in self.0[keep as usize..].chunk_by(|a, b| a == b) {
            let next = first + run.len() as u32;
            if !run[0] {
                request = request.away_if_played(player, first..next);
            }
            first = next;
        }
        request
    }

    /// When the player comes or goes after a night of so many rounds.
    pub fn after(&self, rounds: usize, name: &str) -> Vec<Later> {
        let changes = (rounds..ROUNDS).filter(|&index| self.0[index] != self.0[index - 1]);
        let later = |index| Later {
            name: name.into(),
            from_round: index as u32 + 1,
            is_here: self.0[index],
        };
        changes.map(later).collect()
    }
}
