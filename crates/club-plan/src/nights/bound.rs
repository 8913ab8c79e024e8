//! A lower bound on repeated partners or repeated opponents, found by counting alone.
//!
//! Take 7 players on one court for 6 rounds. The 24 seats give three players 4 games, and the rest
//! 3. Four games bring 8 opponents, but there are only 6 other players, so those three each have 2
//! repeats. A repeat involves two players, so there are at least 3 * 2 / 2 = 3 repeats.
//!
//! Sharing the seats less evenly only adds repeats, so the bound holds for any night with the same
//! games and the same attendance.

use alloc::{collections::BinaryHeap, vec, vec::Vec};
use core::cmp::Reverse;
use core::ops::RangeInclusive;

use fixedbitset::FixedBitSet;

use super::tally::Tally;

/// Who is present in a round, and how many of them have a game.
pub struct Attendance {
    pub present: FixedBitSet,
    pub seats: usize,
}

/// The counts from which the bound on repeats is worked out, for some rounds.
pub struct RepeatBound {
    /// For each player, how many others they have not met yet and share at least one round with.
    pub strangers: Vec<u64>,
    /// For each player, the most games that they could have: one in each round that they attend.
    most_games: Vec<u64>,
    /// For each player, the games that they must have: one in each round where nobody rests.
    fewest_games: Vec<u64>,
    pub seats: u64,
}

impl RepeatBound {
    /// Collects the counts for `rounds`. Pairs who have met in `before` are not strangers.
    pub fn new(before: &Tally, players: usize, rounds: &[Attendance]) -> Self {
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

    /// How many pairs could meet for the first time in these rounds.
    pub fn new_pairs(&self) -> u64 {
        self.strangers.iter().sum::<u64>() / 2
    }

    /// A lower bound on how many of the `meetings` in these rounds are repeats. `per_game` is the
    /// range of how many partners, or opponents, a player has in one game.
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

    /// How many new pairs cannot meet, because one of the two attends too few rounds.
    fn out_of_reach(&self, per_game: u64) -> u64 {
        let mut shortfalls = Vec::new();
        for (games, strangers) in self.most_games.iter().zip(&self.strangers) {
            shortfalls.push(strangers.saturating_sub(games * per_game));
        }
        shortfalls.sort_unstable_by_key(|&shortfall| Reverse(shortfall));
        // A pair may be in both its players' shortfalls, so take off one for each earlier player.
        (0..).zip(shortfalls).map(|(before, shortfall)| shortfall.saturating_sub(before)).sum()
    }

    /// Shares out the seats so as to force the fewest repeats, and returns each player's games.
    /// Each spare seat goes to whoever has the most strangers left to meet.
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

/// Shares `meetings` evenly among `pairs`, and returns the sum of the squares of the shares.
pub(super) fn least_squares(meetings: u64, pairs: u64) -> u64 {
    if pairs == 0 {
        return 0;
    }
    let each = meetings / pairs;
    let with_one_more = meetings % pairs;
    (pairs - with_one_more) * each.pow(2) + with_one_more * (each + 1).pow(2)
}
