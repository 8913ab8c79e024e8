//! The trick with real cards. Nothing here knows the formula: every card moves in every round,
//! and the chosen one is found by looking.
//!
//! [`Heaps`] is the plain version, a deal and then a gather. [`Dealer`] does both in one pass.

mod dealer;
mod heaps;
mod layout;
mod scatter;
pub(crate) mod search;

pub use dealer::Dealer;
pub use heaps::Heaps;
