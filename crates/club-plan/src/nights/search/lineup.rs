//! One round of a draft: who has which seat.
//!
//! Seats are numbered through the teams, and teams through the games. The resting come last:
//!
//! ```text
//! seat   0 1   2 3     4 5   6 7     8 9
//! team    0     1       2     3      resting
//! ```

use alloc::{vec, vec::Vec};

use crate::nights::tally::Tallies;

#[derive(Clone)]
pub struct Lineup {
    team_size: usize,
    seated: Vec<usize>,
    /// How many of the seats are in games.
    playing: usize,
    /// By player, their seat if they are there.
    seats: Vec<Option<usize>>,
    /// For each player, how many rests the queue had counted for them before this round.
    pub rests_taken: Vec<u32>,
    /// The players who were away in the round before this one.
    pub arrivals: Vec<usize>,
}

impl Lineup {
    pub fn new(
        team_size: usize,
        playing: &[usize],
        resting: &[usize],
        rests_taken: Vec<u32>,
    ) -> Self {
        let seated = [playing, resting].concat();
        let mut seats = vec![None; rests_taken.len()];
        for (seat, &player) in seated.iter().enumerate() {
            seats[player] = Some(seat);
        }
        Self { team_size, seated, playing: playing.len(), seats, rests_taken, arrivals: Vec::new() }
    }

    /// Adds the meetings of this round to the tallies.
    pub fn count_in(&self, tallies: &mut Tallies) {
        for game in self.playing().chunks(2 * self.team_size) {
            let (first, second) = game.split_at(self.team_size);
            tallies.add_game(&[first, second]);
        }
    }

    pub fn seated(&self) -> &[usize] {
        &self.seated
    }

    pub fn playing(&self) -> &[usize] {
        &self.seated[..self.playing]
    }

    pub fn resting(&self) -> &[usize] {
        &self.seated[self.playing..]
    }

    pub fn seat_of(&self, player: usize) -> Option<usize> {
        self.seats[player]
    }

    pub fn plays(&self, player: usize) -> bool {
        self.seats[player].is_some_and(|seat| seat < self.playing)
    }

    pub fn rests(&self, player: usize) -> bool {
        self.seats[player].is_some_and(|seat| seat >= self.playing)
    }

    /// May someone rest twice in a row here? Only if half or more rest, since otherwise the same
    /// people would always play together.
    pub fn allows_second_rest(&self) -> bool {
        self.resting().len() >= self.playing
    }

    /// The number of the team that a playing seat is in.
    pub fn team_at(&self, seat: usize) -> usize {
        seat / self.team_size
    }

    pub fn team(&self, team: usize) -> &[usize] {
        &self.seated[team * self.team_size..][..self.team_size]
    }

    /// The players who oppose `team`. Team 0 plays team 1, team 2 plays team 3, and so on.
    pub fn opponents(&self, team: usize) -> &[usize] {
        self.team(team ^ 1)
    }

    pub fn swap(&mut self, a: usize, b: usize) {
        self.seats.swap(self.seated[a], self.seated[b]);
        self.seated.swap(a, b);
    }
}
