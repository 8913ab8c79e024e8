//! A first draft, in which a queue decides who rests.
//!
//! Those who have had the fewest turns at resting are next, but not straight after a round without
//! a game. Whoever arrives plays at once, and is counted level with the most rested.

use alloc::{vec, vec::Vec};

use rand::{Rng, seq::SliceRandom};

use super::draft::Draft;
use super::lineup::Lineup;
use crate::nights::bound::Turnout;
use crate::nights::outline::Outline;

/// Seats so many new rounds. As far as the queue allows, players take the seats that the `pattern`
/// gives them. Any other seats are drawn by lot.
pub fn seat(
    outline: &Outline,
    new_rounds: usize,
    pattern: &[Vec<usize>],
    rng: &mut impl Rng,
) -> Draft {
    let empty = Draft {
        team_size: outline.team_size,
        rounds: Vec::new(),
        tallies: outline.kept_tallies.clone(),
        sat_out_before: Queue::after_kept_rounds(outline).sat_out,
        settled: 0,
    };
    seat_after(outline, &empty, new_rounds, pattern, rng)
}

/// Settles the rounds of a draft, and adds to them as [`seat`] would, until there are so many.
pub fn seat_after(
    outline: &Outline,
    start: &Draft,
    new_rounds: usize,
    pattern: &[Vec<usize>],
    rng: &mut impl Rng,
) -> Draft {
    let mut queue = Queue::after_kept_rounds(outline);
    for round in &start.rounds {
        queue.admit(round.seated());
        queue.note(round.playing(), round.resting());
    }
    let mut draft = Draft { settled: start.rounds.len(), ..start.clone() };
    for (round, turnout) in outline.turnouts[..new_rounds].iter().enumerate().skip(draft.settled) {
        let wanted = pattern.get(round).map_or(&[][..], Vec::as_slice);
        let mut present: Vec<usize> = turnout.present.ones().collect();
        queue.admit(&present);
        present.shuffle(rng);
        queue.sort(&mut present, turnout, wanted);
        let (resting, playing) = present.split_at(present.len() - turnout.seats);
        let playing = take_seats(playing, wanted);
        let mut lineup = Lineup::new(outline.team_size, &playing, resting, queue.turns.clone());
        lineup.arrivals.clone_from(&queue.arrivals);
        draft.push(lineup);
        queue.note(&playing, resting);
    }
    draft
}

/// What decides who rests next, by player.
struct Queue {
    turns: Vec<u32>,
    /// Were they without a game in the last round, whether resting or away?
    sat_out: Vec<bool>,
    /// Who was there in the last round.
    were_there: Vec<usize>,
    /// Who has come since then, if there was a last round.
    arrivals: Vec<usize>,
}

impl Queue {
    fn after_kept_rounds(outline: &Outline) -> Self {
        let mut queue = Self {
            turns: vec![0; outline.players],
            sat_out: vec![false; outline.players],
            were_there: Vec::new(),
            arrivals: Vec::new(),
        };
        for round in outline.kept.rounds() {
            let playing: Vec<usize> = round.playing().map(|player| player as usize - 1).collect();
            let resting: Vec<usize> =
                round.resting().iter().map(|&player| player as usize - 1).collect();
            queue.admit(&[&playing[..], &resting[..]].concat());
            queue.note(&playing, &resting);
        }
        queue
    }

    /// Puts those who have just arrived at the back.
    fn admit(&mut self, present: &[usize]) {
        let most = self.turns.iter().copied().max().unwrap_or(0);
        self.arrivals.clear();
        for &player in present {
            if !self.were_there.is_empty() && !self.were_there.contains(&player) {
                self.turns[player] = most;
                self.arrivals.push(player);
            }
        }
    }

    /// Puts first those who are most due for a rest.
    fn sort(&self, present: &mut [usize], turnout: &Turnout, wanted: &[usize]) {
        let half_or_more_rest = present.len() >= 2 * turnout.seats;
        present.sort_by_cached_key(|&player| {
            let must_play = self.sat_out[player] && !half_or_more_rest;
            let has_arrived = self.arrivals.contains(&player);
            (
                must_play,
                has_arrived,
                self.turns[player],
                wanted.contains(&player),
                self.sat_out[player],
            )
        });
    }

    fn note(&mut self, playing: &[usize], resting: &[usize]) {
        self.sat_out.fill(true);
        for &player in playing {
            self.sat_out[player] = false;
        }
        for &player in resting {
            self.turns[player] += 1;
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
