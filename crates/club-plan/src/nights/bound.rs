//! How few meetings must be repeats, by counting alone. Partners and opponents count alike.
//!
//! Take 7 players on one court for 6 rounds. The 24 seats go round as 3 or 4 games each, and a game
//! brings two opponents. So three players have 8 opponents among only 6 others, which is 2 too many
//! each. A repeat is one too many for both of its players, so at least 3 * 2 / 2 = 3 are repeats.
//!
//! Sharing the seats less evenly only makes more, so the bound holds for any night with the same
//! games and the same people there. Players count from 0 here.

use alloc::{collections::BinaryHeap, vec, vec::Vec};
use core::cmp::Reverse;
use core::ops::RangeInclusive;

use fixedbitset::FixedBitSet;

use super::tally::Tally;

/// Who is there for a round, and how many of them play.
#[derive(Clone)]
pub struct Turnout {
    pub present: FixedBitSet,
    pub seats: usize,
}

/// What some rounds have to offer, and to whom.
pub struct Prospects {
    /// By player: the others who are there in the same round at least once, and still new to them.
    pub strangers: Vec<u64>,
    /// By player: the rounds that they are there for.
    most_games: Vec<u64>,
    /// By player: those of their rounds in which nobody rests.
    fewest_games: Vec<u64>,
    seats: u64,
}

impl Prospects {
    /// For these rounds, when the meetings in `before` have already happened.
    pub fn new(before: &Tally, players: usize, rounds: &[Turnout]) -> Self {
        let mut company = vec![FixedBitSet::with_capacity(players); players];
        let mut most_games = vec![0; players];
        let mut fewest_games = vec![0; players];
        for round in rounds {
            let nobody_rests = round.seats == round.present.count_ones(..);
            for player in round.present.ones() {
                company[player].union_with(&round.present);
                most_games[player] += 1;
                fewest_games[player] += u64::from(nobody_rests);
            }
        }
        let mut strangers = Vec::new();
        for (player, others) in company.iter().enumerate() {
            let is_stranger = |&other: &usize| other != player && before.row(player)[other] == 0;
            strangers.push(others.ones().filter(is_stranger).count() as u64);
        }
        let seats = rounds.iter().map(|round| round.seats as u64).sum();
        Self { strangers, most_games, fewest_games, seats }
    }

    /// The pairs who could be together for the first time.
    pub fn new_pairs(&self) -> u64 {
        self.strangers.iter().sum::<u64>() / 2
    }

    /// The fewest of the rounds' `meetings` that are repeats. A game brings each of its players
    /// a number of meetings in the range `per_game`.
    pub fn least_repeats(&self, meetings: u64, per_game: RangeInclusive<u64>) -> u64 {
        let (fewest_per_game, most_per_game) = per_game.into_inner();
        let games = self.best_share_of_seats(fewest_per_game);
        let mut too_many = Vec::new();
        for (games, &strangers) in games.iter().zip(&self.strangers) {
            too_many.push((games * fewest_per_game).saturating_sub(strangers));
        }
        let by_all_players = too_many.iter().sum::<u64>().div_ceil(2);
        let by_one_player = too_many.into_iter().max().unwrap_or(0);
        let by_pairs = meetings.saturating_sub(self.new_pairs() - self.out_of_reach(most_per_game));
        by_all_players.max(by_one_player).max(by_pairs)
    }

    /// How many new pairs must stay apart because someone is there for too few rounds.
    fn out_of_reach(&self, per_game: u64) -> u64 {
        let mut shortfalls = Vec::new();
        for (games, strangers) in self.most_games.iter().zip(&self.strangers) {
            shortfalls.push(strangers.saturating_sub(games * per_game));
        }
        shortfalls.sort_unstable_by_key(|&shortfall| Reverse(shortfall));
        // Someone's shortfall may include each player counted before, and that pair counts once.
        (0..).zip(shortfalls).map(|(before, shortfall)| shortfall.saturating_sub(before)).sum()
    }

    /// Each player's games, if every seat that is free to give goes to whoever has the most
    /// strangers left.
    fn best_share_of_seats(&self, per_game: u64) -> Vec<u64> {
        let mut games = self.fewest_games.clone();
        let surplus = |player: usize, games: u64| {
            Reverse((games * per_game) as i64 - self.strangers[player] as i64)
        };
        let mut waiting = BinaryHeap::new();
        for (player, &so_far) in games.iter().enumerate() {
            waiting.push((surplus(player, so_far), player));
        }
        let mut seats_left = self.seats - games.iter().sum::<u64>();
        while seats_left > 0
            && let Some((_, player)) = waiting.pop()
        {
            if games[player] < self.most_games[player] {
                games[player] += 1;
                seats_left -= 1;
                waiting.push((surplus(player, games[player]), player));
            }
        }
        games
    }
}

/// The least sum of squares of counts that add up to `meetings`, when at most `pairs` are above 0.
pub(super) fn least_squares(meetings: u64, pairs: u64) -> u64 {
    if pairs == 0 {
        return 0;
    }
    let each = meetings / pairs;
    let with_one_more = meetings % pairs;
    (pairs - with_one_more) * each.pow(2) + with_one_more * (each + 1).pow(2)
}
