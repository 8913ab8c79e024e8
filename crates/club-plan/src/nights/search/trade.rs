//! Swaps the rests of two players, so that different people get to play together.
//!
//! With the queue alone, the same groups would always rest together. If Ana rests now, and Bo has
//! rested as often as she has, then Bo can rest now and Ana can take Bo's next rest:
//!
//! | round  | 3         | 4         | 5         |
//! |--------|-----------|-----------|-----------|
//! | before | Ana rests | both play | Bo rests  |
//! | after  | Bo rests  | both play | Ana rests |
//!
//! In between, each has the number of rests that the other had, so the rests stay just as even.

use super::draft::Draft;
use super::price::Prices;

pub(super) struct Trade {
    /// The player who rests in round `first`, before the trade.
    early: usize,
    /// The player who has a game in round `first`, before the trade.
    late: usize,
    first: usize,
    /// The seats of `late` and `early` in round `first`.
    seats: [usize; 2],
    /// The round in which `late` rests next, or `None` if the night ends first.
    second: Option<usize>,
}

impl Trade {
    /// Finds the trade that swaps a playing seat and a resting one in round `first`, if it is fair.
    pub fn find(draft: &Draft, first: usize, seats: [usize; 2]) -> Option<Self> {
        let [late, early] = seats.map(|seat| draft.rounds[first].seated()[seat]);
        let rests_taken = &draft.rounds[first].rests_taken;
        if rests_taken[early] != rests_taken[late] || draft.rounds[first].arrivals.contains(&late) {
            return None;
        }
        let mut trade = Self { early, late, first, seats, second: None };
        for (round, lineup) in draft.rounds.iter().enumerate().skip(first + 1) {
            let both_play = lineup.plays(early) && lineup.plays(late);
            let both_rest = lineup.rests(early) && lineup.rests(late);
            if lineup.plays(early) && lineup.rests(late) {
                trade.second = Some(round);
                break;
            } else if !both_play && !both_rest {
                return None;
            }
        }
        let rests_twice = trade.rests_twice_running(draft, late, first)
            || trade.second.is_some_and(|second| trade.rests_twice_running(draft, early, second));
        (!rests_twice).then_some(trade)
    }

    /// Would a rest in `round` leave `player` without a game for two rounds in a row, needlessly?
    fn rests_twice_running(&self, draft: &Draft, player: usize, round: usize) -> bool {
        // After the trade, the player has a game in the round where they used to rest.
        let is_traded = |other: usize| other == self.first || Some(other) == self.second;
        let sat_out_before = match round.checked_sub(1) {
            Some(before) => !draft.rounds[before].plays(player) && !is_traded(before),
            None => draft.sat_out_before[player],
        };
        if sat_out_before && !draft.rounds[round].allows_second_rest() {
            return true;
        }
        draft.rounds.get(round + 1).is_some_and(|next| {
            next.rests(player) && !is_traded(round + 1) && !next.allows_second_rest()
        })
    }

    /// Makes the trade if it costs at most `allowance`.
    pub fn try_making(&self, draft: &mut Draft, prices: &Prices, allowance: i64) {
        let [seat, other] = self.seats;
        let mut cost = prices.of_swap(draft, self.first, seat, other);
        // The second swap's price depends on the first, so make that now and undo it if need be.
        draft.swap(self.first, seat, other);
        let second_swap = self.second.and_then(|round| {
            let lineup = &draft.rounds[round];
            Some((round, lineup.seat_of(self.early)?, lineup.seat_of(self.late)?))
        });
        if let Some((round, a, b)) = second_swap {
            cost += prices.of_swap(draft, round, a, b);
        }
        if cost > allowance {
            draft.swap(self.first, seat, other);
            return;
        }
        if let Some((round, a, b)) = second_swap {
            draft.swap(round, a, b);
        }
        let last = self.second.unwrap_or(draft.rounds.len() - 1);
        for lineup in &mut draft.rounds[self.first + 1..=last] {
            lineup.rests_taken.swap(self.early, self.late);
        }
    }
}
