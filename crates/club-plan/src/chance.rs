//! The random numbers that the searches draw.

use rand::Rng;

/// The quick generator that a search uses for its millions of numbers. The caller's one seeds it.
pub type QuickRng = rand::rngs::Xoshiro256PlusPlus;

/// A number from 0 to `choices - 1`. It is quicker than `random_range`, and uneven by less than one
/// part in ten million for the sizes here.
pub fn below(choices: usize, rng: &mut impl Rng) -> usize {
    ((u64::from(rng.next_u32()) * choices as u64) >> 32) as usize
}

/// How much the next move may add to the cost. It reaches k × `temperature` with probability 2^-k.
pub fn allowance(temperature: i64, rng: &mut impl Rng) -> i64 {
    let bits = rng.next_u32();
    // Count coin tosses until a head, as leading zeros. The last four bits add a fraction.
    let sixteenths = 16 * bits.leading_zeros() + bits % 16;
    temperature * i64::from(sixteenths) / 16
}
