//! Mix the opponents by simulated annealing.
//!
//! A step tries a random move. It is made if it lowers the cost, and otherwise with a chance that
//! falls as the search cools. Partners may repeat on the way, which lets the search through where a
//! strict rule would stop it, but their price rises until they no longer do. The answer is the
//! draft with the best score that was seen, so it is never worse than the start.

use rand::Rng;

use super::draft::{Draft, Score};
use super::mend::mend;
use super::moves;
use super::price::{Price, Prices};
use crate::chance::{allowance, below};
use crate::nights::setup::Setup;

/// The steps for a night of doubles, unless it is very small or very large.
const STEPS: u64 = 15_000_000;
/// A small night gets this many steps for each combination of a seat and a player.
const STEPS_PER_CHOICE: u64 = 10_000;
/// The temperature that each run starts from. Every run starts from the best draft so far.
const HOT: [i64; 3] = [220, 300, 170];
const COLD: i64 = 80;
/// The number of stages in which a run cools.
const STAGES: i64 = 64;
/// The price of partners, as a percentage of the price of opponents.
const LENIENT: i64 = 120;
const STRICT: i64 = 100_000;
/// A sweep tries one swap of whole teams for every this many teams in the round.
const TEAMS_PER_TRY: usize = 3;

/// Searches for a draft with better-mixed opponents than `start`, and returns the best found.
pub fn mix_opponents(setup: &Setup, start: Draft, rng: &mut impl Rng) -> Draft {
    let ideal = Score::ideal(setup, start.rounds.len());
    let sweeps_in_stage = sweeps(setup, &start).div_ceil(HOT.len() * STAGES as usize);
    let mut search = Search { best: start, ideal, sweeps_in_stage };
    if setup.kept_tallies.partners.has_penalties() && setup.team_size > 1 {
        search.find_new_partners(rng);
    }
    let mut lowest_percent = LENIENT;
    for hot in HOT {
        if search.is_done() {
            break;
        }
        let cooled = search.run(hot, lowest_percent, rng);
        if !search.is_done() && cooled.score().partners > search.best.score().partners {
            // The run ended with worse partners. Repair them, and be strict in later runs.
            search.consider(&mend(setup, cooled, rng));
            lowest_percent = STRICT;
        }
    }
    search.best
}

/// How many sweeps the whole search may make, where a sweep tries moves all over one round.
pub(super) fn sweeps(setup: &Setup, draft: &Draft) -> usize {
    let players = setup.players as u64;
    let seats: u64 = draft.rounds.iter().map(|round| round.playing().len() as u64).sum();
    let rests: u64 = draft.rounds.iter().map(|round| round.resting().len() as u64).sum();
    if seats == 0 {
        return 0;
    }
    let mut steps = (seats * players * STEPS_PER_CHOICE).min(STEPS * (players / 64).max(1));
    // Take fewer steps when they are slower: with larger teams, and when more players rest.
    steps = steps * 2 / setup.team_size.max(2) as u64;
    steps = steps * (seats + rests) / (seats + 2 * rests);
    (steps * draft.rounds.len() as u64 / seats) as usize
}

struct Search {
    best: Draft,
    ideal: Score,
    sweeps_in_stage: usize,
}

impl Search {
    fn is_done(&self) -> bool {
        self.best.score() == self.ideal
    }

    fn consider(&mut self, draft: &Draft) {
        if draft.score() < self.best.score() {
            self.best = draft.clone();
        }
    }

    /// Anneals a copy of the best draft with only the partners priced. After several other nights,
    /// new partners can be too scarce to find while the opponents are being mixed as well.
    fn find_new_partners(&mut self, rng: &mut impl Rng) {
        let prices = Prices { partners: Price::USUAL, ..Prices::FREE };
        let mut draft = self.best.clone();
        let mut rounds = (0..draft.rounds.len()).cycle();
        for temperature in (1..=STAGES).rev().map(|stage| 2 * stage) {
            for round in rounds.by_ref().take(self.sweeps_in_stage / 2) {
                sweep(&mut draft, &prices, round, temperature, rng);
                self.consider(&draft);
            }
            if self.best.score().partners == self.ideal.partners {
                return;
            }
        }
    }

    /// Anneals a copy of the best draft, from `hot` down to `COLD`. Returns the copy as it ends up.
    fn run(&mut self, hot: i64, lowest_percent: i64, rng: &mut impl Rng) -> Draft {
        let mut draft = self.best.clone();
        let mut percent = lowest_percent;
        let mut rounds = (0..draft.rounds.len()).cycle();
        for stage in 0..STAGES {
            let temperature = hot - (hot - COLD) * stage / (STAGES - 1);
            let prices = Prices {
                partners: Price::USUAL.percent(percent),
                opponents: Price::USUAL,
                ..Prices::FREE
            };
            let mut partners_were_good = false;
            for round in rounds.by_ref().take(self.sweeps_in_stage) {
                sweep(&mut draft, &prices, round, temperature, rng);
                partners_were_good |= draft.score().partners <= self.best.score().partners;
                // Look only once in each pass through the night, because copying a draft is slow.
                if round == 0 {
                    self.consider(&draft);
                }
                if self.is_done() {
                    return draft;
                }
            }
            percent = if partners_were_good { percent * 9 / 10 } else { percent * 9 / 8 };
            percent = percent.clamp(lowest_percent, STRICT);
        }
        self.consider(&draft);
        draft
    }
}

/// Tries a random swap for each player with a game in `round`, and then a few swaps of whole teams.
/// In a fixed round it swaps only teams, and in singles nothing.
pub(super) fn sweep(
    draft: &mut Draft,
    prices: &Prices,
    round: usize,
    temperature: i64,
    rng: &mut impl Rng,
) {
    let present = draft.rounds[round].seated().len();
    let playing = draft.rounds[round].playing().len();
    let is_fixed = round < draft.fixed_rounds;
    if is_fixed && draft.team_size == 1 {
        return;
    }
    if !is_fixed {
        for seat in 0..playing {
            let seats = [seat, below(present, rng)];
            moves::try_players(draft, prices, round, seats, allowance(temperature, rng));
        }
    }
    let teams = playing / draft.team_size;
    for _ in 0..teams.div_ceil(TEAMS_PER_TRY) {
        let two_teams = [below(teams, rng), below(teams, rng)];
        moves::try_teams(draft, prices, round, two_teams, allowance(temperature, rng));
    }
}
