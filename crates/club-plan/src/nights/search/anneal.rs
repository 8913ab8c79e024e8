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
use crate::nights::chance::{allowance, below};
use crate::nights::outline::Outline;

/// The steps for a night of doubles, unless it is very small or very large.
const STEPS: u64 = 15_000_000;
/// A small night needs only this many steps for each player that each seat could be given to.
const STEPS_PER_CHOICE: u64 = 10_000;
/// The temperature that each run starts from. Every run starts from the best draft so far.
const HOT: [i64; 3] = [220, 300, 170];
const COLD: i64 = 80;
/// A run cools in so many stages.
const STAGES: i64 = 64;
/// The price of partners, as a percentage of the price of opponents.
const LENIENT: i64 = 120;
const STRICT: i64 = 100_000;
/// A sweep tries to move one in so many of the teams as a whole.
const TEAMS_PER_TRY: usize = 3;

/// The best draft that is found from this start.
pub fn improve(outline: &Outline, start: Draft, rng: &mut impl Rng) -> Draft {
    let ideal = Score::ideal(outline, start.rounds.len());
    let sweeps_in_stage = sweeps(outline, &start).div_ceil(HOT.len() * STAGES as usize);
    let mut search = Search { best: start, ideal, sweeps_in_stage };
    if outline.kept_tallies.partners.has_tolls() && outline.team_size > 1 {
        search.find_new_partners(rng);
    }
    let mut lowest_percent = LENIENT;
    for hot in HOT {
        if search.is_done() {
            break;
        }
        let cooled = search.run(hot, lowest_percent, rng);
        if !search.is_done() && cooled.score().partners > search.best.score().partners {
            // The partners fit so tightly that random steps could not put them back.
            search.consider(&mend(outline, cooled, rng));
            lowest_percent = STRICT;
        }
    }
    search.best
}

/// How many times in all a round is swept.
pub(super) fn sweeps(outline: &Outline, draft: &Draft) -> usize {
    let players = outline.players as u64;
    let seats: u64 = draft.rounds.iter().map(|round| round.playing().len() as u64).sum();
    let rests: u64 = draft.rounds.iter().map(|round| round.resting().len() as u64).sum();
    if seats == 0 {
        return 0;
    }
    let mut steps = (seats * players * STEPS_PER_CHOICE).min(STEPS * (players / 64).max(1));
    // A step takes longer with larger teams, and twice as long when it changes who rests.
    steps = steps * 2 / outline.team_size.max(2) as u64;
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

    /// Cools a copy of the best draft on the price of partners alone. After other nights, new ones
    /// may be so scarce that the search cannot find them while it also mixes the opponents.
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

    /// Cools a copy of the best draft, and returns it as it ends.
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
                // To copy the draft after every round would take longer than the steps.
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

/// Takes one step for each playing seat of a round, and a few for its teams. A settled round has
/// only those of its teams, and none in singles.
pub(super) fn sweep(
    draft: &mut Draft,
    prices: &Prices,
    round: usize,
    temperature: i64,
    rng: &mut impl Rng,
) {
    let present = draft.rounds[round].seated().len();
    let playing = draft.rounds[round].playing().len();
    let is_settled = round < draft.settled;
    if is_settled && draft.team_size == 1 {
        return;
    }
    for seat in (0..playing).filter(|_| !is_settled) {
        let seats = [seat, below(present, rng)];
        moves::try_players(draft, prices, round, seats, allowance(temperature, rng));
    }
    let teams = playing / draft.team_size;
    for _ in 0..teams.div_ceil(TEAMS_PER_TRY) {
        let two_teams = [below(teams, rng), below(teams, rng)];
        moves::try_teams(draft, prices, round, two_teams, allowance(temperature, rng));
    }
}
