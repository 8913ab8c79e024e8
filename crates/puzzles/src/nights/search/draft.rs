//! The new rounds of a night in the making, which always know how often each pair meets.

use alloc::vec::Vec;

use super::lineup::Lineup;
use crate::nights::outline::Outline;
use crate::nights::tally::{Tallies, Unevenness};

/// How good a draft is. The lower is the better, and partners count first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    pub partners: Unevenness,
    pub opponents: Unevenness,
}

impl Score {
    /// No draft of so many new rounds has a better score than this.
    pub fn ideal(outline: &Outline, new_rounds: usize) -> Self {
        Self {
            partners: outline.ideal_partners(new_rounds).unevenness,
            opponents: outline.ideal_opponents(new_rounds).unevenness,
        }
    }
}

#[derive(Clone)]
pub struct Draft {
    pub(super) team_size: usize,
    pub(super) rounds: Vec<Lineup>,
    /// The meetings of these rounds, and of the kept rounds before them.
    pub tallies: Tallies,
    /// By player, whether they had no game in the last of the kept rounds.
    pub(super) sat_out_before: Vec<bool>,
}

impl Draft {
    /// For each round, those who play, by seat, and those who rest.
    pub fn rounds(&self) -> impl Iterator<Item = (&[usize], &[usize])> {
        self.rounds.iter().map(|round| (round.playing(), round.resting()))
    }

    pub fn score(&self) -> Score {
        Score {
            partners: self.tallies.partners.unevenness(),
            opponents: self.tallies.opponents.unevenness(),
        }
    }

    pub(super) fn push(&mut self, round: Lineup) {
        for game in round.playing().chunks(2 * self.team_size) {
            let (first, second) = game.split_at(self.team_size);
            self.tallies.add_game(&[first, second]);
        }
        self.rounds.push(round);
    }

    /// The players in two seats of a round change places. Doing it again undoes it.
    pub(super) fn swap(&mut self, round: usize, a: usize, b: usize) {
        let lineup = &mut self.rounds[round];
        for (seat, other_seat) in [(a, b), (b, a)] {
            if seat >= lineup.playing().len() {
                continue;
            }
            let leaving = lineup.seated()[seat];
            let arriving = lineup.seated()[other_seat];
            let stays = |&&player: &&usize| player != leaving && player != arriving;
            let team = lineup.team_at(seat);
            for &partner in lineup.team(team).iter().filter(stays) {
                self.tallies.partners.remove(leaving, partner);
                self.tallies.partners.add(arriving, partner);
            }
            for &opponent in lineup.opponents(team).iter().filter(stays) {
                self.tallies.opponents.remove(leaving, opponent);
                self.tallies.opponents.add(arriving, opponent);
            }
        }
        lineup.swap(a, b);
    }
}
