//! The new rounds of a night in the making, which always know how often each pair meets.

use alloc::vec::Vec;

use super::lineup::Lineup;
use crate::nights::outline::Outline;
use crate::nights::tally::{Tallies, Tally, Unevenness};

/// How good a draft is. The lower is the better, and partners count first. After each comes
/// what they pay for having met on other nights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    pub partners: (Unevenness, u64),
    pub opponents: (Unevenness, u64),
}

impl Score {
    /// No draft of so many new rounds has a better score than this.
    pub fn ideal(outline: &Outline, new_rounds: usize) -> Self {
        Self {
            partners: (outline.ideal_partners(new_rounds).unevenness, 0),
            opponents: (outline.ideal_opponents(new_rounds).unevenness, 0),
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
    /// In so many of the first rounds, the teams and the rests are final.
    pub(super) settled: usize,
}

impl Draft {
    /// For each round, those who play, by seat, and those who rest.
    pub fn rounds(&self) -> impl Iterator<Item = (&[usize], &[usize])> {
        self.rounds.iter().map(|round| (round.playing(), round.resting()))
    }

    pub fn score(&self) -> Score {
        let of = |tally: &Tally| (tally.unevenness(), tally.tolls_paid());
        Score { partners: of(&self.tallies.partners), opponents: of(&self.tallies.opponents) }
    }

    /// The tally of the partners, or in singles of the opponents.
    pub fn foremost(&self) -> &Tally {
        self.tallies.foremost(self.team_size)
    }

    /// Makes the teams and the rests of so many rounds final.
    pub fn settle(&mut self, rounds: usize) {
        self.settled = rounds.min(self.rounds.len());
    }

    /// How many rounds come before the first in which the [`foremost`](Self::foremost) tally repeats.
    pub fn rounds_before_a_repeat(&self, outline: &Outline) -> usize {
        let mut tallies = outline.kept_tallies.clone();
        let kept_repeats = tallies.foremost(self.team_size).repeats();
        let repeats = |round: &Lineup| {
            round.count_in(&mut tallies);
            tallies.foremost(self.team_size).repeats() > kept_repeats
        };
        self.rounds.iter().position(repeats).unwrap_or(self.rounds.len())
    }

    /// If everyone plays in every round, their order is free. Then pairs who are new this season
    /// come first.
    pub fn put_new_pairs_first(&mut self) {
        let players = self.sat_out_before.len();
        if self.settled > 0 || self.rounds.iter().any(|round| round.playing().len() < players) {
            return;
        }
        let tally = self.tallies.foremost(self.team_size);
        self.rounds.sort_by_cached_key(|round| {
            let groups = round.playing().chunks(self.team_size.max(2));
            let neighbours = groups.flat_map(|group| group.windows(2));
            neighbours.map(|pair| u32::from(tally.toll(pair[0], pair[1]))).sum::<u32>()
        });
    }

    pub(super) fn push(&mut self, round: Lineup) {
        round.count_in(&mut self.tallies);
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
