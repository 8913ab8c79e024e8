//! What a move would add to the cost of a draft, found without making it.
//!
//! A pair's first meeting is free, and each one after it costs more than the last. So the cost is
//! lowest when few meetings are repeats, and those are spread over many pairs.

use super::draft::Draft;
use crate::nights::tally::{Tallies, Tally};

/// What one more meeting costs a pair who have met n times tonight: 0 if n is 0, and otherwise
/// `repeat + n * each`. Their penalty from other nights, times `penalty`, is added to that.
#[derive(Clone, Copy)]
pub(super) struct Price {
    repeat: i64,
    each: i64,
    penalty: i64,
}

pub(super) struct Prices {
    pub partners: Price,
    pub opponents: Price,
    /// The price of sharing a court again, whether as partners or as opponents.
    pub shared_court: Price,
}

/// How a move would change the totals of one tally.
#[derive(Default)]
struct Change {
    repeats: i64,
    /// How often the pairs who gain a meeting had met before it, minus that for those who lose one.
    earlier_meetings: i64,
    penalties: i64,
}

impl Change {
    /// Notes that one pair gains a meeting and another loses one, given their counts before that.
    fn note(&mut self, gaining: u16, losing: u16) {
        self.repeats += i64::from(gaining > 0) - i64::from(losing > 1);
        self.earlier_meetings += i64::from(gaining) - (i64::from(losing) - 1);
    }

    /// Notes that `staying` meets `arriving` once more, and `leaving` once less.
    fn note_in(&mut self, tally: &Tally, staying: usize, arriving: usize, leaving: usize) {
        self.note(tally.row(staying)[arriving], tally.row(staying)[leaving]);
        self.penalties += i64::from(tally.penalty(staying, arriving))
            - i64::from(tally.penalty(staying, leaving));
    }

    /// Notes the same change as `note_in`, but counts partners and opponents together.
    fn note_shared(&mut self, tallies: &Tallies, staying: usize, arriving: usize, leaving: usize) {
        let shared = |other: usize| {
            tallies.partners.row(staying)[other] + tallies.opponents.row(staying)[other]
        };
        self.note(shared(arriving), shared(leaving));
    }
}

impl Price {
    /// The usual price, at which a pair's second meeting costs 1,000. Temperatures use this scale.
    pub const USUAL: Self = Self { repeat: 400, each: 600, penalty: 80 };
    pub const TONIGHT_ONLY: Self = Self { penalty: 0, ..Self::USUAL };
    pub const FREE: Self = Self { repeat: 0, each: 0, penalty: 0 };

    pub fn percent(self, percent: i64) -> Self {
        let part = |price: i64| price * percent / 100;
        Self { repeat: part(self.repeat), each: part(self.each), penalty: part(self.penalty) }
    }

    fn of(self, change: &Change) -> i64 {
        self.repeat * change.repeats
            + self.each * change.earlier_meetings
            + self.penalty * change.penalties
    }
}

impl Prices {
    pub const FREE: Self =
        Self { partners: Price::FREE, opponents: Price::FREE, shared_court: Price::FREE };

    /// What it would cost to swap the players in seats `a` and `b`, who must not be partners.
    pub fn of_swap(&self, draft: &Draft, round: usize, a: usize, b: usize) -> i64 {
        let lineup = &draft.rounds[round];
        let playing = lineup.playing();
        // Nearly all the time goes here, on doubles in two different games.
        let is_plain = self.shared_court.repeat == 0 && !draft.tallies.partners.has_penalties();
        if is_plain && draft.team_size == 2 && a / 4 != b / 4 && a.max(b) < playing.len() {
            return self.of_swap_in_doubles(draft, playing, a, b);
        }

        let mut partners = Change::default();
        let mut opponents = Change::default();
        let mut shared = Change::default();
        let game_size = 2 * draft.team_size;
        let prices_courts = self.shared_court.repeat > 0 && a / game_size != b / game_size;
        for (seat, other_seat) in [(a, b), (b, a)] {
            if seat >= playing.len() {
                continue;
            }
            let leaving = playing[seat];
            let arriving = lineup.seated()[other_seat];
            let team = lineup.team_at(seat);
            for &partner in lineup.team(team).iter().filter(|&&player| player != leaving) {
                partners.note_in(&draft.tallies.partners, partner, arriving, leaving);
                if prices_courts {
                    shared.note_shared(&draft.tallies, partner, arriving, leaving);
                }
            }
            for &opponent in lineup.opponents(team).iter().filter(|&&player| player != arriving) {
                opponents.note_in(&draft.tallies.opponents, opponent, arriving, leaving);
                if prices_courts {
                    shared.note_shared(&draft.tallies, opponent, arriving, leaving);
                }
            }
        }
        self.partners.of(&partners) + self.opponents.of(&opponents) + self.shared_court.of(&shared)
    }

