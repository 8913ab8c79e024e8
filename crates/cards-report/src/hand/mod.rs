//! Reports on two-sided cards. To read a hand that someone has typed, see [`parse`](crate::parse).

mod advice;
mod cards;
mod histogram;
mod sums;

pub use advice::{Advised, advise};
pub use cards::{Hand, flip, generate};
pub use cards_core::{Goal, TwoSided};
pub use sums::{Sums, sums};
