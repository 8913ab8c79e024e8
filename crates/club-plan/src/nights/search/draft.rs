//! A night under construction, which keeps count of how often each pair meets.

use alloc::vec::Vec;

use super::lineup::Lineup;
use crate::nights::patterns::Pattern;
use crate::nights::setup::Setup;
use crate::nights::tally::{Tallies, Tally, Totals};

/// How good a draft is, where lower is better. Partners are compared first, and then opponents. For
/// each, the totals are compared first, and then the penalties for having met on other nights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    pub partners: (Totals, u64),
    pub opponents: (Totals, u64),
}

impl Score {
    /// A score that no draft of `new_rounds` rounds can beat.
    pub fn ideal(setup: &Setup, new_rounds: usize) -> Self {
        Self {
            partners: (setup.ideal_partners(new_rounds), 0),
            opponents: (setup.ideal_opponents(new_rounds), 0),
        }
    }
}

#[derive(Clone)]
pub struct Draft {
    pub(super) team_size: usize,
    pub rounds: Vec<Lineup>,
    /// How often each pair meets, in these rounds and in the kept rounds before them.
    pub tallies: Tallies,
    /// Whether each player had no game in the last kept round.
    pub(super) sat_out_before: Vec<bool>,
    /// How many rounds at the start are fixed, so that their teams and rests may not change.
    pub fixed_rounds: usize,
}

impl Draft {
    /// Lists the players who have a game in each round, in seat order.
    pub fn pattern(&self) -> Pattern {
        self.rounds.iter().map(|round| round.playing().to_vec()).collect()
    }

    pub fn score(&self) -> Score {
        let of = |tally: &Tally| (tally.totals(), tally.penalties_paid());
        Score { partners: of(&self.tallies.partners), opponents: of(&self.tallies.opponents) }
    }

    /// The totals of the partners, or in singles of the opponents.
    pub fn pairings(&self) -> Totals {
        self.tallies.pairings(self.team_size).totals()
    }

    /// Counts the rounds before the first one that repeats a pairing.
    pub fn rounds_before_a_repeat(&self, setup: &Setup) -> usize {
        let mut tallies = setup.kept_tallies.clone();
        for (index, round) in self.rounds.iter().enumerate() {
            round.count_in(&mut tallies);
            if tallies.pairings(self.team_size).totals().repeats > setup.kept_repeats() {
                return index;
            }
        }
        self.rounds.len()
    }

    /// Sorts the rounds so that pairs who have not met on other nights come first. It does so only
    /// if everyone plays every round, since the order cannot then affect the rests.
    pub fn put_new_pairs_first(&mut self) {
        let players = self.sat_out_before.len();
        if self.fixed_rounds > 0 || self.rounds.iter().any(|round| round.playing().len() < players)
        {
            return;
        }
        let tally = self.tallies.pairings(self.team_size);
        self.rounds.sort_by_cached_key(|round| {
            let groups = round.playing().chunks(self.team_size.max(2));
            let neighbours = groups.flat_map(|group| group.windows(2));
            neighbours.map(|pair| u32::from(tally.penalty(pair[0], pair[1]))).sum::<u32>()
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
