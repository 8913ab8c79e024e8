#![doc = include_str!("../README.md")]

#[doc(hidden)]
pub mod cargo_race;
mod console;
mod error;
mod options;
mod peer;
mod plan;
mod race;
pub mod report;
mod timing;

pub use error::Error;
pub use race::Race;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// An endless row of random numbers for making inputs. A seed always gives the same row.
///
/// ```
/// let dice: Vec<u64> = fair_race::numbers(7).map(|number| number % 6 + 1).take(100).collect();
/// assert!(dice.contains(&1) && dice.contains(&6));
/// ```
pub fn numbers(seed: u64) -> impl Iterator<Item = u64> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    std::iter::repeat_with(move || rng.next_u64())
}