    /// Prices a swap in doubles, which needs no loops: seat `s ^ 1` partners `s`, and `s ^ 2` and
    /// `s ^ 3` oppose it.
    fn of_swap_in_doubles(&self, draft: &Draft, playing: &[usize], a: usize, b: usize) -> i64 {
        let mut partners = Change::default();
        let with_a = draft.tallies.partners.row(playing[a]);
        let with_b = draft.tallies.partners.row(playing[b]);
        partners.note(with_b[playing[a ^ 1]], with_a[playing[a ^ 1]]);
        partners.note(with_a[playing[b ^ 1]], with_b[playing[b ^ 1]]);

        let mut opponents = Change::default();
        let against_a = draft.tallies.opponents.row(playing[a]);
        let against_b = draft.tallies.opponents.row(playing[b]);
        for across in [2, 3] {
            opponents.note(against_b[playing[a ^ across]], against_a[playing[a ^ across]]);
            opponents.note(against_a[playing[b ^ across]], against_b[playing[b ^ across]]);
        }
        self.partners.of(&partners) + self.opponents.of(&opponents)
    }

    /// What it would cost to swap teams `a` and `b`, which must be in different games of the round.
    pub fn of_team_swap(&self, draft: &Draft, round: usize, a: usize, b: usize) -> i64 {
        let lineup = &draft.rounds[round];
        let mut opponents = Change::default();
        let mut shared = Change::default();
        for (team, other_team) in [(a, b), (b, a)] {
            for &opponent in lineup.opponents(team) {
                for (&leaving, &arriving) in lineup.team(team).iter().zip(lineup.team(other_team)) {
                    opponents.note_in(&draft.tallies.opponents, opponent, arriving, leaving);
                    if self.shared_court.repeat > 0 {
                        shared.note_shared(&draft.tallies, opponent, arriving, leaving);
                    }
                }
            }
        }
        self.opponents.of(&opponents) + self.shared_court.of(&shared)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::chance::QuickRng;
    use crate::nights::Request;
    use crate::nights::search::queue;
    use crate::nights::setup::Setup;

    /// The whole cost of a tally. A pair's c meetings have 0 + 1 + ... + (c - 1) earlier ones.
    fn cost(price: Price, tally: &Tally) -> i64 {
        let earlier_meetings = (tally.totals().squares - tally.totals().meetings) / 2;
        price.repeat * tally.totals().repeats as i64
            + price.each * earlier_meetings as i64
            + price.penalty * tally.penalties_paid() as i64
    }

    #[test]
    fn the_price_of_a_swap_is_what_making_it_adds_to_the_cost() {
        let prices =
            Prices { partners: Price::USUAL.percent(700), opponents: Price::USUAL, ..Prices::FREE };
        let total = |draft: &Draft| {
            cost(prices.partners, &draft.tallies.partners)
                + cost(prices.opponents, &draft.tallies.opponents)
        };
        let with_history = Request::new(13).met_before([[1, 2, 3], [4, 5, 6]]);
        let of_size = |size| Request::new(13).team_size(size);
        for request in [of_size(1), of_size(2), of_size(3), with_history] {
            let setup = Setup::new(&request).unwrap();
            let empty = queue::empty_draft(&setup);
            let mut draft = queue::seat(&setup, &empty, 9, &[], &mut QuickRng::seed_from_u64(1));
            for a in 0..12 {
                for b in (0..13).filter(|b| a / draft.team_size != b / draft.team_size) {
                    let mut swapped = draft.clone();
                    swapped.swap(4, a, b);
                    assert_eq!(prices.of_swap(&draft, 4, a, b), total(&swapped) - total(&draft));
                }
                draft.swap(4, a, 12);
            }
        }
    }
}
