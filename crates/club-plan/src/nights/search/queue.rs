//! Seats the rounds of a draft, with a queue that decides who rests.
//!
//! Those with the fewest rests so far rest next, unless they had no game in the last round. A late
//! arrival plays at once, and is counted as having rested as often as anyone.

use alloc::{vec, vec::Vec};

use rand::{Rng, seq::SliceRandom};

use super::draft::Draft;
use super::lineup::Lineup;
use crate::nights::bound::Attendance;
use crate::nights::night::indices;
use crate::nights::setup::Setup;

/// Starts a draft that has no new rounds yet.
pub fn empty_draft(setup: &Setup) -> Draft {
    Draft {
        team_size: setup.team_size,
        rounds: Vec::new(),
        tallies: setup.kept_tallies.clone(),
        sat_out_before: Queue::after_kept_rounds(setup).sat_out,
        fixed_rounds: 0,
    }
}

/// Copies `start`, fixes its rounds, and adds more until there are `new_rounds`. Players take their
/// seats in `pattern` where the queue allows it, and random seats otherwise.
pub fn seat(
    setup: &Setup,
    start: &Draft,
    new_rounds: usize,
    pattern: &[Vec<usize>],
    rng: &mut impl Rng,
) -> Draft {
    let mut queue = Queue::after_kept_rounds(setup);
    for round in &start.rounds {
        queue.admit(round.seated());
        queue.note(round.playing(), round.resting());
    }
    let mut draft = Draft { fixed_rounds: start.rounds.len(), ..start.clone() };
    for round in start.rounds.len()..new_rounds {
        let attendance = &setup.attendance[round];
        let wanted = pattern.get(round).map_or(&[][..], Vec::as_slice);
        let mut present: Vec<usize> = attendance.present.ones().collect();
        queue.admit(&present);
        present.shuffle(rng);
        queue.sort(&mut present, attendance, wanted);
        let (resting, playing) = present.split_at(present.len() - attendance.seats);
        let playing = take_seats(playing, wanted);
        let mut lineup = Lineup::new(setup.team_size, &playing, resting, queue.rests_taken.clone());
        lineup.arrivals.clone_from(&queue.arrivals);
        draft.push(lineup);
        queue.note(&playing, resting);
    }
    draft
}

/// What the queue knows about each player, to decide who rests next.
struct Queue {
    rests_taken: Vec<u32>,
    /// Whether each player had no game in the last round, through resting or being away.
    sat_out: Vec<bool>,
    were_there: Vec<usize>,
    /// The players who are present now, but were away in the last round.
    arrivals: Vec<usize>,
}

impl Queue {
    fn after_kept_rounds(setup: &Setup) -> Self {
        let mut queue = Self {
            rests_taken: vec![0; setup.players],
            sat_out: vec![false; setup.players],
            were_there: Vec::new(),
            arrivals: Vec::new(),
        };
        for round in setup.kept.rounds() {
            let playing = round.playing();
            let resting = indices(round.resting());
            queue.admit(&[&playing[..], &resting[..]].concat());
            queue.note(&playing, &resting);
        }
        queue
    }

    /// Notes who has just arrived, and sends them to the back of the queue.
    fn admit(&mut self, present: &[usize]) {
        let most = self.rests_taken.iter().copied().max().unwrap_or(0);
        self.arrivals.clear();
        for &player in present {
            if !self.were_there.is_empty() && !self.were_there.contains(&player) {
                self.rests_taken[player] = most;
                self.arrivals.push(player);
            }
        }
    }

    /// Puts first those who are most due for a rest.
    fn sort(&self, present: &mut [usize], attendance: &Attendance, wanted: &[usize]) {
        let half_or_more_rest = present.len() >= 2 * attendance.seats;
        present.sort_by_cached_key(|&player| {
            let must_play = self.sat_out[player] && !half_or_more_rest;
            let has_arrived = self.arrivals.contains(&player);
            let is_wanted = wanted.contains(&player);
            (must_play, has_arrived, self.rests_taken[player], is_wanted, self.sat_out[player])
        });
    }

    fn note(&mut self, playing: &[usize], resting: &[usize]) {
        self.sat_out.fill(true);
        for &player in playing {
            self.sat_out[player] = false;
        }
        for &player in resting {
            self.rests_taken[player] += 1;
        }
        self.were_there = [playing, resting].concat();
    }
}

/// Gives each player the seat that is `wanted` for them, and the seats left over to the others.
fn take_seats(playing: &[usize], wanted: &[usize]) -> Vec<usize> {
    let mut seated = playing.to_vec();
    for (seat, player) in wanted.iter().enumerate().take(playing.len()) {
        if let Some(from) = seated.iter().position(|other| other == player) {
            seated.swap(seat, from);
        }
    }
    seated
}
