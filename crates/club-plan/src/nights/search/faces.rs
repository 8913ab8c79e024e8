//! Among nights that are equal on partners and opponents, prefer the one with the most new faces.
//!
//! Sixteen players in three rounds have 24 partnerships and 48 pairs of opponents. If no pair is in
//! both lists, 72 pairs have shared a court. So this search lowers the number that are in both.

use rand::Rng;

use super::anneal::{sweep, sweeps};
use super::draft::Draft;
use super::price::{Price, Prices};
use crate::nights::setup::Setup;

/// This search takes the steps of the search for opponents, divided by this number.
const SHARE_OF_STEPS: usize = 6;
const TEMPERATURES: [i64; 8] = [230, 200, 175, 150, 130, 110, 90, 70];

/// Searches for a draft in which more pairs share a court, and whose score is no worse.
pub fn prefer_new_faces(setup: &Setup, start: Draft, rng: &mut impl Rng) -> Draft {
    let pairs = (setup.players * (setup.players - 1) / 2) as u64;
    let opposed = start.tallies.opponents.totals().pairs_met();
    // If over three quarters of the pairs are opponents already, there is too little to gain.
    if 4 * opposed > 3 * pairs {
        return start;
    }
    let partnered = start.tallies.partners.totals().pairs_met();
    let least_in_both = (partnered + opposed).saturating_sub(pairs);
    let prices = Prices {
        partners: Price::USUAL,
        opponents: Price::USUAL,
        shared_court: Price::TONIGHT_ONLY,
    };
    let rounds = start.rounds.len();
    let passes = sweeps(setup, &start) / SHARE_OF_STEPS / TEMPERATURES.len() / rounds.max(1);

    let mut draft = start.clone();
    let mut best = start;
    let mut fewest_in_both = best.tallies.pairs_in_both();
    for temperature in TEMPERATURES {
        for _ in 0..passes {
            if fewest_in_both == least_in_both {
                return best;
            }
            for round in 0..rounds {
                sweep(&mut draft, &prices, round, temperature, rng);
            }
            if draft.score() > best.score() {
                continue;
            }
            let in_both = draft.tallies.pairs_in_both();
            if (draft.score(), in_both) < (best.score(), fewest_in_both) {
                best = draft.clone();
                fewest_in_both = in_both;
            }
        }
    }
    best
}
