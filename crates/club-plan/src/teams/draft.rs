//! A plan under construction, which counts the pairs who have not met. Players count from 0 here.

use alloc::{vec, vec::Vec};

use puzzles::pairs::{Error, Schedule};

/// The players of one game: the first team, then the second.
pub(super) type Seats = Vec<usize>;

#[derive(Clone)]
pub(super) struct DraftPlan {
    pub players: usize,
    pub team_size: usize,
    games: Vec<Seats>,
    /// By pair, how often they meet. Everyone counts as having met themselves.
    meetings: Vec<u32>,
    missing: usize,
    /// By player, how many games they are in, those already played included.
    appearances: Vec<usize>,
}

impl DraftPlan {
    pub fn new(players: usize, team_size: usize) -> Self {
        let mut meetings = vec![0; players * players];
        for player in 0..players {
            meetings[player * players + player] = 1;
        }
        let missing = players * (players - 1) / 2;
        let appearances = vec![0; players];
        Self { players, team_size, games: Vec::new(), meetings, missing, appearances }
    }

    /// Starts a draft with no games, in which the pairs who met in `played` have already met.
    pub fn after(played: &Schedule, team_size: usize) -> Result<Self, Error> {
        let mut draft = Self::new(played.players() as usize, team_size);
        draft.meetings.fill(1);
        draft.missing = 0;
        for (a, b) in played.meetings()?.missing() {
            draft.part(a as usize - 1, b as usize - 1);
        }
        draft.appearances = played.games_played();
        Ok(draft)
    }

    /// Returns a copy of this draft, with `games` added.
    pub fn with(&self, games: impl IntoIterator<Item = Seats>) -> Self {
        let mut draft = self.clone();
        games.into_iter().for_each(|game| draft.add(game));
        draft
    }

    pub fn games(&self) -> &[Seats] {
        &self.games
    }

    pub fn into_games(self) -> Vec<Seats> {
        self.games
    }

    pub fn missing(&self) -> usize {
        self.missing
    }

    pub fn appearances(&self) -> &[usize] {
        &self.appearances
    }

    pub fn times_met(&self, a: usize, b: usize) -> u32 {
        self.meetings[self.pair(a, b)]
    }

    /// By player, how many others they have still to meet.
    pub fn strangers(&self) -> Vec<usize> {
        let strangers = |a| (0..self.players).filter(|&b| self.times_met(a, b) == 0).count();
        (0..self.players).map(strangers).collect()
    }

    pub fn add(&mut self, game: Seats) {
        opposed(&game).for_each(|(a, b)| self.meet(a, b));
        for &player in &game {
            self.appearances[player] += 1;
        }
        self.games.push(game);
    }

    /// Removes the game that the fewest meetings depend on.
    pub fn drop_least_needed_game(&mut self) {
        if let Some(index) = (0..self.games.len()).min_by_key(|&index| self.need_for(index)) {
            self.remove(index);
        }
    }

    /// Removes games for as long as no meeting is lost.
    pub fn drop_needless_games(&mut self) {
        for index in (0..self.games.len()).rev() {
            if self.need_for(index) == 0 {
                self.remove(index);
            }
        }
    }

    /// Gives a seat to `player`, and returns who had it. If `player` is in the game already the
    /// two change places. Either way, seating the returned player there undoes it.
    pub fn reseat(&mut self, game: usize, seat: usize, player: usize) -> usize {
        let former = self.games[game][seat];
        if let Some(other_seat) = self.games[game].iter().position(|&seated| seated == player) {
            self.replace(game, other_seat, former);
        }
        self.replace(game, seat, player);
        former
    }

    fn replace(&mut self, game: usize, seat: usize, player: usize) {
        let former = core::mem::replace(&mut self.games[game][seat], player);
        let other_team = if seat < self.team_size { self.team_size } else { 0 };
        for opposite in other_team..other_team + self.team_size {
            let opponent = self.games[game][opposite];
            self.part(former, opponent);
            self.meet(player, opponent);
        }
        self.appearances[former] -= 1;
        self.appearances[player] += 1;
    }

    /// How many pairs meet in this game and in no other.
    fn need_for(&self, game: usize) -> usize {
        opposed(&self.games[game]).filter(|&(a, b)| self.times_met(a, b) == 1).count()
    }

    fn remove(&mut self, index: usize) {
        let game = self.games.swap_remove(index);
        opposed(&game).for_each(|(a, b)| self.part(a, b));
        for &player in &game {
            self.appearances[player] -= 1;
        }
    }

    fn meet(&mut self, a: usize, b: usize) {
        let pair = self.pair(a, b);
        self.missing -= usize::from(self.meetings[pair] == 0);
        self.meetings[pair] += 1;
    }

    fn part(&mut self, a: usize, b: usize) {
        let pair = self.pair(a, b);
        self.meetings[pair] -= 1;
        self.missing += usize::from(self.meetings[pair] == 0);
    }

    fn pair(&self, a: usize, b: usize) -> usize {
        a.min(b) * self.players + a.max(b)
    }
}

/// The pairs that a game brings together.
fn opposed(game: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    let (first, second) = game.split_at(game.len() / 2);
    first.iter().flat_map(move |&a| second.iter().map(move |&b| (a, b)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_is_needless_only_while_another_repeats_it() {
        let mut draft = DraftPlan::new(3, 1).with([vec![0, 1], vec![0, 2], vec![1, 0]]);
        draft.drop_needless_games();
        assert_eq!(draft.games(), [[0, 1], [0, 2]]);
        assert_eq!((draft.appearances(), draft.missing()), (&[2, 1, 1][..], 1));
    }
}
