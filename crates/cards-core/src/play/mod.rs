//! The best way to play a hand: `exhaustive` tries everything, and `scan` does the maths.

mod exhaustive;
mod odds;
mod scan;

use alloc::vec::Vec;

use crate::Fraction;
pub use exhaustive::advise_exhaustively;
pub use odds::{Outcome, odds};
pub use scan::advise;

/// What a player wants. Ties go to the higher mean, then the higher sure sum, then fewer flips.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Goal {
    /// The best sum in the worst case.
    #[default]
    Sure,
    /// The best sum on average.
    Mean,
    /// Follow the [simple rule](crate::simple_rule_flips_all), which flips every card or none.
    Simple,
    /// The best chance of reaching at least this sum.
    Target(u128),
}

/// Which cards to flip, and the sum to expect. Every arrangement of the hidden numbers is taken to be
/// equally likely.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Advice {
    /// The visible numbers to flip, in ascending order.
    pub flip: Vec<u32>,
    /// The final sum in the worst case.
    pub sure: u128,
    /// The final sum on average.
    pub mean: Fraction,
    /// The chance of reaching the target, for [`Goal::Target`].
    pub chance: Option<Fraction>,
}
