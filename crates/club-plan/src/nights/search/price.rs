//! What a move would add to the cost of a draft, found without making it.
//!
//! A pair's first meeting is free, and each one after it costs more than the last. So the cost is
//! lowest when few meetings are repeats, and those are spread over many pairs.

use super::draft::Draft;
use crate::nights::tally::{Tallies, Tally};

/// The price of one more meeting, for a pair that has met n times: `repeat + n * each`, or 0. To
/// that is added `toll` for each unit of their toll from other nights.
#[derive(Clone, Copy)]
pub(super) struct Price {
    repeat: i64,
    each: i64,
    toll: i64,
}

#[derive(Clone, Copy)]
pub(super) struct Prices {
    pub partners: Price,
    pub opponents: Price,
    /// For sharing a court, on either side of it.
    pub faces: Price,
}

/// What a move does to one tally.
#[derive(Default)]
struct Change {
    repeats: i64,
    /// The sum of n, over the meetings that are added, less that over those removed.
    earlier_meetings: i64,
    tolls: i64,
}

impl Change {
    /// One pair gains a meeting and another loses one. They have these counts now.
    fn note(&mut self, gaining: u16, losing: u16) {
        self.repeats += i64::from(gaining > 0) - i64::from(losing > 1);
        self.earlier_meetings += i64::from(gaining) - (i64::from(losing) - 1);
    }

    /// Someone who stays is with the one who arrives, in place of the one who leaves.
    fn note_in(&mut self, tally: &Tally, staying: usize, arriving: usize, leaving: usize) {
        self.note(tally.row(staying)[arriving], tally.row(staying)[leaving]);
        self.tolls +=
            i64::from(tally.toll(staying, arriving)) - i64::from(tally.toll(staying, leaving));
    }

    /// Notes such a change in how often pairs share a court, on either side of it.
    fn note_faces(&mut self, tallies: &Tallies, staying: usize, arriving: usize, leaving: usize) {
        let shared = |other: usize| {
            tallies.partners.row(staying)[other] + tallies.opponents.row(staying)[other]
        };
        self.note(shared(arriving), shared(leaving));
    }
}

impl Price {
    /// A pair's second meeting costs 1,000. Temperatures are on the same scale.
    pub const USUAL: Self = Self { repeat: 400, each: 600, toll: 80 };
    pub const TONIGHT_ONLY: Self = Self { toll: 0, ..Self::USUAL };
    pub const FREE: Self = Self { repeat: 0, each: 0, toll: 0 };

    pub fn percent(self, percent: i64) -> Self {
        let part = |price: i64| price * percent / 100;
        Self { repeat: part(self.repeat), each: part(self.each), toll: part(self.toll) }
    }

    fn of(self, change: &Change) -> i64 {
        self.repeat * change.repeats
            + self.each * change.earlier_meetings
            + self.toll * change.tolls
    }
}

impl Prices {
    pub const FREE: Self =
        Self { partners: Price::FREE, opponents: Price::FREE, faces: Price::FREE };

    /// For the players in two seats of a round to change places. They must not be partners.
    pub fn of_swap(&self, draft: &Draft, round: usize, a: usize, b: usize) -> i64 {
        let lineup = &draft.rounds[round];
        let playing = lineup.playing();
        // Nearly all the time goes here, on doubles in two different games.
        let is_plain = self.faces.repeat == 0 && !draft.tallies.partners.has_tolls();
        if is_plain && draft.team_size == 2 && a / 4 != b / 4 && a.max(b) < playing.len() {
            return self.of_swap_in_doubles(draft, playing, a, b);
        }

        let mut partners = Change::default();
        let mut opponents = Change::default();
        for (seat, other_seat) in [(a, b), (b, a)] {
            if seat >= playing.len() {
                continue;
            }
            let leaving = playing[seat];
            let arriving = lineup.seated()[other_seat];
            let team = lineup.team_at(seat);
            for &partner in lineup.team(team).iter().filter(|&&player| player != leaving) {
                partners.note_in(&draft.tallies.partners, partner, arriving, leaving);
            }
            for &opponent in lineup.opponents(team).iter().filter(|&&player| player != arriving) {
                opponents.note_in(&draft.tallies.opponents, opponent, arriving, leaving);
            }
        }
        self.partners.of(&partners)
            + self.opponents.of(&opponents)
            + self.of_faces(draft, round, a, b)
    }

    /// What a swap adds to the price of sharing a court. Within one game that is nothing.
    fn of_faces(&self, draft: &Draft, round: usize, a: usize, b: usize) -> i64 {
        let lineup = &draft.rounds[round];
        let game_size = 2 * draft.team_size;
        if self.faces.repeat == 0 || a / game_size == b / game_size {
            return 0;
        }
        let mut faces = Change::default();
        for (seat, other_seat) in [(a, b), (b, a)] {
            let Some(game) = lineup.playing().chunks(game_size).nth(seat / game_size) else {
                continue;
            };
            let leaving = lineup.seated()[seat];
            let arriving = lineup.seated()[other_seat];
            for &other in game.iter().filter(|&&player| player != leaving) {
                faces.note_faces(&draft.tallies, other, arriving, leaving);
            }
        }
        self.faces.of(&faces)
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

    /// For two teams in different games of a round to change places.
    pub fn of_team_swap(&self, draft: &Draft, round: usize, a: usize, b: usize) -> i64 {
        let lineup = &draft.rounds[round];
        let mut opponents = Change::default();
        let mut faces = Change::default();
        for (team, other_team) in [(a, b), (b, a)] {
            for &opponent in lineup.opponents(team) {
                for (&leaving, &arriving) in lineup.team(team).iter().zip(lineup.team(other_team)) {
                    opponents.note_in(&draft.tallies.opponents, opponent, arriving, leaving);
                    if self.faces.repeat > 0 {
                        faces.note_faces(&draft.tallies, opponent, arriving, leaving);
                    }
                }
            }
        }
        self.opponents.of(&opponents) + self.faces.of(&faces)
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;
    use crate::nights::Request;
    use crate::nights::outline::Outline;
    use crate::nights::search::queue;

    /// A count of c has earlier meetings 0 + 1 + ... + (c - 1), which is (c * c - c) / 2.
    fn cost(price: Price, tally: &Tally) -> i64 {
        let earlier_meetings = (tally.unevenness().squares - tally.meetings()) / 2;
        price.repeat * tally.repeats() as i64
            + price.each * earlier_meetings as i64
            + price.toll * tally.tolls_paid() as i64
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
        for request in
            [1, 2, 3].map(|size| Request::new(13).team_size(size)).iter().chain([&with_history])
        {
            let outline = Outline::new(request).unwrap();
            let mut draft =
                queue::seat(&outline, 9, &[], &mut Xoshiro256PlusPlus::seed_from_u64(1));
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
