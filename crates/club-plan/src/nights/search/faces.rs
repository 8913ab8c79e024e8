//! Among nights that are equal on partners and opponents, prefer the one with the most new faces.
//!
//! Sixteen players in three rounds have 24 partnerships and 48 pairs of opponents. If no pair is in
//! both lists, 72 pairs have shared a court. So this search lowers the number that are in both.

use rand::Rng;

use super::anneal::{sweep, sweeps};
use super::draft::Draft;
use super::price::{Price, Prices};
use crate::nights::outline::Outline;

/// It has one in so many of the steps that mixing the opponents has.
const SHARE_OF_STEPS: usize = 6;
const TEMPERATURES: [i64; 8] = [230, 200, 175, 150, 130, 110, 90, 70];

/// The draft with the most new faces that is found. Its score is no worse than at the start.
pub fn prefer_new_faces(outline: &Outline, start: Draft, rng: &mut impl Rng) -> Draft {
    let pairs = (outline.players * (outline.players - 1) / 2) as u64;
    let opposed = start.tallies.opponents.pairs_met();
    // When nearly all are opposed, few strangers are left, and no other night is as good.
    if 4 * opposed > 3 * pairs {
        return start;
    }
    let least_in_both = (start.tallies.partners.pairs_met() + opposed).saturating_sub(pairs);
    let prices =
        Prices { partners: Price::USUAL, opponents: Price::USUAL, faces: Price::TONIGHT_ONLY };
    let rounds = start.rounds.len();
    let passes = sweeps(outline, &start) / SHARE_OF_STEPS / TEMPERATURES.len() / rounds.max(1);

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
