//! Two players trade their turns at resting.
//!
//! A queue alone keeps groups together, so the search must also choose who rests. If Ana rests now
//! and Bo is equally due, then Bo can rest now and Ana can take Bo's next rest:
//!
//! | round  | 3         | 4         | 5         |
//! |--------|-----------|-----------|-----------|
//! | before | Ana rests | both play | Bo rests  |
//! | after  | Bo rests  | both play | Ana rests |
//!
//! In between, each has the count of rests that the other had. So the rests stay just as even.

use super::draft::Draft;

pub(super) struct Trade {
    /// Who rests in the `first` round, before the trade.
    pub early: usize,
    /// Who plays in it.
    pub late: usize,
    pub first: usize,
    /// The round of the late player's rest, unless the night ends before it.
    pub second: Option<usize>,
}

impl Trade {
    /// The trade between these two from this round on, if it is fair.
    pub fn find(draft: &Draft, first: usize, early: usize, late: usize) -> Option<Self> {
        let turns = &draft.rounds[first].turns;
        if turns[early] != turns[late] || draft.rounds[first].arrivals.contains(&late) {
            return None;
        }
        let mut trade = Self { early, late, first, second: None };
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

    /// Would this new rest be next to a round in which the player has no game?
    fn rests_twice_running(&self, draft: &Draft, player: usize, round: usize) -> bool {
        // The rest that the player gives up no longer counts.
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

    /// Brings the counts of turns into line, once the players have changed places.
    pub fn swap_turns(&self, draft: &mut Draft) {
        let last = self.second.unwrap_or(draft.rounds.len() - 1);
        for lineup in &mut draft.rounds[self.first + 1..=last] {
            lineup.turns.swap(self.early, self.late);
        }
    }
}
