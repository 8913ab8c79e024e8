//! Removes repeated pairings, whatever that does to the opponents in doubles.
//!
//! When nearly every partnership is in use, few swaps help, and random ones seldom find them. So
//! this search moves only players who repeat. Most moves just pass the repeat on to another pair,
//! but sooner or later one lands on a partnership that is still unused.

use rand::Rng;

use super::draft::Draft;
use super::moves;
use super::price::{Price, Prices};
use crate::chance::{allowance, below};
use crate::nights::setup::Setup;

/// The most steps in a search for doubles. Larger teams get fewer, because each takes longer.
const STEPS: usize = 3_000_000;
/// Checking this many seats for repeats takes about as long as one step.
const LOOKS_IN_A_STEP: usize = 8;
const TEMPERATURE: i64 = 100;

/// Searches for a draft with fewer repeated pairings, and returns the best found.
pub fn mend(setup: &Setup, mut draft: Draft, rng: &mut impl Rng) -> Draft {
    let rounds = draft.rounds.len();
    let ideal = setup.ideal_pairings(rounds);
    let prices = if draft.team_size == 1 {
        Prices { opponents: Price::TONIGHT_ONLY, ..Prices::FREE }
    } else {
        Prices { partners: Price::TONIGHT_ONLY, ..Prices::FREE }
    };
    // In a long night every pair must repeat, so only counts above this one need mending.
    let fair_count = draft.pairings().meetings.div_ceil(ideal.pairs_met().max(1));

    let mut best = draft.clone();
    let mut steps = 0;
    for round in (draft.fixed_rounds..rounds).cycle() {
        if round == draft.fixed_rounds && draft.pairings() < best.pairings() {
            best = draft.clone();
        }
        let is_out_of_steps = steps > STEPS * 2 / draft.team_size.max(2);
        if is_out_of_steps || draft.pairings() == ideal {
            break;
        }
        steps += mend_round(&mut draft, &prices, round, fair_count, rng);
    }
    if draft.pairings() <= best.pairings() { draft } else { best }
}

/// Tries to move each player whose pairing repeats too often. Returns the number of steps taken.
fn mend_round(
    draft: &mut Draft,
    prices: &Prices,
    round: usize,
    fair_count: u64,
    rng: &mut impl Rng,
) -> usize {
    let playing = draft.rounds[round].playing().len();
    let present = draft.rounds[round].seated().len();
    let mut steps = 1 + playing / LOOKS_IN_A_STEP;
    for seat in 0..playing {
        let mut tries = 0;
        while tries < present && is_at_fault(draft, round, seat, fair_count) {
            let seats = [seat, below(present, rng)];
            moves::try_players(draft, prices, round, seats, allowance(TEMPERATURE, rng));
            tries += 1;
        }
        steps += tries;
    }
    // Also try one random swap that costs nothing, or the search could get stuck.
    let seats = [below(playing, rng), below(present, rng)];
    moves::try_players(draft, prices, round, seats, 0);
    steps
}

/// Is the player in `seat` in a pairing that occurs more than `fair_count` times?
fn is_at_fault(draft: &Draft, round: usize, seat: usize, fair_count: u64) -> bool {
    let lineup = &draft.rounds[round];
    let team = lineup.team_at(seat);
    let others = if draft.team_size == 1 { lineup.opponents(team) } else { lineup.team(team) };
    let counts = draft.tallies.pairings(draft.team_size).row(lineup.seated()[seat]);
    others.iter().any(|&other| u64::from(counts[other]) > fair_count)
}
