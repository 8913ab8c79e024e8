//! Get rid of repeated partners, or in singles of repeated games, whatever else it does.
//!
//! When nearly every partnership is in use, few swaps help, and random ones seldom find them. So
//! only players who repeat are moved. Most such moves pass the repeat on to another pair, and it
//! wanders through the night until it meets a partnership that is free.

use rand::Rng;

use super::draft::Draft;
use super::moves;
use super::price::{Price, Prices};
use crate::nights::chance::{allowance, below};
use crate::nights::outline::Outline;

/// The steps of a whole search in doubles. Larger teams have fewer, since each takes longer.
const STEPS: usize = 3_000_000;
/// So many seats can be looked at in the time of one step.
const LOOKS_IN_A_STEP: usize = 8;
const TEMPERATURE: i64 = 100;

/// The draft with the fewest and most even repeats that is found.
pub fn mend(outline: &Outline, mut draft: Draft, rng: &mut impl Rng) -> Draft {
    let rounds = draft.rounds.len();
    let ideal = outline.ideal_foremost(rounds);
    let prices = if draft.team_size == 1 {
        Prices { opponents: Price::TONIGHT_ONLY, ..Prices::FREE }
    } else {
        Prices { partners: Price::TONIGHT_ONLY, ..Prices::FREE }
    };
    // In a long night everyone repeats, and a fault is to do so more often than need be.
    let fair_count = draft.foremost().meetings().div_ceil(ideal.pairs_met.max(1));

    let mut best = draft.clone();
    let mut steps = 0;
    for round in (draft.settled..rounds).cycle() {
        if round == draft.settled && draft.foremost().unevenness() < best.foremost().unevenness() {
            best = draft.clone();
        }
        let is_out_of_steps = steps > STEPS * 2 / draft.team_size.max(2);
        if is_out_of_steps || draft.foremost().unevenness() == ideal.unevenness {
            break;
        }
        steps += mend_round(&mut draft, &prices, round, fair_count, rng);
    }
    if draft.foremost().unevenness() <= best.foremost().unevenness() { draft } else { best }
}

/// Tries to move each player of a round who is at fault, and returns the steps that it took.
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
    // Stir the others a little, or a repeat could be shut in.
    let seats = [below(playing, rng), below(present, rng)];
    moves::try_players(draft, prices, round, seats, 0);
    steps
}

/// Is the player in this seat with someone whom they are with more than `fair_count` times?
fn is_at_fault(draft: &Draft, round: usize, seat: usize, fair_count: u64) -> bool {
    let lineup = &draft.rounds[round];
    let team = lineup.team_at(seat);
    let others = if draft.team_size == 1 { lineup.opponents(team) } else { lineup.team(team) };
    let counts = draft.foremost().row(lineup.seated()[seat]);
    others.iter().any(|&other| u64::from(counts[other]) > fair_count)
}
